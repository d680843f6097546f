"""Whether a data set can be trained on, and a summary of it for people."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low

from mcsdr_core.config import Recipe, binding, planning
from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.config.task import Task
from mcsdr_core.data import eyes
from mcsdr_core.data.catalogue import Case, Catalogue, groups_of
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.memory import SPLITS, Memory, SplitName
from mcsdr_core.data.patients import placeholders
from mcsdr_core.data.profile import profile
from mcsdr_core.data.split import Assignment, assign
from mcsdr_core.errors import lines, refuse
from mcsdr_core.grouping import grouped
from mcsdr_core.records import Record


class Summary(Record):
    """Counts of image files. Each row has one for training, validation and holdout."""

    task: Task
    synthetic: bool
    rows: dict[str, tuple[int, ...]]
    unlabelled: int
    field_of_view: FieldOfView | None = None
    warnings: tuple[str, ...] = ()
    """Images that were taken out."""
    notes: tuple[str, ...]

    def __str__(self) -> str:
        table = {"Synthetic images" if self.synthetic else "Images": SPLITS, **self.rows}
        width = max(map(len, table))
        rows = [
            f"{label:<{width}}" + "".join(f"{cell:>12}" for cell in cells) for label, cells in table.items()
        ]
        return lines(*rows, f"{self.unlabelled} images are unlabelled.", *self.warnings, *self.notes)


@dataclass(frozen=True)
class Checked:
    catalogue: Catalogue
    cases: list[Case]
    """Less the excluded ones."""
    assignment: Assignment
    summary: Summary
    problems: list[str]
    learnt: Mapping[str, SplitName]
    """The images that a parent model has used."""

    def split(self, case: Case) -> SplitName:
        return self.assignment.splits[case.image_hash]

    def lacks(self, recipe: Recipe) -> Iterator[str]:
        """What the recipe would need, and the split doesn't give it."""
        task, splits = self.summary.task, grouped((self.split(case), case) for case in self.cases)
        masks = [case.masks for case in splits.get("training", ()) if case.masks is not None]
        if not (task.lesions or task.grades):
            yield "there is nothing to learn: no masks and no grades"
        elif task.lesions and not masks:
            yield "there are no training images with masks"
        else:
            absent = (name for at, name in enumerate(task.lesions) if not any(own[at] for own in masks))
            yield from (f"no training image has {name!r}" for name in absent)
        if task.grades and len({case.grade for case in splits.get("training", ())} - {None}) < 2:
            yield "the grader needs training images of at least two grades"
        graded = any(case.grade is not None for case in splits.get("validation", ()))
        if task.lesions and task.grades and recipe.needs_validation and not graded:
            yield (
                "TIM needs validation images with grades (mark some as validation in the table, leave their "
                "split empty to have them drawn, or --set tim=null)"
            )

    def plan(self, recipe: Recipe) -> planning.Plan:
        """The recipe as it would be run on this set, and that in words."""
        refuse(
            f"The data set {self.catalogue.root} can't be trained on", [*self.problems, *self.lacks(recipe)]
        )
        task = self.summary.task
        training = [case for case in self.cases if case.labelled and self.split(case) == "training"]
        planned, choices = planning.plan(binding.bind(recipe, task), profile(training, task.lesions))
        return planning.Plan(planned, [str(task), *binding.skipped_stages(task), *choices])


def check(
    found: Catalogue,
    shares: SplitShares,
    memory: Memory,
    warnings: Sequence[str] = (),
    learnt: Mapping[str, SplitName] = {},
) -> Checked:
    task, assignment = found.task, assign(found.cases, shares, memory, learnt)
    cases = [case for case in found.cases if case.image_hash in assignment.splits]

    def count(chosen: list[Case]) -> tuple[int, ...]:
        counts = Counter(assignment.splits[case.image_hash] for case in chosen)
        return tuple(counts[split] for split in SPLITS)

    masked = count([case for case in cases if case.masks is not None])
    graded = count([case for case in cases if case.grade is not None])
    lesions = {
        lesion: count([case for case in cases if case.masks and case.masks[index]])
        for index, lesion in enumerate(task.lesions)
    }
    grades = {
        name: count([case for case in cases if case.grade == grade])
        for grade, name in enumerate(task.grade_names)
    }
    partly = count([case for case in cases if case.masks and case.entry.looked_for])
    rows = {"with masks": masked, **_indented(lesions)} if lesions else {}
    rows |= {"  only partly annotated": partly} if any(partly) else {}
    rows |= {"with grades": graded, **_indented(grades)} if grades else {}
    field, strays = _field_of_view(cases)
    problems = [*found.problems, *strays, *assignment.problems, *_placeholders(found.cases, shares)]
    remembered = sum(bool(seen.split) for case in cases if (seen := memory.seen.get(case.image_hash)))
    empty = [
        (SPLITS[index], share, what, sum(counts))
        for index, share in ((1, shares.validation), (2, shares.holdout))
        for what, counts in (("masks", masked), ("grades", graded))
        if share and any(counts) and not counts[index]
    ]
    if learnt or any(case.entry.split or case.entry.fold for case in cases):  # Then the shares give way.
        warnings = [*warnings, *(f"No image with {what} is left for {name}." for name, _, what, _ in empty)]
    else:
        why = _why_too_few(assignment, remembered) if empty else ""
        problems += [
            f"{n} images with {what} are too few for a {name} share of {share:g}{why}"
            for name, share, what, n in empty
        ]
    summary = Summary(
        task=task,
        synthetic=found.synthetic,
        rows=rows,
        unlabelled=sum(not case.labelled for case in cases),
        field_of_view=field,
        warnings=(*_describe_removals(found, cases, assignment), *warnings),
        notes=(*found.notes, *_describe_split(cases, remembered), *_describe_copies(cases)),
    )
    return Checked(found, cases, assignment, summary, problems, learnt)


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


def _placeholders(cases: Sequence[Case], shares: SplitShares) -> Iterator[str]:
    pairs = ((case.details.patient, case.group) for case in cases)
    for patient, count in placeholders(pairs, shares.most_per_patient).items():
        yield (
            f"the patient {patient!r} has {count} images, too many for one person. Leave an unknown "
            f"patient's cell empty or, if it is one person, add --set split.most_per_patient={count}"
        )


def _why_too_few(assignment: Assignment, remembered: int) -> str:
    if remembered:
        return f" ({remembered} images keep their splits; another registry would split afresh)"
    largest = max(Counter(assignment.units.values()).values())
    return (
        f" ({largest} images count as one patient's)" if largest > max(4, len(assignment.units) / 4) else ""
    )


def _describe_removals(found: Catalogue, cases: Sequence[Case], assignment: Assignment) -> Iterator[str]:
    if retired := sorted(
        {case.path.name for case in cases if assignment.splits[case.image_hash] == "retired"}
    ):
        yield (
            f"Retired, so neither scored nor trained on ({len(retired)}): {', '.join(retired)}. Each was "
            "held out, and then found to share a patient or its pixels with an image that models learn from, "
            "or that the parent model has seen. If the patient is wrong, correct the table, and it returns."
        )
    if excluded := len(found.cases) - len(cases):
        yield f"{excluded} images are on the registry's exclusion list, and are left out."


def _describe_split(cases: Sequence[Case], remembered: int) -> Iterator[str]:
    patients = [case.details.patient for case in cases if case.details.patient]
    if patients:
        yield f"{len(patients)} of {len(cases)} images have a known patient; {len(set(patients))} patients."
    else:
        yield "No patient is known, so one person's eyes can fall into different splits. Add patients.csv."
    if stated := sum(bool(case.entry.split) for case in cases):
        yield f"{stated} images are in the splits that the table gives them."
    if folded := sum(bool(case.entry.fold) for case in cases):
        yield f"{folded} images have a fold in the table, for --folds, and are not drawn into the holdout."
    if remembered:
        yield f"{remembered} images keep the splits that the registry gave them."


def _describe_copies(cases: Sequence[Case]) -> Iterator[str]:
    def names(group: list[Case]) -> str:
        return " = ".join(sorted({case.path.name for case in group}))

    # One name in both tasks is how DRAC is laid out, and no news.
    groups = groups_of(cases)
    copies = [group for group in groups.values() if len({case.path.name for case in group}) > 1]
    identical = [group for group in copies if len({case.image_hash for case in group}) == 1]
    altered = [group for group in copies if len({case.image_hash for case in group}) > 1]
    disputed = [groups[number] for number in eyes.disputed(case for case in cases if case.grade is not None)]
    for heading, own in (
        ("Identical images under different names, kept together", identical),
        ("Re-encoded, resized, turned or cropped copies, kept together", altered),
        ("Copies whose grades disagree, left out of the scores", disputed),
    ):
        if own:
            yield f"{heading} ({len(own)}): {', '.join(sorted(map(names, own)))}."
