"""A member's classes are the subsets of its lesions: bit i of a class says whether lesion i is there.

For two lesions that is the paper's Mask A (background, first, second, both); for one, Mask B.
"""

import torch
from torch import Tensor


def encode(masks: Tensor) -> Tensor:
    """Masks [..., lesion, H, W] to classes [..., H, W]."""
    return (masks.long() << _bits(masks.shape[-3], masks)).sum(-3)


def decode(classes: Tensor, lesions: int) -> Tensor:
    """Classes to masks. This is the overlap post-processing: a pixel of class "both" goes into both."""
    return (classes.unsqueeze(-3) >> _bits(lesions, classes)) & 1 == 1


def marginals(probabilities: Tensor) -> Tensor:
    """Class probabilities [B, class, H, W] to each lesion's probability [B, lesion, H, W]."""
    count = probabilities.shape[1]
    members = decode(torch.arange(count, device=probabilities.device)[None], count.bit_length() - 1)
    return (probabilities.movedim(1, -1) @ members[:, 0].T.to(probabilities.dtype)).movedim(-1, 1)


def _bits(lesions: int, like: Tensor) -> Tensor:
    return torch.arange(lesions, device=like.device).view(-1, 1, 1)
