"""MAE pre-training as an objective for the loop."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from mcsdr_core.config.recipe import Pretraining
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.runtime import send
from mcsdr_core.training import sampling
from mcsdr_core.training.loop import Objective


def pretraining(
    network: MaskedAutoencoder, images: Sequence[Tensor], spec: Pretraining, seed: int, device: torch.device
) -> Objective:
    def batch(step: int, share: slice) -> tuple[Tensor, Tensor]:
        draws = sampling.draws(step, spec.batch, len(images), seed)[share]
        crops = [
            sampling.resized_crop(send(images[draw.image], device), draw, spec.size, spec) for draw in draws
        ]
        order = np.stack([draw.rng.permutation(network.patches) for draw in draws])
        return torch.stack(crops), send(torch.from_numpy(order), device)

    return Objective(
        title="MAE pre-training",
        network=network,
        batch=batch,
        loss=lambda model, crops, order: model(crops, order),
        settings=spec,
        steps=sampling.steps_in(spec.epochs, len(images), spec.batch),
        warmup_steps=sampling.steps_in(spec.warmup_epochs, len(images), spec.batch),
        seed=seed,
        inputs=2,
        betas=(0.9, 0.95),
    )
