"""A padded 3×3 convolution of enlarged maps, computed exactly but while they are still small."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

_THIN_PRODUCTS = 1.5  # How much slower `of_enlarged` multiplies than a convolution does.


def of_pyramid(levels: Sequence[Tensor], kernel: Tensor) -> Tensor:
    """As if all levels, finest first, were enlarged to the first one's size and stacked."""
    width, size = levels[0].shape[1], levels[0].shape[-2:]
    fine = 1 + sum(_THIN_PRODUCTS * _cost_of_enlarged(maps, size) >= 9 * width for maps in levels[1:])
    of_fine, *of_coarse = kernel.split([fine * width] + [width] * len(levels[fine:]), 1)
    total = functional.conv2d(
        torch.cat([enlarge(maps, size) for maps in levels[:fine]], 1), of_fine, padding=1
    )
    for maps, share in zip(levels[fine:], of_coarse, strict=True):
        total = total + of_enlarged(maps, share, size)
    return total


def enlarge(maps: Tensor, size: Sequence[int]) -> Tensor:
    return maps if maps.shape[-2:] == size else functional.interpolate(maps, tuple(size), mode="bilinear")


def of_enlarged(maps: Tensor, kernel: Tensor, size: Sequence[int]) -> Tensor:
    """As if `maps` were first enlarged to `size`. Channels are mixed while the maps are still small."""
    (batch, _, height, width), outputs = maps.shape, len(kernel)
    taps = functional.linear(maps.permute(0, 2, 3, 1), kernel.permute(2, 3, 0, 1).flatten(0, 2))
    rows = taps.view(batch, height, width, 3, 3 * outputs).transpose(2, 3).reshape(-1, 3 * width, outputs)
    wide = _spread(width, size[1], maps).expand(len(rows), -1, -1) @ rows  # [B × h × 3, W, out]
    whole = _spread(height, size[0], maps).expand(batch, -1, -1) @ wide.view(batch, 3 * height, -1)
    return whole.view(batch, *size, outputs).permute(0, 3, 1, 2)


def _spread(short: int, long: int, like: Tensor) -> Tensor:
    """[long, short × 3]: the share of each small position, through each of three taps, in each large one."""
    identity = torch.eye(short, dtype=like.dtype, device=like.device)
    enlarging = functional.interpolate(identity[None], long, mode="linear")[0]
    return functional.pad(enlarging, (1, 1)).unfold(1, 3, 1).transpose(0, 1).flatten(1)


def _cost_of_enlarged(maps: Tensor, size: Sequence[int]) -> float:
    """Multiplications for each output value, in the three products."""
    _, inputs, height, width = maps.shape
    return 9 * height / size[0] * (inputs * width / size[1] + width) + 3 * height
