"""The training loop of every model."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import progress
from mcsdr_core.config.recipe import Optimisation
from mcsdr_core.errors import McsdrError
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.signals import on_sigterm
from mcsdr_core.storage import Location
from mcsdr_core.training import graphs, ranks
from mcsdr_core.training.checkpoints import Checkpoint, Interrupted, Position
from mcsdr_core.training.history import Curve, History
from mcsdr_core.training.loggers.interface import Logger
from mcsdr_core.training.selection import BestWeights
from mcsdr_core.training.validation import Validation

CURVE_POINTS = 100
MAX_GRADIENT_NORM = 3.0


@dataclass(frozen=True)
class Objective:
    """A network and all that is particular to training it."""

    title: str
    network: nn.Module
    batch: Callable[[int, slice], tuple[Tensor, ...]]
    """A slice of a step's examples. They depend on the step's number alone."""
    loss: Callable[..., Tensor]
    """Takes the network, then the batch's tensors."""
    settings: Optimisation
    steps: int
    warmup_steps: int
    seed: int
    inputs: int = 1
    """How many of a batch's tensors, from the first, the loss gives to the network."""
    betas: tuple[float, float] = (0.9, 0.999)
    lr_factor: Callable[[nn.Parameter], float] = lambda parameter: 1.0
    validation: Validation | None = None


def fit(
    objective: Objective,
    runtime: Runtime,
    checkpoint_at: Location | None = None,
    loggers: Sequence[Logger] = (),
) -> History:
    """With a place for a checkpoint, it resumes from there, and saves at intervals and on SIGTERM."""
    model = ranks.parallel(runtime.place(objective.network), runtime.device).train()
    optimiser = torch.optim.AdamW(_parameter_groups(objective), betas=objective.betas, fused=True)
    checkpoint = checkpoint_at and Checkpoint(checkpoint_at, objective.network, optimiser)
    start, best = checkpoint.restore() if checkpoint else (Position(), {})
    if runtime.device.type == "cuda" and model is objective.network:  # DDP's hooks would not be replayed.
        model = graphs.recorded(model, objective.batch(0, slice(None))[: objective.inputs], runtime)
    losses, validation = _Losses(objective, start, runtime.device), objective.validation
    selection = BestWeights(objective.network, objective.settings.keep, start.checks, best)
    terminated = threading.Event()
    with on_sigterm(terminated.set):
        for step in progress.track(range(objective.steps), "training", skip=start.step):
            news = losses.add(step, _take_step(objective, step, model, optimiser, runtime))
            if validation and step + 1 in validation.steps:
                # The network itself: a CUDA graph takes only a batch's shape, and DDP would wait for others.
                selection.add(step + 1, validation.measure(objective.network, runtime))
                news = True
            for logger in loggers if news else ():
                logger.log([losses.curve(), *selection.checks.curves])
            stopping = ranks.anyone(terminated.is_set())
            if checkpoint and ranks.rank() == 0 and (stopping or checkpoint.due()):
                checkpoint.save(losses.position(step + 1).replace(checks=selection.checks), selection.weights)
            if stopping:
                ranks.anyone(True)  # Torchrun would kill the first process, mid-save, if another left.
                raise Interrupted(
                    f"{objective.title} was told to stop at step {step + 1}; it will resume from there."
                )
    end = losses.position(objective.steps)
    return History(
        title=objective.title,
        runtime=str(runtime),
        seconds=end.seconds,
        losses=end.losses,
        validation=selection.checks.curves,
        validation_images=len(selection.checks.latest),
        kept_step=selection.settle(objective.steps),
    )


def _take_step(
    objective: Objective, step: int, model: nn.Module, optimiser: torch.optim.Optimizer, runtime: Runtime
) -> Tensor:
    # Mixing and dropout draw on torch's generator. All processes mix alike, then drop out differently.
    _reseed(objective.seed, step)
    batch = objective.batch(step, ranks.share())
    if ranks.count() > 1:
        _reseed(objective.seed, step, 1 + ranks.rank())
    for group in optimiser.param_groups:
        group["lr"] = group["peak_lr"] * lr_share(
            step, objective.steps, objective.warmup_steps, objective.settings.decay
        )
    optimiser.zero_grad()
    with runtime.autocast():
        loss = objective.loss(model, *batch)
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), MAX_GRADIENT_NORM)
    optimiser.step()
    return ranks.total(loss.detach()) / ranks.count()


def _reseed(*key: int) -> None:
    torch.manual_seed(np.random.SeedSequence(key).generate_state(1).item())


class _Losses:
    """The loss curve. Losses stay on the device until a point is due, so that a step needn't wait for it."""

    def __init__(self, objective: Objective, start: Position, device: torch.device) -> None:
        self._task, self._interval = objective, math.ceil(objective.steps / CURVE_POINTS)
        self._started, self._points = time.monotonic() - start.seconds, list(start.losses)
        self._recent = list(torch.tensor(start.recent, device=device))

    def add(self, step: int, loss: Tensor) -> bool:
        """Whether the curve has grown."""
        self._recent.append(loss)
        if len(self._recent) == self._interval or step + 1 == self._task.steps:
            losses = self._finite(step + 1)
            self._points.append((step + 1, sum(losses) / len(losses)))
            self._recent.clear()
        return not self._recent

    def curve(self) -> Curve:
        return Curve(name="loss", points=tuple(self._points))

    def position(self, step: int) -> Position:
        seconds = time.monotonic() - self._started
        return Position(
            step=step, seconds=seconds, losses=tuple(self._points), recent=tuple(self._finite(step))
        )

    def _finite(self, step: int) -> list[float]:
        losses = torch.stack(self._recent).tolist() if self._recent else []
        if not all(map(math.isfinite, losses)):
            raise McsdrError(
                f"The loss of {self._task.title} stopped being finite by step {step}; lower its lr."
            )
        return losses


def lr_share(step: int, steps: int, warmup: int, decay: str) -> float:
    warmup = min(warmup, steps // 2)
    if step < warmup:
        return (step + 1) / warmup
    done = (step - warmup) / (steps - warmup)
    return 1 - done if decay == "poly" else (1 + math.cos(math.pi * done)) / 2


def _parameter_groups(objective: Objective) -> list[dict[str, Any]]:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in objective.network.named_parameters():
        decays = parameter.ndim > 1 and not name.endswith(("pos_embed", "_token"))
        key = (
            objective.settings.lr * objective.lr_factor(parameter),
            objective.settings.weight_decay if decays else 0.0,
        )
        groups.setdefault(key, []).append(parameter)
    return [{"params": group, "peak_lr": lr, "weight_decay": decay} for (lr, decay), group in groups.items()]
