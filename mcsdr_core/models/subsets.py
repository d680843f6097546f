"""A member's classes are the subsets of its lesions: bit i of a class says whether lesion i is there.

For two lesions that is the paper's Mask A (background, first, second, both); for one, Mask B.
"""

import torch
from torch import Tensor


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


def chances(logits: Tensor) -> Tensor:
    """The marginals of a softmax. ONNX Runtime's own softmax takes as long as a small network."""
    weights = (logits - logits.amax(1, keepdim=True)).exp()
    return marginals(weights) / weights.sum(1, keepdim=True)


def _bits(lesions: int, like: Tensor) -> Tensor:
    return 2 ** torch.arange(lesions, device=like.device).view(-1, 1, 1)
