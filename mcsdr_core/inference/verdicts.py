"""All that is said of one eye, apart from its masks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcsdr_core import tim
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.records import Record

DECIMALS = 6
_UNSURE = 0.5


class Evidence(NamedTuple):
    """What the networks make of an image."""

    masks: np.ndarray | None = None
    probabilities: Sequence[float] = ()
    disagreement: float = 0
    maps: np.ndarray | None = None
    """If asked for, uint8 [lesion, H, W]: probability × 255."""


class Verdict(Record):
    grade: int | None
    """None if the task has no grades."""
    grader_grade: int | None
    probabilities: tuple[float, ...]
    areas: tuple[int, ...]
    reason: str
    """Why TIM revised the grade, or asks for a review."""
    disagreement: float
    doubts: tuple[str, ...]

    @property
    def doubtful(self) -> bool:
        return bool(self.doubts) or (bool(self.reason) and self.grade == self.grader_grade)


def judge(bundle: Bundle, pixels: np.ndarray, evidence: Evidence) -> tuple[np.ndarray, Verdict]:
    (masks, probabilities, disagreement, _), task, usual = evidence, bundle.task, bundle.distribution
    if masks is None:
        masks = np.zeros((0, *pixels.shape[:2]), bool)
    own, grade, reason = None, None, ""
    if task.grades:
        own = int(np.argmax(probabilities))
        grade, reason = tim.revise_prediction(own, tim.scaled_areas(masks), bundle.revision, task.grades)
    oddity = usual.oddity(pixels, task.channel_names)
    doubts = {
        f"unlike the training images in its {oddity}": oddity,
        f"the members dispute {disagreement:.0%} of the marked area": (
            usual.disagreement is not None and disagreement > usual.disagreement
        ),
        "no grade is more likely than not": task.grades and max(probabilities) < _UNSURE,
    }
    return masks, Verdict(
        grade=grade,
        grader_grade=own,
        # As grades.csv has them, or its ties would make a model's AUC differ from its predictions'.
        probabilities=tuple(round(float(own), DECIMALS) for own in probabilities),
        areas=tuple(int(np.count_nonzero(mask)) for mask in masks),
        reason=reason,
        disagreement=disagreement,
        doubts=tuple(doubt for doubt, raised in doubts.items() if raised),
    )
