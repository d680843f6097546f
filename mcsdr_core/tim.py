"""The threshold inspection mechanism (TIM): lesion areas move a grade by at most one level."""

from collections.abc import Sequence

import numpy as np

from mcsdr_core.records import Record

NORMAL, NPDR, PDR = range(3)
GRADE_NAMES = ("normal", "NPDR", "PDR")

# Areas and thresholds count the pixels of an image of this size.
REFERENCE_PIXELS = 1024 * 1024


class Thresholds(Record):
    """For each lesion: an area below `low` is negligible (the paper's T), one above `high` severe (T*)."""

    low: tuple[float, ...]
    high: tuple[float, ...]


# IRMA, nonperfusion, neovascularization.
PAPER = Thresholds(low=(26**2, 130**2, 28**2), high=(78**2, 750**2, 100**2))


def revise(grade: int, areas: Sequence[float], thresholds: Thresholds = PAPER) -> int:
    """The grade after inspection. `areas` has one entry for each lesion, in pixels at 1024×1024."""
    negligible, severe = _count(areas, thresholds)
    present = len(areas) - negligible
    diseased = present >= 2 or (present == 1 and severe >= 1)
    if grade == NORMAL:
        return NPDR if diseased else NORMAL
    if grade == NPDR:
        return NORMAL if present == 0 else PDR if severe == len(areas) else NPDR
    if grade == PDR:
        return PDR if diseased else NPDR
    raise ValueError(f"A grade is 0, 1 or 2, not {grade!r}.")


def revise_prediction(grade: int, areas: Sequence[float], thresholds: Thresholds | None) -> tuple[int, str]:
    """The grade to report for an eye, and the reason if TIM disagrees. A PDR grade is never lowered."""
    if thresholds is None or (revised := revise(grade, areas, thresholds)) == grade:
        return grade, ""
    negligible, severe = _count(areas, thresholds)
    evidence = f"of {len(areas)} lesion areas, {negligible} negligible and {severe} severe"
    if grade == PDR:
        return PDR, f"review: PDR kept despite small lesions ({evidence})"
    return revised, f"{GRADE_NAMES[grade]} revised to {GRADE_NAMES[revised]} ({evidence})"


def prediction_table(lesions: int) -> list[list[list[int]]]:
    """`revise_prediction` for a graph to look up: by grade, negligible areas and severe areas."""
    unit, counts = Thresholds(low=(1,) * lesions, high=(1,) * lesions), range(lesions + 1)

    def revised(grade: int, negligible: int, severe: int) -> int:
        return revise_prediction(grade, ([0] * negligible + [2] * severe + [1] * lesions)[:lesions], unit)[0]

    return [
        [[revised(grade, few, many) for many in counts] for few in counts] for grade in (NORMAL, NPDR, PDR)
    ]


def scaled_areas(masks: np.ndarray) -> list[float]:
    """The areas of masks [lesion, height, width], as if the image were 1024×1024."""
    return [np.count_nonzero(mask) * REFERENCE_PIXELS / mask.size for mask in masks]


def fit(grades: Sequence[int], areas: Sequence[Sequence[float]]) -> Thresholds | None:
    """Thresholds for this device and these lesions, from graded eyes that the segmenters never saw.

    An area is negligible if nine in ten normal eyes stay within it, and severe if it is beyond
    nineteen in twenty of the eyes without PDR. None when there is no normal eye to learn from.
    """
    truth, measured = np.asarray(grades), np.asarray(areas)
    if not (truth == NORMAL).any():
        return None
    low = np.quantile(measured[truth == NORMAL], 0.90, axis=0) + 1  # The rule's test is strict.
    high = np.maximum(low, np.quantile(measured[truth != PDR], 0.95, axis=0))
    return Thresholds(low=tuple(low.round()), high=tuple(high.round()))


def cross_fit(grades: Sequence[int], areas: Sequence[Sequence[float]]) -> list[Thresholds | None]:
    """For each eye, thresholds fitted on all the others, so that its revision is a fair trial of `fit`."""
    return [
        fit([*grades[:left_out], *grades[left_out + 1 :]], [*areas[:left_out], *areas[left_out + 1 :]])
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
