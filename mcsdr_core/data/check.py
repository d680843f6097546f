"""Whether a data set can be trained on, and a summary of it for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low

from mcsdr_core.config.recipe import Split
from mcsdr_core.data import split
from mcsdr_core.data.catalogue import Case, Catalogue, groups_of
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.memory import SIDES, Memory, Side
from mcsdr_core.data.split import Assignment
from mcsdr_core.errors import refuse
from mcsdr_core.records import Record
from mcsdr_core.tim import GRADE_NAMES


class Summary(Record):
    """Counts of image files. Each row has one for training, validation and holdout."""

    lesions: tuple[str, ...]
    synthetic: bool
    rows: dict[str, tuple[int, ...]]
    unlabelled: int
    field_of_view: FieldOfView | None = None
    warnings: tuple[str, ...] = ()
    """Images that were taken out."""
    notes: tuple[str, ...]

    def __str__(self) -> str:
        table = {"Synthetic images" if self.synthetic else "Images": SIDES, **self.rows}
        width = max(map(len, table))
        lines = [
            f"{label:<{width}}" + "".join(f"{cell:>12}" for cell in cells) for label, cells in table.items()
        ]
        return "\n".join([*lines, f"{self.unlabelled} images are unlabelled.", *self.warnings, *self.notes])


@dataclass(frozen=True)
class Checked:
    catalogue: Catalogue
    cases: list[Case]
    """Less the excluded ones."""
    split: Assignment
    summary: Summary
    problems: list[str]

    def side(self, case: Case) -> Side:
        return self.split.sides[case.pixels]

    def refuse_problems(self) -> None:
        refuse(f"The data set {self.catalogue.root} can't be trained on", self.problems)


def check(found: Catalogue, shares: Split, memory: Memory) -> Checked:
    assignment = split.assign(found.cases, shares, memory)
    cases = [case for case in found.cases if case.pixels in assignment.sides]

    def count(chosen: list[Case]) -> tuple[int, ...]:
        counts = Counter(assignment.sides[case.pixels] for case in chosen)
        return tuple(counts[side] for side in SIDES)

    masked = count([case for case in cases if case.masks is not None])
    graded = count([case for case in cases if case.grade is not None])
    lesions = {
        lesion: count([case for case in cases if case.masks and case.masks[index]])
        for index, lesion in enumerate(found.lesions)
    }
    grades = {name: count([c for c in cases if c.grade == grade]) for grade, name in enumerate(GRADE_NAMES)}
    field, strays = _field_of_view(cases)
    problems = [*found.problems, *strays]
    if not masked[0]:
        problems.append("there are no training images with masks")
    else:
        problems += [f"no training image has {name!r}" for name, counts in lesions.items() if not counts[0]]
    if sum(counts[0] > 0 for counts in grades.values()) < 2:
        problems.append("the grader needs training images of at least two grades")
    remembered = sum(case.pixels in memory.seen for case in cases)
    problems += [
        f"{sum(counts)} images with {what} are too few for a {SIDES[index]} share of {share:g}"
        + _why_too_few(assignment, remembered)
        for index, share in ((1, shares.validation), (2, shares.holdout))
        for what, counts in (("masks", masked), ("grades", graded))
        if share and any(counts) and not counts[index]
    ]
    summary = Summary(
        lesions=found.lesions,
        synthetic=found.synthetic,
        rows={"with masks": masked, **_indented(lesions), "with grades": graded, **_indented(grades)},
        unlabelled=sum(not case.labelled for case in cases),
        field_of_view=field,
        warnings=tuple(_describe_removals(found, cases, assignment)),
        notes=(*found.notes, *_describe_split(cases, remembered), *_describe_copies(cases)),
    )
    return Checked(found, cases, assignment, summary, problems)


def _indented(rows: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    return {f"  {label}": counts for label, counts in rows.items()}


def _field_of_view(cases: Sequence[Case]) -> tuple[FieldOfView | None, list[str]]:
    """The set's, where any image states one. Areas and thresholds mean nothing across two."""
    stated = {case.path: field for case in cases if (field := case.details.field_of_view)}
    if not stated:
        return None, []
    usual = median_low(stated.values())
    return usual, [
        f"{path} covers {field}, but the set's field of view is {usual}"
        for path, field in stated.items()
        if not field.matches(usual)
    ]


def _why_too_few(assignment: Assignment, remembered: int) -> str:
    if remembered:
        return f" ({remembered} images keep their sides; another registry would split afresh)"
    largest = max(Counter(assignment.units.values()).values())
    return (
        f" ({largest} images count as one patient's)" if largest > max(4, len(assignment.units) / 4) else ""
    )


def _describe_removals(found: Catalogue, cases: Sequence[Case], assignment: Assignment) -> Iterator[str]:
    if retired := sorted({case.path.name for case in cases if assignment.sides[case.pixels] == "retired"}):
        yield (
            f"Retired, so neither scored nor trained on ({len(retired)}): {', '.join(retired)}. Each was "
            "held out, and then found to share a patient or its pixels with an image that models learn from."
        )
    if excluded := len(found.cases) - len(cases):
        yield f"{excluded} images are on the registry's exclusion list, and are left out."


def _describe_split(cases: Sequence[Case], remembered: int) -> Iterator[str]:
    patients = [case.details.patient for case in cases if case.details.patient]
    if patients:
        yield f"{len(patients)} of {len(cases)} images have a known patient; {len(set(patients))} patients."
    else:
        yield "No patient is known, so one person's eyes can fall on different sides. Add patients.csv."
    if remembered:
        yield f"{remembered} images keep the sides that the registry gave them."


def _describe_copies(cases: Sequence[Case]) -> Iterator[str]:
    def names(group: list[Case]) -> str:
        return " = ".join(sorted({case.path.name for case in group}))

    # One name in both tasks is how DRAC is laid out, and no news.
    copies = [group for group in groups_of(cases).values() if len({case.path.name for case in group}) > 1]
    identical = [group for group in copies if len({case.pixels for case in group}) == 1]
    altered = [group for group in copies if len({case.pixels for case in group}) > 1]
    disputed = [group for group in copies if len({case.grade for case in group} - {None}) > 1]
    for heading, groups in (
        ("Identical images under different names, kept on one side", identical),
        ("Re-encoded or resized copies, kept on one side", altered),
        ("Copies whose grades disagree, each used with its own", disputed),
    ):
        if groups:
            yield f"{heading} ({len(groups)}): {', '.join(sorted(map(names, groups)))}."
