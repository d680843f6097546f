"""Training the grader as an objective for the loop."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.transforms import v2

from mcsdr_core.config.recipe import GraderTraining
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.runtime import send
from mcsdr_core.training import sampling
from mcsdr_core.training.loop import Objective


def grading(
    title: str,
    network: GraderNetwork,
    examples: Sequence[tuple[Tensor, Sequence[float]]],
    size: int,
    settings: GraderTraining,
    seed: int,
    device: torch.device,
) -> Objective:
    """An example is an image and the probability of each grade: a teacher's, or 1 for the true grade."""
    mix = v2.RandomApply([v2.RandomChoice([v2.MixUp(alpha=0.8), v2.CutMix(alpha=1.0)])], p=settings.mixed)

    def batch(step: int, share: slice) -> tuple[Tensor, Tensor]:
        crops, grades = [], []
        for draw in sampling.draws(step, settings.batch, len(examples), seed):
            image, probabilities = examples[draw.image]
            crops.append(sampling.resized_crop(send(image, device), draw, size, settings))
            grades.append(torch.tensor(probabilities, dtype=torch.float32))
        # Partners span the batch.
        images, targets = mix(torch.stack(crops), send(torch.stack(grades), device))
        return images[share], targets[share]

    return Objective(
        title=title,
        network=network,
        batch=batch,
        loss=lambda model, images, targets: functional.cross_entropy(model(images), targets),
        settings=settings,
        steps=sampling.steps_in(settings.epochs, len(examples), settings.batch),
        warmup_steps=sampling.steps_in(settings.warmup_epochs, len(examples), settings.batch),
        seed=seed,
    )
