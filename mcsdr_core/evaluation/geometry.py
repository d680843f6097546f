"""Measures of one lesion in one image beyond its overlap: of outlines, of centre lines, and of its map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage, spatial
from skimage.morphology import skeletonize

from mcsdr_core.evaluation.metrics import Metric, divide, ratio
from mcsdr_core.evaluation.outcomes import occupied_rows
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


@dataclass(frozen=True)
class Region:
    """A mask, with what is costly to find of it: the truth's serves every model that is compared."""

    mask: np.ndarray

    @cached_property
    def outline(self) -> spatial.KDTree:
        """The places of the pixels that have a side on the background."""
        padded = np.pad(self.mask, 1)
        inner = padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
        places = np.divmod(np.flatnonzero(self.mask & ~inner), self.mask.shape[1])
        return spatial.KDTree(np.column_stack(places), balanced_tree=False)

    @cached_property
    def skeleton(self) -> np.ndarray:
        """Thinning is quicker piece by piece, and gives the same."""
        rows, skeleton = occupied_rows(self.mask), np.zeros_like(self.mask)
        pieces, thin = ndimage.label(self.mask[rows], np.ones((3, 3)))[0], skeleton[rows]
        for number, box in enumerate(ndimage.find_objects(pieces), 1):
            thin[box] |= skeletonize(pieces[box] == number)
        skeleton[rows] = thin
        return skeleton

    def centre_within(self, other: "Region") -> float:
        return int(np.count_nonzero(self.skeleton & other.mask)) / (int(np.count_nonzero(self.skeleton)) or 1)


def fit(found: Region, true: Region, lesion_map: np.ndarray | None) -> Fit:
    cldice = assd = hd95 = levels = None
    if true.mask.any() and found.mask.any():
        gaps = [to.outline.query(own.outline.data)[0] for own, to in ((found, true), (true, found))]
        assd, hd95 = float(np.concatenate(gaps).mean()), float(max(np.percentile(own, 95) for own in gaps))
        precision, recall = found.centre_within(true), true.centre_within(found)
        cldice = 2 * precision * recall / (precision + recall or 1)
    elif true.mask.any():
        cldice = 0.0
    if lesion_map is not None:
        levels = _histogram(lesion_map[~true.mask]), _histogram(lesion_map[true.mask])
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


def _histogram(levels: np.ndarray) -> tuple[int, ...]:
    counts = np.bincount(levels[levels > 0], minlength=LEVELS)  # Zeros are most, and slow to count.
    return len(levels) - int(counts.sum()), *counts[1:].tolist()


def _average_precision(fits: Fits) -> Metric:
    """Over the pixels of all annotated images together, as in IDRiD's challenge."""
    if (counts := level_counts(fits)) is None:
        return Metric([], np.asarray, "no maps; see predict --probabilities")

    def statistic(weights: np.ndarray) -> np.ndarray:
        outside, inside = weights @ counts
        precision = inside.cumsum(1) / np.maximum((outside + inside).cumsum(1), 1)
        return divide((precision * inside).sum(1), inside.sum(1))

    return Metric([unit for unit, _ in fits], statistic, "no image has this lesion")
