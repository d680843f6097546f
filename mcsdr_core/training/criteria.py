"""What validation measures: a member's mean Dice, and a grader's ranked probability score and QWK."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core.config.recipe import Member
from mcsdr_core.models import classes, windows
from mcsdr_core.models.runtime import Runtime, send
from mcsdr_core.training.segmentation import AnnotatedImage
from mcsdr_core.training.validation import Criterion, Measurement

_GRADED_AT_ONCE = 16


def mean_dice(member: Member, image_size: tuple[int, int]) -> Criterion[AnnotatedImage]:
    """As in the scores, but at the working size and from one view."""

    def observe(
        network: nn.Module, runtime: Runtime, examples: Iterator[AnnotatedImage]
    ) -> Iterator[Sequence[float]]:
        for example in examples:
            image, truth = example.whole(runtime.device)
            with runtime.autocast():
                if member.stride is None:
                    (logits,) = windows.batched(network, [image])
                else:
                    logits = windows.slide(network, image, member.crop, member.stride)
            found = classes.likeliest(logits[None], member)[0]
            shared, drawn, true = (
                torch.stack([mask.count_nonzero() for mask in masks])
                for masks in (found & truth, found, truth)
            )
            yield torch.where(true > 0, 2 * shared / (drawn + true), math.nan).tolist()

    def summarise(dice: np.ndarray) -> Measurement:
        """[image, lesion]. Each lesion counts alike, over the images that have it."""
        having = np.isfinite(dice).sum(0)
        parts = np.nansum(dice / having.clip(min=1), 1) / np.count_nonzero(having)
        return Measurement({"validation Dice": float(parts.sum())}, tuple(parts.tolist()))

    def seen(length: int) -> int:
        if member.stride is None:
            return length
        return member.crop * len(windows.starts(max(length, member.crop), member.crop, member.stride))

    return Criterion(observe, summarise, cost=math.prod(map(seen, image_size)) / member.crop**2)


def ranked_probability() -> Criterion[tuple[Tensor, Sequence[float]]]:
    """The squared error of the cumulative probabilities. QWK jumps when one of a few eyes changes grade."""

    def observe(
        network: nn.Module, runtime: Runtime, examples: Iterator[tuple[Tensor, Sequence[float]]]
    ) -> Iterator[Sequence[float]]:
        while some := list(islice(examples, _GRADED_AT_ONCE)):
            images = [send(image, runtime.device) / 255 for image, _ in some]
            # A training that diverges is reported by its loss.
            said = torch.stack(list(windows.batched(network, images))).softmax(1).nan_to_num().tolist()
            yield from ([*own, *truth] for own, (_, truth) in zip(said, some, strict=True))

    def summarise(rows: np.ndarray) -> Measurement:
        from sklearn.metrics import cohen_kappa_score  # Slow, and only a grader needs it.

        said, truth = np.split(rows, 2, 1)
        errors = ((said - truth).cumsum(1)[:, :-1] ** 2).mean(1)
        figures = {"validation RPS": float(errors.mean())}
        if np.count_nonzero(truth.any(0)) > 1:
            grades = range(truth.shape[1])
            figures["validation QWK"] = cohen_kappa_score(
                truth.argmax(1), said.argmax(1), labels=grades, weights="quadratic"
            )
        return Measurement(figures, tuple((-errors).tolist()))

    # It grades in fp32, as it will predict, though it may train in bf16 at half the cost.
    return Criterion(observe, summarise, cost=2)
