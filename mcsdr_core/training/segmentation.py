"""Fine-tuning a member as an objective for the loop."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from mcsdr_core.config.recipe import Member
from mcsdr_core.data.images import resize
from mcsdr_core.models import classes, views
from mcsdr_core.models.runtime import send
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.training import ranks, sampling
from mcsdr_core.training.loop import Objective

UNKNOWN = 255
"""In a target: padding, or a lesion that nobody looked for. No loss counts it."""

_PLACES_PER_LESION = 2048
# What a crop's edge cuts off a lesion is too little to score.
_SLIVER_PIXELS = 20


class AnnotatedImage:
    """A uint8 image [channel, H, W], its masks, and a sample of places where each lesion lies."""

    def __init__(self, image: Tensor, masks: np.ndarray, looked_for: Sequence[bool] | None = None) -> None:
        masks = np.stack([resize(mask * np.uint8(255), *image.shape[-2:]) > 127 for mask in masks])
        self._image, self._bits = image, np.packbits(masks, 0)
        self._unknown = ~np.array(looked_for or [True] * len(masks))
        found = [np.argwhere(mask) for mask in masks if mask.any()]
        self._places = [places[:: len(places) // _PLACES_PER_LESION + 1].copy() for places in found]

    @property
    def has_lesion(self) -> bool:
        return bool(self._places)

    def whole(self, device: torch.device) -> tuple[Tensor, Tensor]:
        """The image in [0, 1], and its masks [lesion, H, W] as bool."""
        masks = np.stack([self._bits[at // 8] & (128 >> at % 8) != 0 for at in range(len(self._unknown))])
        return send(self._image, device) / 255, send(torch.from_numpy(masks), device)

    def crop(self, draw: sampling.Draw, member: Member, device: torch.device) -> tuple[Tensor, Tensor]:
        """A random crop [channel, C, C] and its targets [lesion, C, C], padded if the image is smaller."""
        rng, shape, zoom = draw.rng, np.array(self._image.shape[-2:]), draw.rng.uniform(*member.zoom)
        source = shape.clip(max=round(member.crop / zoom))
        if self._places and rng.random() < member.lesion_crops:
            places = self._places[rng.integers(len(self._places))]
            corner = places[rng.integers(len(places))] - rng.integers(source // 8, source - source // 8)
        else:
            corner = rng.integers(0, shape - source + 1)
        top, left = corner.clip(0, shape - source)
        region = np.s_[:, top : top + source[0], left : left + source[1]]
        size = (
            np.where(source < shape, member.crop, (shape * zoom).round().clip(max=member.crop))
            .astype(int)
            .tolist()
        )
        pixels = sampling.rescale(send(self._image[region], device) / 255, size)
        masks = np.unpackbits(self._bits[region], 0, len(self._unknown))
        masks[self._unknown] = UNKNOWN
        targets = functional.interpolate(
            send(torch.from_numpy(masks), device)[None], size, mode="nearest-exact"
        )[0]
        padding, view = (
            (0, member.crop - size[1], 0, member.crop - size[0]),
            views.VIEWS[0 if member.upright else draw.view],
        )
        return (
            view(functional.pad(sampling.jitter(pixels, member.jitter, rng), padding)),
            view(functional.pad(targets, padding, value=UNKNOWN)),
        )


def loss(logits: Tensor, targets: Tensor, member: Member) -> Tensor:
    """Cross-entropy, plus a soft Dice loss on each lesion. Sums span all processes."""
    known, truth = targets != UNKNOWN, targets == 1
    with torch.autocast(logits.device.type, enabled=False):
        errors = _cross_entropy(logits, truth, known, member)
        entropy = ranks.total(errors.sum()) / ranks.total(known.any(1).sum())
        if not member.dice_weight:
            return entropy
        predicted = classes.probabilities(logits, member) * known
    overlap, drawn, true = (maps.sum((2, 3)) for maps in (predicted * truth, predicted, truth))  # [B, lesion]
    dice = (2 * ranks.total(overlap.sum(0)) + 1) / (ranks.total((drawn + true).sum(0)) + 1)
    missed = 1 - dice
    if member.crop_dice:
        missed = torch.lerp(missed, _missed_by_crop(overlap, drawn, true), member.crop_dice)
    return entropy + member.dice_weight * missed.mean()


def _cross_entropy(logits: Tensor, truth: Tensor, known: Tensor, member: Member) -> Tensor:
    """Minus the log-probability of what is known of each pixel."""
    if member.classes == "independent":
        return functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none") * known
    subsets = torch.arange(logits.shape[1], device=logits.device).view(-1, 1, 1)
    ruled_out = (subsets ^ classes.encode(truth)[:, None]) & classes.encode(known)[:, None] != 0
    return -logits.log_softmax(1).masked_fill(ruled_out, -torch.inf).logsumexp(1)


def _missed_by_crop(overlap: Tensor, drawn: Tensor, true: Tensor) -> Tensor:
    """For each lesion, the mean of 1 − Dice over the crops that hold it: a small lesion counts in full."""
    holds = true > _SLIVER_PIXELS
    missed = (1 - 2 * overlap / (drawn + true + 1)) * holds
    return ranks.total(missed.sum(0)) / ranks.total(holds.sum(0)).clamp(min=1)


def fine_tuning(
    name: str,
    network: Segmenter,
    examples: Sequence[AnnotatedImage],
    member: Member,
    seed: int,
    device: torch.device,
) -> Objective:
    def batch(step: int, share: slice) -> tuple[Tensor, ...]:
        draws = sampling.draws(step, member.batch, len(examples), seed)[share]
        crops = [examples[draw.image].crop(draw, member, device) for draw in draws]
        return tuple(torch.stack(tensors) for tensors in zip(*crops, strict=True))

    pretrained = set(network.encoder.pretrained.parameters())
    return Objective(
        title=f"Member {name}",
        network=network,
        batch=batch,
        loss=lambda model, images, targets: loss(model(images), targets, member),
        settings=member,
        steps=member.steps,
        warmup_steps=member.warmup_steps,
        seed=seed,
        lr_factor=lambda parameter: 1 if parameter in pretrained else member.head_lr_factor,
    )
