"""The training loop of every model."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError
from mcsdr_core.recipe.schema import Optimisation
from mcsdr_core.runtime import Runtime
from mcsdr_core.training.history import History

CURVE_POINTS = 100
MAX_GRADIENT_NORM = 3.0


@dataclass(frozen=True)
class Task:
    """A network and all that is particular to training it."""

    title: str
    network: nn.Module
    batch: Callable[[int], tuple[Tensor, ...]]
    """The tensors of a step. They depend on the step's number alone."""
    loss: Callable[..., Tensor]
    """Takes the network, then the batch's tensors."""
    settings: Optimisation
    steps: int
    warmup_steps: int
    seed: int
    betas: tuple[float, float] = (0.9, 0.999)
    lr_factor: Callable[[nn.Parameter], float] = lambda parameter: 1.0


def fit(task: Task, runtime: Runtime) -> History:
    network = runtime.place(task.network).train()
    optimiser = torch.optim.AdamW(_parameter_groups(task), betas=task.betas, fused=True)
    interval = math.ceil(task.steps / CURVE_POINTS)
    started, recent, losses = time.monotonic(), [], []
    for step in progress.track(range(task.steps), "training"):
        # Dropout and mixing draw on torch's generator, so no step depends on the draws before it.
        torch.manual_seed(np.random.SeedSequence([task.seed, step]).generate_state(1).item())
        for group in optimiser.param_groups:
            group["lr"] = group["peak_lr"] * lr_share(
                step, task.steps, task.warmup_steps, task.settings.decay
            )
        batch = task.batch(step)
        with runtime.autocast():
            loss = task.loss(network, *batch)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
        optimiser.step()
        recent.append(loss.detach())
        if len(recent) == interval or step + 1 == task.steps:
            mean = torch.stack(recent).mean().item()  # The only wait for the device.
            if not math.isfinite(mean):
                raise McsdrError(f"The loss of {task.title} became {mean} by step {step + 1}; lower its lr.")
            losses.append((step + 1, mean))
            recent.clear()
    return History(
        title=task.title, runtime=str(runtime), seconds=time.monotonic() - started, losses=tuple(losses)
    )


def lr_share(step: int, steps: int, warmup: int, decay: str) -> float:
    warmup = min(warmup, steps // 2)
    if step < warmup:
        return (step + 1) / warmup
    done = (step - warmup) / (steps - warmup)
    return 1 - done if decay == "poly" else (1 + math.cos(math.pi * done)) / 2


def _parameter_groups(task: Task) -> list[dict[str, Any]]:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in task.network.named_parameters():
        decays = parameter.ndim > 1 and not name.endswith(("pos_embed", "_token"))
        key = (task.settings.lr * task.lr_factor(parameter), task.settings.weight_decay if decays else 0.0)
        groups.setdefault(key, []).append(parameter)
    return [{"params": group, "peak_lr": lr, "weight_decay": decay} for (lr, decay), group in groups.items()]
