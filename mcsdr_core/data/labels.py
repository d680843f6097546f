"""What a table's rows say about images: their grades and their details."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePath, PureWindowsPath
from typing import Literal

from mcsdr_core.config.task import Scale, letters
from mcsdr_core.data import tables
from mcsdr_core.data.details import Details, FieldOfView, patient_key, stated
from mcsdr_core.data.names import name_key, plain
from mcsdr_core.data.tables import Column, Row
from mcsdr_core.errors import McsdrError

NAME: Column = ("image name", "case", "image", "image id", "file name", "file")
GRADE: Column = ("DR grade", "class", "grade", "label")
PATIENT: Column = ("patient id", "patient", "patient no", "patient number", "subject id", "subject", "MRN")
EYE: Column = ("eye", "laterality")
SITE: Column = ("site", "centre", "center")
DEVICE: Column = ("device", "scanner")
FIELD_OF_VIEW: Column = ("field of view", "field of view (mm)", "FOV", "FOV (mm)")
ANNOTATED: Column = ("annotated",)
SPLIT: Column = ("split", "data split", "partition")
FOLD: Column = ("fold", "cv fold", "k fold")
COLUMNS = (NAME, GRADE, PATIENT, EYE, SITE, DEVICE, FIELD_OF_VIEW, ANNOTATED, SPLIT, FOLD)

Stated = Literal["training", "validation", "holdout"]

_SPLITS: dict[Stated, tuple[str, ...]] = {
    "training": ("train", "training", "tr", "trn"),
    "validation": ("validation", "val", "valid", "validate", "dev", "development", "tune", "tuning"),
    "holdout": ("test", "testing", "ts", "tst", "holdout", "heldout"),
}
_EYES = dict.fromkeys(("r", "od", "right", "re"), "right") | dict.fromkeys(("l", "os", "left", "le"), "left")
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1", "1.0", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0"), False
)
_MILLIMETRES = r"(\d+(?:[.,]\d+)?(?:e\+?\d+)?) *(?:mm)?"


@dataclass(frozen=True)
class Label:
    row: Row
    name: str
    """A file's name, perhaps without its extension, perhaps with the folders above it."""
    grade: int | None
    annotated: bool | str | None
    """Yes, no, or the text that names the lesions which were looked for."""
    details: Details
    split: Stated | None
    fold: str | None

    @property
    def key(self) -> str:
        return name_key(self._parts[-1])

    def fits(self, path: PurePath) -> bool:
        """Whether a file of this name also lies in the folders that the row gives."""
        pairs = zip(reversed(self._parts[:-1]), reversed(path.parts[:-1]), strict=False)
        return all(plain(given) == plain(actual) for given, actual in pairs)

    @property
    def is_absolute(self) -> bool:
        """Then its folders may be those of another machine."""
        return bool(PureWindowsPath(self.name).anchor)

    @property
    def encoding_hint(self) -> str:
        """For a name that matches no image. Excel writes "?" for a letter that its encoding lacks."""
        garbled = (
            "?" in self.name or "\ufffd" in self.name or not (self.row.header.unicode or self.name.isascii())
        )
        return "; the table's encoding may have garbled the name, so save it as UTF-8" * garbled

    @property
    def _parts(self) -> list[str]:
        return re.split(r"[/\\]", self.name.removeprefix("./"))


def read(
    path: Path, problems: list[str], *required: Column, scale: Scale | None = None, by_position: bool = False
) -> list[Label]:
    """The sound rows; the others, or the whole table's fault, go into `problems`. Grades need a `scale`."""
    try:
        rows = tables.read(path, NAME, *required, preferred=[GRADE] if scale else [])
    except McsdrError as error:
        problems.append(str(error))
        return []
    labels = []
    for row in rows:
        try:
            labels.append(_label(row, scale, by_position))
        except ValueError as error:
            problems.append(f"{row.where}: {error}")
        except McsdrError as error:  # A column's fault, which other rows would repeat.
            problems.append(str(error))
            return []
    return labels


def by_name(labels: list[Label], problems: list[str]) -> dict[str, Label]:
    """For a table with one row for each name."""
    found: dict[str, Label] = {}
    for label in labels:
        first = found.setdefault(label.key, label)
        for what in ["grade"] * (first.grade != label.grade) + first.details.contradictions(label.details):
            problems.append(f"{label.row.where}: {label.name} already has another {what} ({first.row.where})")
    return found


def _label(row: Row, scale: Scale | None, by_position: bool) -> Label:
    if not row[NAME]:
        raise ValueError("the image's name is missing")
    annotated, eye, field = (stated(row[column]) for column in (ANNOTATED, EYE, FIELD_OF_VIEW))
    # Fewer spellings than elsewhere, since "None" or "-" may well mean no retinopathy.
    grade = "" if row[GRADE].casefold() in ("na", "n/a", "#n/a", "<na>", "nan") else row[GRADE]
    for what, column in (("patient", PATIENT), ("site", SITE), ("device", DEVICE)):
        if re.fullmatch(r"#[A-Z/0]+[!?]", row[column]):
            raise ValueError(f"the {what} is a formula's error, {row[column]}")
    if eye and eye.casefold() not in _EYES:
        raise ValueError(f"the eye {eye!r} is not OD, OS, R, L, right or left")
    if re.fullmatch(r"\d[.,]\d+e\+\d+", row[PATIENT], re.I):
        raise ValueError(
            f"a spreadsheet has rounded the patient's number to {row[PATIENT]}; store it as text"
        )
    details = Details(
        patient=patient_key(row[PATIENT]),
        eye=_EYES.get(eye.casefold()),
        site=stated(row[SITE]) or None,
        device=stated(row[DEVICE]) or None,
        field_of_view=_field_of_view(field) if field else None,
    )
    return Label(
        row=row,
        name=_name(row[NAME]),
        grade=_grade(grade, scale, by_position) if grade and scale else None,
        annotated=_ANSWERS.get(annotated.casefold(), annotated or None),
        details=details,
        split=_split(row[SPLIT]) if stated(row[SPLIT]) else None,
        fold=_fold(row[FOLD]),
    )


def _name(text: str) -> str:
    if tables.as_text(text[1:]) == text:  # One of ours, guarded against being run as a formula.
        return text[1:]
    return text.removesuffix(".0") if re.fullmatch(r"\d+\.0", text) else text


def _grade(text: str, scale: Scale, by_position: bool) -> int:
    try:
        return scale.parse(text, by_position=by_position)
    except ValueError as error:
        raise ValueError(
            f"{error}; for another scale, set the key `grades`, as in --set grades=icdr"
        ) from None


def _split(text: str) -> Stated:
    for split, spellings in _SPLITS.items():
        if letters(text).removesuffix("set") in spellings:
            return split
    raise ValueError(f"the split {text!r} is not train, validation or test")


def _fold(text: str) -> str | None:
    """Scikit-learn's -1 is no fold."""
    name = plain(re.sub(r"^fold[ _-]*|[.,]0$", "", stated(text), flags=re.I))
    return None if name in ("", "-1") else name


def _field_of_view(text: str) -> FieldOfView:
    if match := re.fullmatch(f"{_MILLIMETRES}(?: *[x×*] *{_MILLIMETRES})?", text.casefold()):
        field = FieldOfView(*(float((side or match[1]).replace(",", ".")) for side in match.groups()))
        if field.is_plausible():
            return field
    raise ValueError(f"the field of view {text!r} is not in millimetres, like 12 or 15x9")
