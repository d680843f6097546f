"""The threshold inspection mechanism (TIM): lesion areas move a grade by at most one level."""

from collections.abc import Sequence

import numpy as np

from mcsdr_core.config.task import NORMAL, THREE_GRADES, Scale
from mcsdr_core.records import Record

# Areas and thresholds count the pixels of an image of this size.
REFERENCE_PIXELS = 1024 * 1024


class Thresholds(Record):
    """For each lesion: an area below `low` is negligible (the paper's T), one above `high` severe (T*)."""

    low: tuple[float, ...]
    high: tuple[float, ...]


# IRMA, nonperfusion, neovascularization.
PAPER = Thresholds(low=(26**2, 130**2, 28**2), high=(78**2, 750**2, 100**2))


def revise(
    grade: int, areas: Sequence[float], thresholds: Thresholds = PAPER, scale: Scale = THREE_GRADES
) -> int:
    """The grade after inspection. `areas` has one entry for each lesion, in pixels at 1024×1024.

    The paper's rule for NPDR holds for every grade between normal and urgent, and that for PDR from there up.
    """
    if grade not in range(len(scale.names)):
        raise ValueError(f"A grade is 0 to {len(scale.names) - 1}, not {grade!r}.")
    negligible, severe = _count(areas, thresholds)
    present = len(areas) - negligible
    diseased = present >= 2 or (present == 1 and severe >= 1)
    if grade == NORMAL:
        return grade + 1 if diseased else grade
    if grade < scale.urgent_from:
        return grade - 1 if present == 0 else grade + 1 if severe == len(areas) else grade
    return grade if diseased else grade - 1


def revise_prediction(
    grade: int, areas: Sequence[float], thresholds: Thresholds | None, scale: Scale = THREE_GRADES
) -> tuple[int, str]:
    """The grade to report for an eye, and the reason if TIM disagrees. An urgent grade is never lowered."""
    if thresholds is None or (revised := revise(grade, areas, thresholds, scale)) == grade:
        return grade, ""
    negligible, severe = _count(areas, thresholds)
    evidence = f"of {len(areas)} lesion areas, {negligible} negligible and {severe} severe"
    if grade >= scale.urgent_from:
        return grade, f"review: {scale.names[grade]} kept despite small lesions ({evidence})"
    return revised, f"{scale.names[grade]} revised to {scale.names[revised]} ({evidence})"


def prediction_table(lesions: int, scale: Scale) -> list[list[list[int]]]:
    """`revise_prediction` for a graph to look up: by grade, negligible areas and severe areas."""
    unit, counts = Thresholds(low=(1,) * lesions, high=(1,) * lesions), range(lesions + 1)

    def revised(grade: int, negligible: int, severe: int) -> int:
        areas = ([0] * negligible + [2] * severe + [1] * lesions)[:lesions]
        return revise_prediction(grade, areas, unit, scale)[0]

    grades = range(len(scale.names))
    return [[[revised(grade, few, many) for many in counts] for few in counts] for grade in grades]


def scaled_areas(masks: np.ndarray) -> list[float]:
    """The areas of masks [lesion, height, width], as if the image were 1024×1024."""
    return [np.count_nonzero(mask) * REFERENCE_PIXELS / mask.size for mask in masks]


def fit(
    grades: Sequence[int], areas: Sequence[Sequence[float]], scale: Scale = THREE_GRADES
) -> Thresholds | None:
    """Thresholds for this device and these lesions, from graded eyes that the segmenters never saw.

    An area is negligible if nine in ten normal eyes stay within it, and severe if it is beyond
    nineteen in twenty of the eyes that are not urgent. None when there is no normal eye to learn from.
    """
    truth, measured = np.asarray(grades), np.asarray(areas)
    if not (truth == NORMAL).any():
        return None
    low = np.quantile(measured[truth == NORMAL], 0.90, axis=0) + 1  # The rule's test is strict.
    high = np.maximum(low, np.quantile(measured[truth < scale.urgent_from], 0.95, axis=0))
    return Thresholds(low=tuple(low.round()), high=tuple(high.round()))


def cross_fit(
    grades: Sequence[int], areas: Sequence[Sequence[float]], scale: Scale = THREE_GRADES
) -> list[Thresholds | None]:
    """For each eye, thresholds fitted on all the others, so that its revision is a fair trial of `fit`."""
    return [
        fit([*grades[:left_out], *grades[left_out + 1 :]], [*areas[:left_out], *areas[left_out + 1 :]], scale)
        for left_out in range(len(grades))
    ]


def _count(areas: Sequence[float], thresholds: Thresholds) -> tuple[int, int]:
    """The paper's σ0 and σ1 (Eq. 7 and 8)."""
    if len(areas) != len(thresholds.low) or not all(area >= 0 for area in areas):
        raise ValueError(f"Expected {len(thresholds.low)} lesion areas of 0 or more, not {list(areas)}.")
    return (
        sum(area < low for area, low in zip(areas, thresholds.low, strict=True)),
        sum(area > high for area, high in zip(areas, thresholds.high, strict=True)),
    )
