"""Each stage's share of a planned recipe. It gets no more, as KFP redoes it when its inputs change."""

from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.bundle.model import Student
from mcsdr_core.config.recipe import Grader, Member, Recipe, Term
from mcsdr_core.config.task import Task
from mcsdr_core.records import Record


class StudentSettings(Record):
    segmenter: Member | None
    start: str | None
    """The member from which the segmenter starts."""
    grader: Grader | None
    trains_grader: bool
    """Otherwise it takes the trained grader as it is."""
    revises: bool

    @property
    def trains(self) -> bool:
        return bool(self.segmenter or self.trains_grader)

    @property
    def student(self) -> Student:
        return Student(segmenter=self.segmenter, grader=self.grader)


def ensemble_of(recipe: Recipe, task: Task, terms: tuple[Term, ...]) -> Ensemble | None:
    if not terms:
        return None
    lesions = {term.member: tuple(recipe.members[term.member].lesions) for term in terms}
    return Ensemble(lesions=task.lesions, fusion=recipe.fusion, terms=terms, member_lesions=lesions)


def terms_of(recipe: Recipe, member: str) -> list[Term]:
    """Each once, even if the ensemble and TIM's inspector share it."""
    return list(dict.fromkeys(term for term in recipe.ensemble + recipe.inspector if term.member == member))


def student_of(recipe: Recipe) -> StudentSettings | None:
    if not (student := recipe.student):
        return None
    return StudentSettings(
        segmenter=recipe.student_segmenter,
        start=student.start.member if student.start else None,
        grader=student.grader or recipe.grader,
        trains_grader=student.grader is not None,
        revises=bool(recipe.tim and recipe.tim.revise_predictions),
    )
