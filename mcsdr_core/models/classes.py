"""What a member's logits [B, class, H, W] mean.

`independent` classes are the lesions themselves. With `subsets`, bit i of a class says whether lesion i is
there: for two lesions that is the paper's Mask A (background, first, second, both), and for one, Mask B.
"""

import torch
from torch import Tensor

from mcsdr_core.config.recipe import Member

# Lesions are rare. Starting from that knowledge saves the first few hundred steps.
_BACKGROUND_LOGIT = 4.0


def first_logits(member: Member) -> Tensor:
    """One for each class."""
    if member.classes == "independent":
        return torch.full([len(member.lesions)], -_BACKGROUND_LOGIT)
    return _BACKGROUND_LOGIT * (torch.arange(2 ** len(member.lesions)) == 0)


def probabilities(logits: Tensor, member: Member) -> Tensor:
    """Each lesion's, [B, lesion, H, W]."""
    if member.classes == "independent":
        return logits.sigmoid()
    weights = (logits - logits.amax(1, keepdim=True)).exp()  # ONNX Runtime's own softmax is slow.
    return marginals(weights) / weights.sum(1, keepdim=True)


def likeliest(logits: Tensor, member: Member) -> Tensor:
    """Masks [B, lesion, H, W]."""
    return (
        logits > 0 if member.classes == "independent" else decode(logits.max(1).indices, len(member.lesions))
    )


def encode(masks: Tensor) -> Tensor:
    """Masks [..., lesion, H, W] to classes [..., H, W]."""
    return (masks * _bits(masks.shape[-3], masks)).sum(-3)


def decode(classes: Tensor, lesions: int) -> Tensor:
    """Classes to masks. This is the overlap post-processing: a pixel of class "both" goes into both."""
    return classes.unsqueeze(-3) & _bits(lesions, classes) != 0


def marginals(probabilities: Tensor) -> Tensor:
    """Class probabilities [B, class, H, W] to each lesion's probability [B, lesion, H, W]."""
    count = probabilities.shape[1]
    members = decode(torch.arange(count, device=probabilities.device)[None], count.bit_length() - 1)
    planes = members[:, 0].to(probabilities.dtype) @ probabilities.flatten(2)
    return planes.unflatten(2, probabilities.shape[2:])


def _bits(lesions: int, like: Tensor) -> Tensor:
    return 2 ** torch.arange(lesions, device=like.device).view(-1, 1, 1)
