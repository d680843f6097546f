"""The metrics, as functions of how often each image counts, so that a bootstrap is one matrix product.

Weights are [resample, image]. A metric is NaN where it is undefined, never 0 or 1.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from mcsdr_core.bundle.scores import questions
from mcsdr_core.config.task import NORMAL, THREE_GRADES, Scale
from mcsdr_core.evaluation.outcomes import Grading, Outcome, Overlap

CALIBRATION_BINS = 10

Statistic = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Metric:
    units: Sequence[str]
    """Of each image that bears on it."""
    statistic: Statistic
    lack: str
    """What is missing when it is undefined."""
    is_share: bool = False

    def value(self) -> float | None:
        value = self.statistic(np.ones((1, len(self.units))))[0] if self.units else np.nan
        return None if np.isnan(value) else float(value)


def of_lesion(outcomes: Sequence[Outcome], lesion: int) -> dict[str, Metric]:
    """As in DRAC, Dice and IoU count only the images that have the lesion."""
    pairs = [(o.unit, overlap) for o in outcomes if o.overlaps and (overlap := o.overlaps[lesion])]
    having = [(unit, overlap) for unit, overlap in pairs if overlap.truth]
    absent = "no image has this lesion"
    return {
        "dice": ratio([(unit, overlap.dice, 1) for unit, overlap in having], absent),
        "iou": ratio([(unit, overlap.iou, 1) for unit, overlap in having], absent),
        "sensitivity": _share([(unit, o.spots_found, o.spots) for unit, o in having], absent),
        "false_positives": _share(
            [(unit, o.predicted > 0, 1) for unit, o in pairs if not o.truth], "every image has this lesion"
        ),
    }


def of_masks(outcomes: Sequence[Outcome]) -> dict[str, Metric]:
    annotated = [(outcome.unit, outcome.overlaps) for outcome in outcomes if outcome.overlaps]
    # Few annotated eyes are healthy; DRAC has none. The rows keep the outcomes' order, for pairing.
    free = [
        (
            own.unit,
            [o.predicted > 0 for o in own.overlaps or () if o and not o.truth] + _marked_if_normal(own),
        )
        for own in outcomes
    ]
    return {
        "mean_dice": _mean_over_lesions(annotated, lambda overlap: overlap.dice),
        "mean_iou": _mean_over_lesions(annotated, lambda overlap: overlap.iou),
        "false_positives": _share(
            [(unit, sum(alarms), len(alarms)) for unit, alarms in free if alarms],
            "no image with predicted masks is free of a lesion",
        ),
    }


def of_grades(outcomes: Sequence[Outcome], scale: Scale | None) -> dict[str, Metric]:
    scale = scale or THREE_GRADES  # Without grades, the usual figures are all there, and undefined.
    graded = [(outcome.unit, outcome.grading) for outcome in outcomes if outcome.grading]
    units, gradings = [unit for unit, _ in graded], [grading for _, grading in graded]
    truth, predicted = (np.array([getattr(g, key) for g in gradings], int) for key in ("truth", "predicted"))
    said, count = stated_probabilities(gradings), len(scale.names)

    def probabilistic(statistic: Callable[[np.ndarray], Statistic], lack: str) -> Metric:
        if said is None:
            return Metric([], np.asarray, "the predictions have no probabilities" if graded else lack)
        return Metric(units, statistic(said), lack)

    metrics = {
        "qwk": Metric(units, _kappa(truth, predicted), "it takes two true grades"),
        "auc": probabilistic(lambda p: _one_against_one(truth, p), f"it takes all {count} true grades"),
    }
    for name, (level, title) in questions(scale).items():
        metrics |= {
            f"{name}_auc": probabilistic(
                lambda p, level=level: _auc(p[:, level:].sum(1), truth >= level, truth < level),  # type: ignore[misc]
                f"it takes eyes with and without {title}",
            ),
            f"{name}_sensitivity": _share(
                [(unit, g.predicted >= level, 1) for unit, g in graded if g.truth >= level],
                f"no eye has {title}",
            ),
            f"{name}_specificity": _share(
                [(unit, g.predicted < level, 1) for unit, g in graded if g.truth < level],
                f"no eye is without {title}",
            ),
        }
    return metrics | {
        "calibration_error": probabilistic(lambda p: _calibration_error(truth, p), "no image has a grade"),
        "brier": probabilistic(
            lambda p: _mean(((p - np.eye(count)[truth]) ** 2).sum(1)), "no image has a grade"
        ),
        "normal_eyes_marked": _share(
            [(own.unit, marked, 1) for own in outcomes for marked in _marked_if_normal(own)],
            "no normal eye has predicted masks",
        ),
    }


def stated_probabilities(gradings: Sequence[Grading]) -> np.ndarray | None:
    """[image, grade], if every image has them."""
    if not gradings or any(grading.probabilities is None for grading in gradings):
        return None
    probabilities = np.array([grading.probabilities for grading in gradings])
    return probabilities / probabilities.sum(1, keepdims=True)


def qwk(truth: Sequence[int], predicted: Sequence[int]) -> float | None:
    return Metric([""] * len(truth), _kappa(np.array(truth, int), np.array(predicted, int)), "").value()


def _marked_if_normal(outcome: Outcome) -> list[bool]:
    """Whether a lesion was predicted in it, if it is a normal eye with predicted masks."""
    own = outcome.grading
    return [own.marked] if own and own.truth == NORMAL and own.marked is not None else []


def divide(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    return np.divide(above, below, out=np.full(np.shape(above), np.nan), where=below > 0)


def _mean(values: np.ndarray) -> Statistic:
    return lambda weights: weights @ values / weights.sum(1)


def ratio(rows: Sequence[tuple[str, float, float]], lack: str, is_share: bool = False) -> Metric:
    above, below = np.array([row[1:] for row in rows], float).reshape(-1, 2).T
    return Metric([row[0] for row in rows], lambda w: divide(w @ above, w @ below), lack, is_share)


def _share(rows: Sequence[tuple[str, float, float]], lack: str) -> Metric:
    return ratio(rows, lack, is_share=True)


def _mean_over_lesions(
    annotated: Sequence[tuple[str, Sequence[Overlap | None]]], score: Callable[[Overlap], float]
) -> Metric:
    rows = [(unit, overlaps) for unit, overlaps in annotated if any(o and o.truth for o in overlaps)]
    scores = np.array([[score(o) if o and o.truth else 0 for o in overlaps] for _, overlaps in rows])
    present = np.array([[bool(o and o.truth) for o in overlaps] for _, overlaps in rows])
    return Metric(
        [unit for unit, _ in rows],
        lambda weights: divide(weights @ scores, weights @ present)[:, present.any(0)].mean(1),
        "no image has a lesion mask",
    )


def _kappa(truth: np.ndarray, predicted: np.ndarray) -> Statistic:
    """Quadratic weighted kappa. With a single true grade it is 0 or 0/0 whatever is predicted."""
    grades = np.arange(1 + max(truth.max(initial=0), predicted.max(initial=0)))
    cost, one_hot = np.subtract.outer(grades, grades) ** 2, np.eye(len(grades))

    def statistic(weights: np.ndarray) -> np.ndarray:
        true_counts, predicted_counts = weights @ one_hot[truth], weights @ one_hot[predicted]
        by_chance = ((true_counts @ cost) * predicted_counts).sum(1) / weights.sum(1)
        return 1 - divide(weights @ cost[truth, predicted], by_chance * ((true_counts > 0).sum(1) > 1))

    return statistic


def _auc(scores: np.ndarray, positive: np.ndarray, negative: np.ndarray) -> Statistic:
    """The chance that a positive outranks a negative. A tie counts half."""
    ranked = np.flatnonzero(negative)[scores[negative].argsort()]
    below, up_to = (np.searchsorted(scores[ranked], scores[positive], side) for side in ("left", "right"))

    def statistic(weights: np.ndarray) -> np.ndarray:
        passed = np.pad(weights[:, ranked].cumsum(1), ((0, 0), (1, 0)))
        wins = (weights[:, positive] * (passed[:, below] + passed[:, up_to]) / 2).sum(1)
        return divide(wins, weights[:, positive].sum(1) * passed[:, -1])

    return statistic


def _one_against_one(truth: np.ndarray, probabilities: np.ndarray) -> Statistic:
    pairs = [
        _auc(probabilities[:, a], truth == a, truth == b)
        for a, b in itertools.permutations(range(probabilities.shape[1]), 2)
    ]
    return lambda weights: np.mean([pair(weights) for pair in pairs], 0)


def _calibration_error(truth: np.ndarray, probabilities: np.ndarray) -> Statistic:
    """The mean gap between the likeliest grade's probability and how often that grade is right."""
    confidence = probabilities.max(1)
    bins = np.eye(CALIBRATION_BINS)[
        np.minimum(confidence * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(int)
    ]
    gaps = bins * ((probabilities.argmax(1) == truth) - confidence)[:, None]
    return lambda weights: np.abs(weights @ gaps).sum(1) / weights.sum(1)
