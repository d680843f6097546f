"""The metrics. Each is None where it is undefined, never 0 or 1."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import cohen_kappa_score, confusion_matrix, roc_auc_score

GRADES = [0, 1, 2]


def dice(predicted: np.ndarray, truth: np.ndarray) -> float | None:
    """Undefined where the truth is empty, as in DRAC."""
    if not truth.any():
        return None
    return float(
        2 * np.count_nonzero(predicted & truth) / (np.count_nonzero(predicted) + np.count_nonzero(truth))
    )


def iou(predicted: np.ndarray, truth: np.ndarray) -> float | None:
    if not truth.any():
        return None
    return float(np.count_nonzero(predicted & truth) / np.count_nonzero(predicted | truth))


def qwk(truth: Sequence[int], predicted: Sequence[int]) -> float | None:
    """Quadratic weighted kappa. With a single true grade it is 0 or 0/0 whatever is predicted."""
    if len(set(truth)) < 2:
        return None
    return float(cohen_kappa_score(truth, predicted, labels=GRADES, weights="quadratic"))


def auc(truth: Sequence[int], probabilities: Sequence[Sequence[float]]) -> float | None:
    """Macro one-vs-one AUC, which needs all three grades."""
    if set(truth) != set(GRADES):
        return None
    scores = np.asarray(probabilities)
    return float(roc_auc_score(truth, scores / scores.sum(1, keepdims=True), multi_class="ovo"))


def confusion(truth: Sequence[int], predicted: Sequence[int]) -> list[list[int]] | None:
    """Rows are true grades."""
    return confusion_matrix(truth, predicted, labels=GRADES).tolist() if truth else None


def mean_of_defined(values: Sequence[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return sum(defined) / len(defined) if defined else None
