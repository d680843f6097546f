"""All that is said of one eye, apart from its masks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcsdr_core import tim
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.records import Record


class Evidence(NamedTuple):
    """What the networks make of an image."""

    masks: np.ndarray
    probabilities: Sequence[float]
    disagreement: float


class Verdict(Record):
    grade: int
    grader_grade: int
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
    masks, probabilities, disagreement = evidence
    own = int(np.argmax(probabilities))
    grade, reason = tim.revise_prediction(own, tim.scaled_areas(masks), bundle.revision)
    return masks, Verdict(
        grade=grade,
        grader_grade=own,
        probabilities=tuple(probabilities),
        areas=tuple(int(np.count_nonzero(mask)) for mask in masks),
        reason=reason,
        disagreement=disagreement,
        doubts=tuple(bundle.familiar.doubts(pixels, disagreement, probabilities)),
    )
