"""An image as a network sees it: resized, rotated or flipped."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from mcsdr_core.data.images import resize

# The paper's six: the image itself, then rotations and flips, the most different first.
VIEWS: tuple[Callable[[Tensor], Tensor], ...] = (
    lambda maps: maps,
    lambda maps: rotate(maps, 180),
    lambda maps: maps.flip(-1),
    lambda maps: maps.flip(-2),
    lambda maps: rotate(maps, 90),
    lambda maps: rotate(maps, 270),
)


def square(pixels: np.ndarray, side: int) -> Tensor:
    """Grey pixels of any size as uint8 [1, side, side]."""
    return torch.from_numpy(resize(pixels, side, side))[None]


def rotate(maps: Tensor, degrees: int) -> Tensor:
    """Counterclockwise, in the last two axes."""
    return maps.rot90(degrees // 90, (-2, -1))
