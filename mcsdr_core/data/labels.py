"""What a table's rows say about images: their grades and their details."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePath

from mcsdr_core.data import tables
from mcsdr_core.data.details import Details, FieldOfView, patient_key
from mcsdr_core.data.names import name_key, plain
from mcsdr_core.data.tables import Column, Row
from mcsdr_core.errors import McsdrError
from mcsdr_core.tim import GRADE_NAMES

NAME: Column = ("image name", "case", "image", "image id", "file name", "file")
GRADE: Column = ("DR grade", "class", "grade", "label")
PATIENT: Column = ("patient id", "patient", "subject id", "subject", "MRN")
EYE: Column = ("eye", "laterality")
SITE: Column = ("site", "centre", "center")
DEVICE: Column = ("device", "scanner")
FIELD_OF_VIEW: Column = ("field of view", "field of view (mm)", "FOV", "FOV (mm)")
ANNOTATED: Column = ("annotated",)

_GRADES: dict[float | str, int] = {
    spelling: grade for grade, name in enumerate(GRADE_NAMES) for spelling in (grade, name.casefold())
}
_EYES = dict.fromkeys(("r", "od", "right", "re"), "right") | dict.fromkeys(("l", "os", "left", "le"), "left")
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1", "1.0", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0"), False
)
_MILLIMETRES = r"(\d+(?:[.,]\d+)?) *(?:mm)?"
# No retina is wider. A larger number is in degrees, pixels or micrometres.
_WIDEST_FIELD = 40


@dataclass(frozen=True)
class Label:
    row: Row
    name: str
    """A file's name, perhaps without its extension, perhaps with the folders above it."""
    grade: int | None
    annotated: bool | None
    details: Details

    @property
    def key(self) -> str:
        return name_key(self._parts[-1])

    def fits(self, path: PurePath) -> bool:
        """Whether a file of this name also lies in the folders that the row gives."""
        pairs = zip(reversed(self._parts[:-1]), reversed(path.parts[:-1]), strict=False)
        return all(plain(given) == plain(actual) for given, actual in pairs)

    @property
    def _parts(self) -> list[str]:
        return re.split(r"[/\\]", self.name.removeprefix("./"))


def read(path: Path, problems: list[str], *required: Column) -> list[Label]:
    """The sound rows. The others, or the whole table's fault, are added to `problems`."""
    try:
        rows = tables.read(path, NAME, *required)
    except McsdrError as error:
        problems.append(str(error))
        return []
    labels = []
    for row in rows:
        try:
            labels.append(_label(row))
        except ValueError as error:
            problems.append(f"{row.where}: {error}")
    return labels


def by_name(labels: list[Label], problems: list[str]) -> dict[str, Label]:
    """For a table with one row for each name."""
    found: dict[str, Label] = {}
    for label in labels:
        first = found.setdefault(label.key, label)
        for what in ["grade"] * (first.grade != label.grade) + first.details.contradictions(label.details):
            problems.append(f"{label.row.where}: {label.name} already has another {what} ({first.row.where})")
    return found


def _label(row: Row) -> Label:
    if not row[NAME]:
        raise ValueError("the image's name is missing")
    if row[ANNOTATED] and row[ANNOTATED].casefold() not in _ANSWERS:
        raise ValueError(f"annotated is {row[ANNOTATED]!r}, not yes or no")
    if row[EYE] and row[EYE].casefold() not in _EYES:
        raise ValueError(f"the eye {row[EYE]!r} is not OD, OS, R, L, right or left")
    details = Details(
        patient=patient_key(row[PATIENT]),
        eye=_EYES.get(row[EYE].casefold()),
        site=row[SITE] or None,
        device=row[DEVICE] or None,
        field_of_view=_field_of_view(row[FIELD_OF_VIEW]) if row[FIELD_OF_VIEW] else None,
    )
    if re.fullmatch(r"\d[.,]\d+e\+\d+", details.patient or ""):
        raise ValueError(
            f"a spreadsheet has rounded the patient's number to {row[PATIENT]}; store it as text"
        )
    grade = _grade(row[GRADE]) if row[GRADE] else None
    return Label(row, _name(row[NAME]), grade, _ANSWERS.get(row[ANNOTATED].casefold()), details)


def _name(text: str) -> str:
    if tables.as_text(text[1:]) == text:  # One of ours, guarded against being run as a formula.
        return text[1:]
    return text.removesuffix(".0") if re.fullmatch(r"\d+\.0", text) else text


def _grade(text: str) -> int:
    try:
        grade = _GRADES.get(float(text.replace(",", ".")))
    except ValueError:
        grade = _GRADES.get(text.casefold())
    if grade is None:
        raise ValueError(f"the grade {text!r} is not 0, 1, 2, normal, NPDR or PDR")
    return grade


def _field_of_view(text: str) -> FieldOfView:
    if match := re.fullmatch(f"{_MILLIMETRES}(?: *[x×*] *{_MILLIMETRES})?", text.casefold()):
        field = FieldOfView(*(float((side or match[1]).replace(",", ".")) for side in match.groups()))
        if all(0 < side <= _WIDEST_FIELD for side in field):
            return field
    raise ValueError(f"the field of view {text!r} is not in millimetres, like 12 or 15x9")
