"""Which image, in which view, each step trains on; and the augmentations that all models share."""

import functools
import math
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mcsdr_core.config.recipe import EpochTraining
from mcsdr_core.models.views import VIEWS


class Draw(NamedTuple):
    image: int
    view: int
    rng: np.random.Generator


def draws(step: int, batch: int, images: int, seed: int) -> list[Draw]:
    """An epoch shuffles all six views of every image. Each draw has a generator of its own."""
    result = []
    for position in range(step * batch, (step + 1) * batch):
        epoch, offset = divmod(position, images * len(VIEWS))
        image, view = divmod(int(_shuffled(images * len(VIEWS), seed, epoch)[offset]), len(VIEWS))
        result.append(Draw(image, view, np.random.default_rng([seed, 1, position])))
    return result


def steps_in(epochs: float, images: int, batch: int) -> int:
    return math.ceil(epochs * images * len(VIEWS) / batch)


def stored_side(size: int, settings: EpochTraining, image_size: tuple[int, int]) -> int:
    """The smallest side at which no crop has to be enlarged needlessly."""
    return min(max(*image_size, size), math.ceil(size / math.sqrt(settings.smallest_crop)))


def resized_crop(image: Tensor, draw: Draw, size: int, settings: EpochTraining) -> Tensor:
    """A random part of a square uint8 image [channel, S, S], as [channel, size, size] in [0, 1]."""
    side = image.shape[-1]
    crop = round(side * math.sqrt(draw.rng.uniform(settings.smallest_crop, 1)))
    top, left = draw.rng.integers(0, side - crop + 1, 2)
    pixels = rescale(image[:, top : top + crop, left : left + crop] / 255, [size, size])
    return jitter(VIEWS[draw.view](pixels), settings.jitter, draw.rng)


def rescale(pixels: Tensor, size: list[int]) -> Tensor:
    if list(pixels.shape[-2:]) == size:
        return pixels
    return torch.nn.functional.interpolate(pixels[None], size, mode="bilinear", antialias=True)[0]


def jitter(pixels: Tensor, strength: float, rng: np.random.Generator) -> Tensor:
    """Brightness and contrast, of all channels alike."""
    brightness, contrast = rng.uniform(1 - strength, 1 + strength, 2).tolist()
    return (torch.lerp(pixels.mean(), pixels, contrast) * brightness).clamp(0, 1)


@functools.lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([seed, 0, epoch]).permutation(count)
