"""Sliding-window inference."""

import itertools
from collections.abc import Callable

import torch
from torch import Tensor

# Pixels in one batch of windows. A CPU is fastest while activations stay in its cache.
BATCH_PIXELS = {"cpu": 512 * 512, "cuda": 2048 * 2048}


def starts(length: int, window: int, stride: int) -> list[int]:
    """Windows a stride apart; the last one ends at the edge."""
    return [*range(0, length - window, stride), length - window]


def slide(network: Callable[[Tensor], Tensor], image: Tensor, window: int, stride: int) -> Tensor:
    """The logits [class, H, W] of an image [1, H, W]: at each pixel, the mean over the windows on it."""
    height, width = image.shape[-2:]
    image = torch.nn.functional.pad(image, (0, max(0, window - width), 0, max(0, window - height)))
    regions = [
        (slice(None), slice(top, top + window), slice(left, left + window))
        for top, left in itertools.product(*(starts(length, window, stride) for length in image.shape[-2:]))
    ]
    batch = max(1, BATCH_PIXELS[image.device.type] // window**2)
    total, count = None, torch.zeros_like(image)
    for first in range(0, len(regions), batch):
        group = regions[first : first + batch]
        outputs = network(torch.stack([image[region] for region in group]))
        if total is None:
            total = outputs.new_zeros(outputs.shape[1], *image.shape[-2:])
        for region, logits in zip(group, outputs, strict=True):
            total[region] += logits
            count[region] += 1
    assert total is not None
    return (total / count)[:, :height, :width]
