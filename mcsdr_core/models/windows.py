"""Batched and sliding-window inference."""

import itertools
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

from mcsdr_core.errors import McsdrError

# Pixels in one batch. A CPU is fastest while activations stay in its cache; a GPU's is halved until it fits.
BATCH_PIXELS = {"cpu": 512 * 512, "cuda": 2048 * 2048}


def starts(length: int, window: int, stride: int) -> list[int]:
    """Windows a stride apart; the last one ends at the edge."""
    return [*range(0, length - window, stride), length - window]


def batched(network: Callable[[Tensor], Tensor], images: Sequence[Tensor]) -> Iterator[Tensor]:
    """The logits of each image, with as many of one shape in a pass as suits the device."""
    for _, alike in itertools.groupby(images, Tensor.size):
        queue = list(alike)
        device, pixels = queue[0].device.type, queue[0][0].numel()
        while queue:
            batch = queue[: max(1, BATCH_PIXELS[device] // pixels)]
            try:
                logits = network(torch.stack(batch))
            except torch.OutOfMemoryError:
                if len(batch) == 1:
                    raise McsdrError(
                        f"The GPU has no room for a view of {pixels:,} pixels. Give the member a stride."
                    ) from None
                BATCH_PIXELS[device] = len(batch) // 2 * pixels
            else:
                del queue[: len(batch)]
                yield from logits


def slide(network: Callable[[Tensor], Tensor], image: Tensor, window: int, stride: int) -> Tensor:
    """The logits [class, H, W] of [channel, H, W]: at each pixel, the mean over the windows on it."""
    height, width = image.shape[-2:]
    image = torch.nn.functional.pad(image, (0, max(0, window - width), 0, max(0, window - height)))
    regions = [
        (slice(None), slice(top, top + window), slice(left, left + window))
        for top, left in itertools.product(*(starts(length, window, stride) for length in image.shape[-2:]))
    ]
    total, count = None, torch.zeros_like(image[:1])
    for region, logits in zip(regions, batched(network, [image[region] for region in regions]), strict=True):
        if total is None:
            total = logits.new_zeros(len(logits), *image.shape[-2:])
        total[region] += logits
        count[region] += 1
    assert total is not None
    return (total / count)[:, :height, :width]
