"""Whether a student is close enough to its ensemble to predict in its place."""

from mcsdr_core.bundle.scores import Scores, deciding, titles
from mcsdr_core.config.task import Task


def shortfall(
    student: Scores | None, ensemble: Scores | None, task: Task, margin: float, fewest_patients: int
) -> str | None:
    """Why it may not, by their scores on the validation images. The holdout is for the gate alone."""
    if not (student and ensemble):
        return "there are no validation images on which to compare it with the ensemble"
    for key in deciding(task):
        title, own, theirs = titles(task.grades)[key], student.figures[key], ensemble.figures[key]
        if theirs.value is not None and (own.value or 0) < theirs.value - margin:
            return (
                f"{title} on the validation images is {own.value or 0:.3f}, "
                f"more than {margin:g} below the ensemble's {theirs.value:.3f}"
            )
        if own.value is None or own.patients < fewest_patients:
            return f"{title} can't be compared with the ensemble's on {fewest_patients} validation patients"
    return None
