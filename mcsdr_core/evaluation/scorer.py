"""Gathers scores one image at a time, so that memory doesn't grow with the masks."""

from collections.abc import Sequence

import numpy as np

from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.scores import LesionScores, Scores


class Scorer:
    def __init__(self, lesions: Sequence[str], synthetic: bool) -> None:
        self._synthetic = synthetic
        self._masked = 0
        self._overlaps: dict[str, list[tuple[float | None, float | None, bool]]] = {
            name: [] for name in lesions
        }
        self._truth: list[int] = []
        self._grades: list[int] = []
        self._probabilities: list[Sequence[float]] = []

    def add_masks(self, predicted: np.ndarray, truth: np.ndarray) -> float | None:
        """Both [lesion, height, width]. Returns this image's mean Dice."""
        self._masked += 1
        for rows, found, true in zip(self._overlaps.values(), predicted, truth, strict=True):
            rows.append((metrics.dice(found, true), metrics.iou(found, true), bool(found.any())))
        return metrics.mean_of_defined([rows[-1][0] for rows in self._overlaps.values()])

    def add_grade(self, predicted: int, truth: int, probabilities: Sequence[float] | None) -> None:
        self._grades.append(predicted)
        self._truth.append(truth)
        if probabilities is not None:
            self._probabilities.append(probabilities)

    def scores(self) -> Scores:
        lesions = {
            name: LesionScores(
                dice=metrics.mean_of_defined([dice for dice, _, _ in rows]),
                iou=metrics.mean_of_defined([iou for _, iou, _ in rows]),
                images_with=sum(dice is not None for dice, _, _ in rows),
                images_without=sum(dice is None for dice, _, _ in rows),
                false_positive_images=sum(dice is None and found for dice, _, found in rows),
            )
            for name, rows in self._overlaps.items()
            if rows
        }
        every_probability = len(self._probabilities) == len(self._truth)
        return Scores(
            mean_dice=metrics.mean_of_defined([lesion.dice for lesion in lesions.values()]),
            mean_iou=metrics.mean_of_defined([lesion.iou for lesion in lesions.values()]),
            qwk=metrics.qwk(self._truth, self._grades),
            auc=metrics.auc(self._truth, self._probabilities) if every_probability else None,
            lesions=lesions,
            confusion=metrics.confusion(self._truth, self._grades),
            masked_images=self._masked,
            graded_images=len(self._truth),
            synthetic=self._synthetic,
        )
