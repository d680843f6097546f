"""How wide the things that a mask marks are, and whether the mask lies squarely on them."""

import math
from typing import NamedTuple

import numpy as np


class Marks(NamedTuple):
    width: float
    """In pixels: twice the area over the perimeter, which for a line is its width."""
    imbalance: tuple[float, float]
    """How much brighter the image is one pixel below the mask than one above, and one right than one left."""


def measure(mask: np.ndarray, grey: np.ndarray) -> Marks:
    """`mask` is not empty."""
    rows, columns = np.nonzero(mask)
    padded, (height, width) = np.pad(mask, 1), mask.shape
    edges = np.count_nonzero(padded[1:] != padded[:-1]) + np.count_nonzero(padded[:, 1:] != padded[:, :-1])

    def brightness(down: int, right: int) -> float:
        return float(grey[(rows + down).clip(0, height - 1), (columns + right).clip(0, width - 1)].mean())

    # A staircase of pixel edges is 4/π as long as the curve that it follows, on average.
    return Marks(
        width=2 * len(rows) / (edges * math.pi / 4),
        imbalance=(brightness(1, 0) - brightness(-1, 0), brightness(0, 1) - brightness(0, -1)),
    )
