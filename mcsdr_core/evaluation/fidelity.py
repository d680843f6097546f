"""Whether a student is close enough to its ensemble to predict in its place."""

from collections.abc import Mapping

from mcsdr_core.bundle.scores import Scores, deciding, titles
from mcsdr_core.config.task import Task


def shortfall(
    student: Mapping[str, Scores],
    ensemble: Mapping[str, Scores],
    task: Task,
    margin: float,
    fewest_patients: int,
) -> str | None:
    """Why it may not. The task's figures must be measured, and hold on every split that has them."""
    for key in deciding(task):
        title = titles(task.grades)[key]
        pairs = {split: (own.figures[key], ensemble[split].figures[key]) for split, own in student.items()}
        for split, (own, theirs) in pairs.items():
            if theirs.value is not None and (own.value or 0) < theirs.value - margin:
                return (
                    f"{title} on the {split} images is {own.value or 0:.3f}, "
                    f"more than {margin:g} below the ensemble's {theirs.value:.3f}"
                )
        if sum(own.patients for own, _ in pairs.values() if own.value is not None) < fewest_patients:
            return f"{title} can't be compared with the ensemble's on {fewest_patients} patients"
    return None
