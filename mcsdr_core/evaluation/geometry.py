"""Measures of one lesion in one image beyond its overlap: of outlines, of centre lines, and of its map."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage, spatial
from skimage.morphology import skeletonize

from mcsdr_core.evaluation.metrics import Metric, divide, ratio
from mcsdr_core.records import Record

LEVELS = 256


class Fit(Record):
    cldice: float | None
    """None if the image lacks the lesion."""
    assd: float | None
    hd95: float | None
    """These two are in pixels, and None if either mask is empty."""
    levels: tuple[tuple[int, ...], tuple[int, ...]] | None
    """How many pixels of the map have each level, outside the true lesion and inside it."""


Fits = Sequence[tuple[str, Fit]]
"""Each with its image's unit."""


def fit(found: np.ndarray, true: np.ndarray, lesion_map: np.ndarray | None) -> Fit:
    cldice = assd = hd95 = levels = None
    if true.any() and found.any():
        outlines = [_outline(mask) for mask in (found, true)]
        gaps = [spatial.KDTree(to).query(own)[0] for own, to in (outlines, outlines[::-1])]
        assd, hd95 = float(np.concatenate(gaps).mean()), float(max(np.percentile(own, 95) for own in gaps))
        precision, recall = _centre_within(found, true), _centre_within(true, found)
        cldice = 2 * precision * recall / (precision + recall or 1)
    elif true.any():
        cldice = 0.0
    if lesion_map is not None:
        whole, inside = (np.bincount(own, minlength=LEVELS) for own in (lesion_map.ravel(), lesion_map[true]))
        levels = tuple((whole - inside).tolist()), tuple(inside.tolist())
    return Fit(cldice=cldice, assd=assd, hd95=hd95, levels=levels)


def metrics_of(fits: Fits) -> dict[str, Metric]:
    def mean(key: str, lack: str) -> Metric:
        return ratio(
            [(unit, value, 1) for unit, own in fits if (value := getattr(own, key)) is not None], lack
        )

    apart = "no image has this lesion both true and predicted"
    return {
        "aupr": _average_precision(fits),
        "cldice": mean("cldice", "no image has this lesion"),
        "assd": mean("assd", apart),
        "hd95": mean("hd95", apart),
    }


def level_counts(fits: Fits) -> np.ndarray | None:
    """[outside or inside, image, level from the highest down], if every image has a map."""
    if not fits or any(own.levels is None for _, own in fits):
        return None
    return np.array([own.levels for _, own in fits], float).swapaxes(0, 1)[..., ::-1]


def _average_precision(fits: Fits) -> Metric:
    """Over the pixels of all annotated images together, as in IDRiD's challenge."""
    if (counts := level_counts(fits)) is None:
        return Metric([], np.asarray, "no maps; see predict --probabilities")

    def statistic(weights: np.ndarray) -> np.ndarray:
        outside, inside = weights @ counts
        precision = inside.cumsum(1) / np.maximum((outside + inside).cumsum(1), 1)
        return divide((precision * inside).sum(1), inside.sum(1))

    return Metric([unit for unit, _ in fits], statistic, "no image has this lesion")


def _outline(mask: np.ndarray) -> np.ndarray:
    """The places of the pixels that have a side on the background."""
    padded = np.pad(mask, 1)
    inner = padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
    return np.column_stack(np.divmod(np.flatnonzero(mask & ~inner), mask.shape[1]))


def _centre_within(mask: np.ndarray, other: np.ndarray) -> float:
    """The share of a mask's skeleton that lies in the other. Thinning is quicker piece by piece."""
    pieces, within, length = ndimage.label(mask, np.ones((3, 3)))[0], 0, 0
    for number, box in enumerate(ndimage.find_objects(pieces), 1):
        centre = skeletonize(pieces[box] == number)
        within, length = within + int(np.count_nonzero(centre & other[box])), length + int(centre.sum())
    return within / (length or 1)
