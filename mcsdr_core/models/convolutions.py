"""Exact ways to compute convolutions sooner, and when each pays. Kernels are 3×3 and padded."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

# Winograd's F(4, 3) at the points 0, ±1, ±2 and infinity (Lavin and Gray, 2016).
_FOR_TILES = [
    [4, 0, -5, 0, 1, 0],
    [0, -4, -4, 1, 1, 0],
    [0, 4, -4, -1, 1, 0],
    [0, -2, -1, 2, 1, 0],
    [0, 2, -1, -2, 1, 0],
    [0, 4, 0, -5, 0, 1],
]
_FOR_KERNELS = [
    [1 / 4, 0, 0],
    [-1 / 6, -1 / 6, -1 / 6],
    [-1 / 6, 1 / 6, -1 / 6],
    [1 / 24, 1 / 12, 1 / 6],
    [1 / 24, -1 / 12, 1 / 6],
    [0, 0, 1],
]
_FOR_PRODUCTS = [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]]

# Measured: narrower or smaller maps lose more in moving tiles than they gain.
_WINOGRAD_CHANNELS, _WINOGRAD_PIXELS, _WINOGRAD_GAIN = 128, 32 * 32, 2.5
_CACHED_VALUES = 2**17  # Tiles × channels in one band.
_THIN_PRODUCTS = 1.5  # How much slower `of_enlarged` multiplies than a convolution does.


def convolve(maps: Tensor, kernel: Tensor) -> Tensor:
    if _suits_winograd(maps, kernel):
        return winograd(maps, kernel)
    return functional.conv2d(maps, kernel, padding=1)


def of_pyramid(levels: Sequence[Tensor], kernel: Tensor) -> Tensor:
    """As if all levels, finest first, were enlarged to the first one's size and stacked."""
    width, size = levels[0].shape[1], levels[0].shape[-2:]
    direct_cost = 9 * width / (_WINOGRAD_GAIN if _suits_winograd(levels[0], kernel) else 1)
    fine = 1 + sum(_THIN_PRODUCTS * _cost_of_enlarged(maps, size) >= direct_cost for maps in levels[1:])
    of_fine, *of_coarse = kernel.split([fine * width] + [width] * len(levels[fine:]), 1)
    total = convolve(torch.cat([enlarge(maps, size) for maps in levels[:fine]], 1), of_fine)
    for maps, share in zip(levels[fine:], of_coarse, strict=True):
        total = total + of_enlarged(maps, share, size)
    return total


def enlarge(maps: Tensor, size: Sequence[int]) -> Tensor:
    return maps if maps.shape[-2:] == size else functional.interpolate(maps, tuple(size), mode="bilinear")


def winograd(maps: Tensor, kernel: Tensor) -> Tensor:
    """A quarter of the multiplications. It cancels large terms, and so needs fp32."""
    for_tiles, for_kernels, for_products = (
        torch.kron(*[maps.new_tensor(matrix)] * 2) for matrix in (_FOR_TILES, _FOR_KERNELS, _FOR_PRODUCTS)
    )
    (batch, inputs, height, width), outputs = maps.shape, len(kernel)
    filters = (for_kernels @ kernel.permute(2, 3, 0, 1).reshape(9, -1)).view(36, outputs, inputs)
    padded = functional.pad(maps, (1, 1 + -width % 4, 1, 1 + -height % 4)).permute(0, 2, 3, 1)
    tiles = padded.unfold(1, 6, 4).unfold(2, 6, 4).permute(4, 5, 0, 1, 2, 3)  # [6, 6, B, rows, columns, in]
    bands, row = [], batch * tiles.shape[4]
    for band in tiles.split(max(1, _CACHED_VALUES // (row * min(inputs, 256))), 3):
        spectra = (for_tiles @ band.reshape(36, -1)).view(36, -1, inputs)
        patches = (for_products @ (spectra @ filters.mT).flatten(1)).view(4, 4, *band.shape[2:5], outputs)
        bands.append(patches.permute(2, 3, 0, 4, 1, 5))  # [B, rows, 4, columns, 4, out]
    return torch.cat(bands, 1).flatten(1, 2).flatten(2, 3)[:, :height, :width].permute(0, 3, 1, 2)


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


def _suits_winograd(maps: Tensor, kernel: Tensor) -> bool:
    large = len(kernel) >= _WINOGRAD_CHANNELS and maps.shape[-2:].numel() >= _WINOGRAD_PIXELS
    return large and maps.is_cpu and not torch.is_autocast_enabled("cpu")
