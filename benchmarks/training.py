"""The images a second at which each of a recipe's networks trains, in a plain loop and in ours."""

import statistics
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

import torch
from torch import Tensor

from benchmarks import reference
from benchmarks.timing import DEVICE, apart, now, table
from benchmarks.workloads import workloads
from mcsdr_core import progress
from mcsdr_core.models.runtime import detect, never_waiting
from mcsdr_core.training import loop

# Each phase ends after so many steps, or after the step in which so many seconds have passed.
WARM_UP, TIMED = (5, 12.0), (30, 4.0)
if DEVICE.type == "cuda":
    WARM_UP = (5, float("inf"))

_ENDLESS = 100 * loop.CURVE_POINTS  # The loss curve then reads no loss within the timed steps.


class _Timed(Exception):
    """Ends a training that has run for long enough."""


def report(name: str, batch: int | None, compiling: bool) -> str:
    (theirs, their_peak), (ours, our_peak) = apart(_plain, name, batch), apart(_ours, name, batch, False)
    head = [f"`{name}`, images a second", "Reference", "Ours", "Ratio", "Making batches"]
    rows = [
        [key, f"{theirs[key]:.3g}", f"{rate:.3g}", f"{rate / theirs[key]:.2f}", f"{share:.1%}"]
        for key, (rate, share) in ours.items()
    ]
    rows.append(["Peak GB", f"{their_peak:.1f}", f"{our_peak:.1f}", "", ""])
    if compiling:
        compiled, peak = apart(_ours, name, batch, True)
        cells = ["With torch.compile", *(f"{rate:.3g}" for rate, _ in compiled.values()), f"{peak:.1f}"]
        head, *rows = ([*row, cell] for row, cell in zip((head, *rows), cells, strict=True))
    return table(head, rows)


def _plain(name: str, batch: int | None) -> dict[str, float]:
    rates = {}
    for workload in workloads(name, batch):
        objective = workload.objective(reference.stock(workload.built_on(DEVICE)), torch.device("cpu"))
        rates[workload.name] = _rate(
            objective, lambda objective, after: reference.train(objective, DEVICE, after), may_wait=True
        )
    return rates


def _ours(name: str, batch: int | None, compiling: bool) -> dict[str, tuple[float, float]]:
    """Each network's rate, and the share of a step in which the host makes the batch."""
    measured = {}
    for workload in workloads(name, batch):
        objective = workload.objective(workload.built_on(DEVICE), DEVICE)
        making: list[float] = []

        def clocked(
            step: int, share: slice, objective: loop.Objective = objective, making: list[float] = making
        ) -> tuple[Tensor, ...]:
            started, made = time.perf_counter(), objective.batch(step, share)
            making.append(time.perf_counter() - started)
            return made

        if compiling:
            objective.network.compile(dynamic=False)
        rate = _rate(replace(objective, batch=clocked), _fit, may_wait=False)
        measured[workload.name] = rate, statistics.median(making) * rate / objective.settings.batch
    return measured


def _fit(objective: loop.Objective, after_step: Callable[[int], None]) -> None:
    warnings.filterwarnings("error", "Training without a CUDA graph")
    progress.listen(lambda update: after_step(update.done))
    loop.fit(objective, detect().suited_to(objective.network))


def _rate(
    objective: loop.Objective, train: Callable[[loop.Objective, Callable[[int], None]], None], may_wait: bool
) -> float:
    """Unless it may, a timed step that waits for a GPU is an error."""
    phase, started, steps = WARM_UP, now(), 0

    def after_step(done: int) -> None:
        nonlocal phase, started, steps
        steps += done > 0
        if not steps or (steps < phase[0] and time.perf_counter() - started < phase[1]):
            return
        if phase is TIMED:
            raise _Timed
        phase, started, steps = TIMED, now(), 0
        if not may_wait:
            stack.enter_context(never_waiting(DEVICE))

    with ExitStack() as stack, suppress(_Timed):
        train(replace(objective, steps=_ENDLESS), after_step)
    return steps * objective.settings.batch / (now() - started)
