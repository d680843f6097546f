"""A U-Net's way up, cut down to what a CPU can afford: one convolution a level, and sums for skips."""

from collections.abc import Sequence
from itertools import pairwise

from segmentation_models_pytorch.base.modules import Conv2dReLU
from torch import Tensor, nn


class UnetDecoder(nn.Module):
    """Maps at 1/4, 1/8, … of the image to one map of `width` channels at 1/4.

    It pools nothing over the whole input, so it sees a whole image as it saw a small training crop.
    """

    def __init__(self, channels: Sequence[int], width: int) -> None:
        super().__init__()
        self.skips = nn.ModuleList(
            nn.Sequential(nn.Conv2d(inputs, width, 1, bias=False), nn.BatchNorm2d(width))
            for inputs in channels
        )
        self.blends = nn.ModuleList(Conv2dReLU(width, width, 3, padding=1) for _ in pairwise(channels))

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        """Like the other decoders, it is also handed maps at 1/1 and 1/2, and leaves them."""
        *finer, merged = (skip(maps) for skip, maps in zip(self.skips, features[2:], strict=True))
        for blend, maps in zip(self.blends, reversed(finer), strict=True):
            merged = blend(maps + enlarge(merged, maps.shape[-2:]))
        return merged


def enlarge(maps: Tensor, size: Sequence[int]) -> Tensor:
    return nn.functional.interpolate(maps, size=tuple(size), mode="bilinear")
