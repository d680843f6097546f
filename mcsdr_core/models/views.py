"""An image as a network sees it: resized, rotated or flipped."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from mcsdr_core.data.images import planes_of, resize

# The paper's six: the image itself, then rotations and flips, the most different first.
VIEWS: tuple[Callable[[Tensor], Tensor], ...] = (
    lambda maps: maps,
    lambda maps: rotate(maps, 180),
    lambda maps: maps.flip(-1),
    lambda maps: maps.flip(-2),
    lambda maps: rotate(maps, 90),
    lambda maps: rotate(maps, 270),
)


def resized(pixels: np.ndarray, size: tuple[int, int]) -> Tensor:
    """Pixels of any size as uint8 [channel, *size]."""
    return torch.from_numpy(planes_of(resize(pixels, *size)).copy())


def square(pixels: np.ndarray, image_size: tuple[int, int], side: int) -> Tensor:
    """As uint8 [channel, side, side]: in the working size's proportions, with black beside them."""
    return framed(resized(pixels, within(image_size, side)), side)


def within(size: tuple[int, int], side: int) -> tuple[int, int]:
    height, width = (max(1, round(length * side / max(size))) for length in size)
    return height, width


def framed(image: Tensor, side: int) -> Tensor:
    below, beside = side - image.shape[-2], side - image.shape[-1]
    return torch.nn.functional.pad(image, (beside // 2, beside - beside // 2, below // 2, below - below // 2))


def rotate(maps: Tensor, degrees: int) -> Tensor:
    """Counterclockwise, in the last two axes."""
    return maps.rot90(degrees // 90, (-2, -1))
