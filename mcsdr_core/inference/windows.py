"""Batched and sliding-window inference."""

import itertools
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

# Pixels in one batch. A CPU is fastest while activations stay in its cache.
BATCH_PIXELS = {"cpu": 512 * 512, "cuda": 2048 * 2048}


def starts(length: int, window: int, stride: int) -> list[int]:
    """Windows a stride apart; the last one ends at the edge."""
    return [*range(0, length - window, stride), length - window]


def batched(network: Callable[[Tensor], Tensor], images: Sequence[Tensor]) -> Iterator[Tensor]:
    """The logits of each image, with as many of one shape in a pass as suits the device."""
    for _, alike in itertools.groupby(images, Tensor.size):
        queue = list(alike)
        batch = max(1, BATCH_PIXELS[queue[0].device.type] // queue[0].numel())
        for first in range(0, len(queue), batch):
            yield from network(torch.stack(queue[first : first + batch]))


def slide(network: Callable[[Tensor], Tensor], image: Tensor, window: int, stride: int) -> Tensor:
    """The logits [class, H, W] of an image [1, H, W]: at each pixel, the mean over the windows on it."""
    height, width = image.shape[-2:]
    image = torch.nn.functional.pad(image, (0, max(0, window - width), 0, max(0, window - height)))
    regions = [
        (slice(None), slice(top, top + window), slice(left, left + window))
        for top, left in itertools.product(*(starts(length, window, stride) for length in image.shape[-2:]))
    ]
    total, count = None, torch.zeros_like(image)
    for region, logits in zip(regions, batched(network, [image[region] for region in regions]), strict=True):
        if total is None:
            total = logits.new_zeros(len(logits), *image.shape[-2:])
        total[region] += logits
        count[region] += 1
    assert total is not None
    return (total / count)[:, :height, :width]
