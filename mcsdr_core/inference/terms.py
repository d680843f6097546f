"""One term of the ensemble: a member's votes on an image, at one scale and over its rotations (Eq. 1)."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from mcsdr_core.config.recipe import Fusion, Member, Term
from mcsdr_core.models import classes, views, windows
from mcsdr_core.models.runtime import Runtime


@torch.inference_mode()
def vote(
    network: Callable[[Tensor], Tensor],
    member: Member,
    term: Term,
    fusion: Fusion,
    image: Tensor,
    runtime: Runtime,
) -> np.ndarray:
    """uint8 [member's lesions, H, W] for [channel, H, W]: 0 or 255 in a union, else probability × 255."""
    size = image.shape[-2:]
    scaled = _resize(image.to(runtime.device) / 255, [max(32, round(side * term.scale)) for side in size])
    turned = [views.rotate(scaled, degrees) for degrees in term.rotations]
    with runtime.autocast():
        if member.stride is None:
            outputs = list(windows.batched(network, turned))
        else:
            outputs = [windows.slide(network, view, member.crop, member.stride) for view in turned]
    votes = []
    for degrees, logits in zip(term.rotations, outputs, strict=True):
        logits = _resize(logits, list(size[::-1] if degrees % 180 else size))
        if fusion == "union":
            found = classes.likeliest(logits[None], member)[0].float()
        else:
            found = classes.probabilities(logits[None], member)[0]
        votes.append(views.rotate(found, -degrees))
    combined = torch.stack(votes).amax(0) if fusion == "union" else torch.stack(votes).mean(0)
    return (combined * 255).round().to(torch.uint8).contiguous().cpu().numpy()


def _resize(maps: Tensor, size: list[int]) -> Tensor:
    if list(maps.shape[-2:]) == size:
        return maps
    return torch.nn.functional.interpolate(maps[None], size, mode="bilinear")[0]
