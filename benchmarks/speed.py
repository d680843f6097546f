"""Times each network of some recipes against the reference, and checks a GPU's results against the CPU's.

    python -m benchmarks.speed default paper-v2

It uses the GPU if there is one, and needs neither kfp nor a download. It exits non-zero if a check fails.
"""

import copy
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from benchmarks import reference
from benchmarks.workloads import Workload, workloads
from mcsdr_core import progress
from mcsdr_core.inference import terms
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.runtime import Runtime, detect
from mcsdr_core.training import loop

WARM_UP_STEPS, TIMED_STEPS = 4, 12
# Of an output's or a loss's own size. bf16 keeps eight bits, and its errors add up over the layers.
TOLERANCE = 0.1

_ENDLESS = 100 * loop.CURVE_POINTS  # The loss curve then reads no loss within the timed steps.
CPU = Runtime(torch.device("cpu"), bf16=False)


class _Timed(Exception):
    """Ends a training that has run for long enough."""


def step_seconds(train: Callable[[Callable[[int], None]], object], on: Runtime, may_wait: bool) -> float:
    """Making the batch included. Unless it may, a timed step that waits for a GPU is an error."""
    marks = []

    def after_step(done: int) -> None:
        if done in (WARM_UP_STEPS, WARM_UP_STEPS + TIMED_STEPS):
            _forbid_waiting(on, False)
            torch.get_device_module(on.device).synchronize()
            marks.append(time.perf_counter())
            if len(marks) == 2:
                raise _Timed
            _forbid_waiting(on, not may_wait)

    with suppress(_Timed):
        train(after_step)
    return (marks[1] - marks[0]) / TIMED_STEPS


def fit(task: loop.Task, on: Runtime, after_step: Callable[[int], None]) -> None:
    progress.listen(lambda update: after_step(update.done))
    loop.fit(replace(task, steps=_ENDLESS), on)


def image_seconds(predict: Callable[[], object]) -> float:
    predict()
    started = time.perf_counter()
    predict()
    return time.perf_counter() - started


@torch.inference_mode()
def output_error(workload: Workload, on: Runtime) -> float:
    """On one example, as a share of how much the CPU's output varies."""
    task = workload.task(CPU.device)
    inputs = task.batch(0, slice(1))[
        : 1 + isinstance(task.network, MaskedAutoencoder)
    ]  # It takes its mask too.
    expected = copy.deepcopy(task.network).cpu().eval()(*inputs)
    with on.autocast():
        found = task.network.eval()(*(tensor.to(on.device) for tensor in inputs)).cpu()
    return ((found - expected).norm() / _varying_part(expected).norm()).item()


def training_error(workload: Workload, on: Runtime) -> float:
    """The largest relative gap between the losses of two short trainings from one start."""
    curves = []
    for runtime in (CPU, on):
        task = workload.task(runtime.device)
        curves.append(loop.fit(replace(task, network=copy.deepcopy(task.network), steps=20), runtime).losses)
    expected, found = np.array(curves)[..., 1]
    return float(np.abs(found / expected - 1).max())


def measure(workload: Workload, on: Runtime) -> tuple[str, float]:
    """A row of the table, and the error against the CPU."""
    task, plain = workload.task(on.device), workload.task(CPU.device)
    plain, on = (
        replace(plain, network=copy.deepcopy(plain.network), steps=_ENDLESS),
        on.suited_to(task.network),
    )
    cells = [task.title]
    cells += _ratio(
        step_seconds(lambda after: reference.train(plain, on.device, after), on, may_wait=True),
        step_seconds(lambda after: fit(task, on, after), on, may_wait=False),
    )
    if (member := workload.member) and workload.terms:
        ours, theirs, image = task.network.eval(), plain.network.eval(), workload.image
        cells += _ratio(
            image_seconds(lambda: reference.predict(theirs, member, workload.terms, image.to(on.device))),
            image_seconds(
                lambda: [terms.vote(ours, member, t, workload.fusion, image, on) for t in workload.terms]
            ),
        )
    else:
        cells += ["", ""]
    error = output_error(workload, on)
    return f"| {' | '.join(cells)} | {error:.3f} |", error


def _ratio(theirs: float, ours: float) -> list[str]:
    return [f"{1000 * theirs:.0f} / {1000 * ours:.0f}", f"{theirs / ours:.1f}×"]


def _varying_part(output: Tensor) -> Tensor:
    """A segmenter's logits are mostly the constant that favours the background."""
    return output - output.mean((2, 3), keepdim=True) if output.ndim == 4 else output


def _forbid_waiting(on: Runtime, forbidden: bool) -> None:
    if on.device.type == "cuda":
        torch.cuda.set_sync_debug_mode("error" if forbidden else "default")


def main() -> int:
    on, errors = detect(), []
    print(f"{on}. Times in ms, reference / ours.\n| Network | Step | Ratio | Image | Ratio | Error |")
    for name in sys.argv[1:]:
        for workload in workloads(name):
            row, error = measure(workload, on)
            print(f"| `{name}`{row[1:]}", flush=True)
            errors.append(error)
    progress.listen(lambda _: None)
    # Not the grader, whose dropout draws other numbers on a GPU.
    gaps = [training_error(workload, on) for workload in list(workloads("demo"))[:-1]]
    print(f"Over 20 steps, the demo's losses differ from the CPU's by at most {max(gaps):.1%}.")
    return not all(error <= TOLERANCE for error in errors + gaps)


if __name__ == "__main__":
    sys.exit(main())
