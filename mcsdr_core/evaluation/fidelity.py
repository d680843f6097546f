"""Whether a student is close enough to its ensemble to predict in its place."""

from collections.abc import Mapping

from mcsdr_core.bundle.scores import TITLES, Scores
from mcsdr_core.evaluation.gate import TASKS


def shortfall(
    student: Mapping[str, Scores], ensemble: Mapping[str, Scores], margin: float, fewest_patients: int
) -> str | None:
    """Why it may not. Both figures must be measured, and hold on every side that has them."""
    for key in TASKS:
        pairs = {side: (own.figures[key], ensemble[side].figures[key]) for side, own in student.items()}
        for side, (own, theirs) in pairs.items():
            if theirs.value is not None and (own.value or 0) < theirs.value - margin:
                return (
                    f"{TITLES[key]} on the {side} images is {own.value or 0:.3f}, "
                    f"more than {margin:g} below the ensemble's {theirs.value:.3f}"
                )
        if sum(own.patients for own, _ in pairs.values() if own.value is not None) < fewest_patients:
            return f"{TITLES[key]} can't be compared with the ensemble's on {fewest_patients} patients"
    return None
