"""Fine-tuning a member as a task for the loop."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from mcsdr_core.config.recipe import Member
from mcsdr_core.models import subsets
from mcsdr_core.models.runtime import send
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.views import VIEWS
from mcsdr_core.training import ranks, sampling
from mcsdr_core.training.loop import Task

OUTSIDE = 255
"""The class of padding, which no loss counts."""

_SITES_PER_LESION = 2048
# What a crop's edge cuts off a lesion is too little to score.
_SLIVER_PIXELS = 20


class Annotated:
    """A square uint8 image [1, S, S], its classes, and a sample of places where each lesion lies."""

    def __init__(self, image: Tensor, masks: np.ndarray) -> None:
        self.image = image
        self.classes = subsets.encode(torch.from_numpy(masks)).to(torch.uint8)[None]
        found = [np.argwhere(mask) for mask in masks if mask.any()]
        self.sites = [places[:: len(places) // _SITES_PER_LESION + 1].copy() for places in found]

    def crop(self, draw: sampling.Draw, member: Member, device: torch.device) -> tuple[Tensor, Tensor]:
        """A random crop [1, C, C] and its classes [C, C], padded if the zoomed image is smaller."""
        rng, side, zoom = draw.rng, self.image.shape[-1], draw.rng.uniform(*member.zoom)
        source = min(side, round(member.crop / zoom))
        if self.sites and rng.random() < member.lesion_crops:
            places = self.sites[rng.integers(len(self.sites))]
            corner = places[rng.integers(len(places))] - rng.integers(source // 8, source - source // 8, 2)
        else:
            corner = rng.integers(0, side - source + 1, 2)
        top, left = corner.clip(0, side - source)
        region = np.s_[:, top : top + source, left : left + source]
        size = member.crop if source < side else min(member.crop, round(side * zoom))
        pixels = sampling.jitter(
            sampling.rescale(send(self.image[region], device) / 255, size), member.jitter, rng
        )
        classes = functional.interpolate(
            send(self.classes[region], device)[None], size, mode="nearest-exact"
        )[0, 0]
        padding, view = (0, member.crop - size) * 2, VIEWS[draw.view]
        return view(functional.pad(pixels, padding)), view(functional.pad(classes, padding, value=OUTSIDE))


def loss(logits: Tensor, classes: Tensor, dice_weight: float, crop_dice: float = 0) -> Tensor:
    """Cross-entropy over the subsets, plus a soft Dice loss on each lesion. Sums span all processes."""
    log_probabilities = logits.log_softmax(1)
    inside = (classes != OUTSIDE)[:, None]
    errors = functional.nll_loss(log_probabilities, classes.long(), ignore_index=OUTSIDE, reduction="sum")
    entropy = ranks.total(errors) / ranks.total(inside.sum())
    if not dice_weight:
        return entropy
    with torch.autocast(logits.device.type, enabled=False):
        predicted = subsets.marginals(log_probabilities.exp()) * inside
    truth = subsets.decode(classes, predicted.shape[1]) & inside
    overlap, drawn, true = (maps.sum((2, 3)) for maps in (predicted * truth, predicted, truth))  # [B, lesion]
    dice = (2 * ranks.total(overlap.sum(0)) + 1) / (ranks.total((drawn + true).sum(0)) + 1)
    missed = 1 - dice
    if crop_dice:
        missed = torch.lerp(missed, _missed_by_crop(overlap, drawn, true), crop_dice)
    return entropy + dice_weight * missed.mean()


def _missed_by_crop(overlap: Tensor, drawn: Tensor, true: Tensor) -> Tensor:
    """For each lesion, the mean of 1 − Dice over the crops that hold it: a small lesion counts in full."""
    holds = true > _SLIVER_PIXELS
    missed = (1 - 2 * overlap / (drawn + true + 1)) * holds
    return ranks.total(missed.sum(0)) / ranks.total(holds.sum(0)).clamp(min=1)


def fine_tuning(
    name: str,
    network: Segmenter,
    examples: Sequence[Annotated],
    member: Member,
    seed: int,
    device: torch.device,
) -> Task:
    def batch(step: int, share: slice) -> tuple[Tensor, ...]:
        draws = sampling.draws(step, member.batch, len(examples), seed)[share]
        crops = [examples[draw.image].crop(draw, member, device) for draw in draws]
        return tuple(torch.stack(tensors) for tensors in zip(*crops, strict=True))

    pretrained = set(network.pretrained.parameters())
    return Task(
        title=f"Member {name}",
        network=network,
        batch=batch,
        loss=lambda model, images, classes: loss(
            model(images), classes, member.dice_weight, member.crop_dice
        ),
        settings=member,
        steps=member.steps,
        warmup_steps=member.warmup_steps,
        seed=seed,
        lr_factor=lambda parameter: 1 if parameter in pretrained else member.head_lr_factor,
    )
