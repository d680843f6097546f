"""Whether a data set can be trained on, and a summary of it for people."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core.data import catalogue, split
from mcsdr_core.data.catalogue import Case, Catalogue
from mcsdr_core.data.split import SIDES, Side
from mcsdr_core.errors import refuse
from mcsdr_core.recipe.schema import Split
from mcsdr_core.records import Record
from mcsdr_core.tim import GRADE_NAMES


class Summary(Record):
    """Counts of image files. Each row has one for training, validation and holdout."""

    lesions: tuple[str, ...]
    synthetic: bool
    rows: dict[str, tuple[int, ...]]
    unlabelled: int
    notes: tuple[str, ...]

    def __str__(self) -> str:
        table = {"Synthetic images" if self.synthetic else "Images": SIDES, **self.rows}
        width = max(map(len, table))
        lines = [
            f"{label:<{width}}" + "".join(f"{cell:>12}" for cell in cells) for label, cells in table.items()
        ]
        return "\n".join([*lines, f"{self.unlabelled} images are unlabelled.", *self.notes])


@dataclass(frozen=True)
class Checked:
    catalogue: Catalogue
    sides: dict[int, Side]
    summary: Summary
    problems: list[str]

    def refuse_problems(self) -> None:
        refuse(f"The data set {self.catalogue.root} can't be trained on", self.problems)


def check(dataset: Path, shares: Split) -> Checked:
    found = catalogue.read(dataset)
    sides = split.assign(found, shares)

    def count(cases: list[Case]) -> tuple[int, ...]:
        counts = Counter(sides[case.group] for case in cases)
        return tuple(counts[side] for side in SIDES)

    masked = count([case for case in found.cases if case.masks is not None])
    graded = count([case for case in found.cases if case.grade is not None])
    lesions = {
        lesion: count([case for case in found.cases if case.masks and case.masks[index]])
        for index, lesion in enumerate(found.lesions)
    }
    grades = {
        name: count([case for case in found.cases if case.grade == grade])
        for grade, name in enumerate(GRADE_NAMES)
    }
    problems = list(found.problems)
    if not any(masked):
        problems.append("there are no training images with masks")
    else:
        problems += [
            f"no training image has {lesion!r}" for lesion, counts in lesions.items() if not counts[0]
        ]
    if sum(counts[0] > 0 for counts in grades.values()) < 2:
        problems.append("the grader needs training images of at least two grades")
    for index, share in ((1, shares.validation), (2, shares.holdout)):
        problems += [
            f"{sum(counts)} images with {what} are too few for a {SIDES[index]} share of {share:g}"
            for what, counts in (("masks", masked), ("grades", graded))
            if share and any(counts) and not counts[index]
        ]
    summary = Summary(
        lesions=found.lesions,
        synthetic=found.synthetic,
        rows={"with masks": masked, **_indented(lesions), "with grades": graded, **_indented(grades)},
        unlabelled=sum(not case.labelled for case in found.cases),
        notes=(*found.notes, *_describe_copies(found)),
    )
    return Checked(found, sides, summary, problems)


def _indented(rows: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    return {f"  {label}": counts for label, counts in rows.items()}


def _describe_copies(found: Catalogue) -> list[str]:
    def names(group: list[Case]) -> str:
        return " = ".join(sorted({case.path.name for case in group}))

    # One name in both tasks is how DRAC is laid out, and no news.
    copies = [group for group in found.groups() if len({case.path.name for case in group}) > 1]
    identical = sorted(names(group) for group in copies if len({case.pixels for case in group}) == 1)
    altered = sorted(names(group) for group in copies if len({case.pixels for case in group}) > 1)
    disputed = sorted(names(group) for group in copies if len({case.grade for case in group} - {None}) > 1)
    return [
        f"{heading} ({len(groups)}): {', '.join(groups)}."
        for heading, groups in (
            ("Identical images under different names, kept on one side", identical),
            ("Re-encoded or resized copies, kept on one side", altered),
            ("Copies whose grades disagree, each used with its own", disputed),
        )
        if groups
    ]
