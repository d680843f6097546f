"""The record of the TIM loop."""

from pathlib import Path

from mcsdr_core.records import Record
from mcsdr_core.tim import Thresholds

LABELS, REVIEW = "labels.json", "review.json"


class PseudoLabels(Record):
    grades: dict[str, int]


class Round(Record):
    """A grader and what TIM made of it. Round 0 is the grader before any retraining."""

    number: int
    qwk: float | None
    revised_qwk: float | None
    """With fitted thresholds, each eye is revised by thresholds that were fitted without it."""
    thresholds: Thresholds | None
    """None if TIM was set aside in this round."""
    revised: int
    changed: int | None
    """How many pseudo-labels differ from the previous round's."""
    settled: bool


class Review(Record):
    """The loop so far. The kept round's weights lie beside it."""

    rounds: tuple[Round, ...]
    kept: int
    labels: PseudoLabels

    @property
    def thresholds(self) -> Thresholds | None:
        return self.rounds[self.kept].thresholds


def review_in(grader: Path | None) -> Review | None:
    """None if the grader never went through the loop."""
    return Review.load(grader / REVIEW) if grader and (grader / REVIEW).is_file() else None
