"""What the speed benchmarks share: a clock, and a process for each contender."""

import multiprocessing
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

import torch

T = TypeVar("T")

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def now() -> float:
    torch.get_device_module(DEVICE).synchronize()
    return time.perf_counter()


def seconds(work: Callable[[], object]) -> float:
    started = now()
    work()
    return now() - started


def best_seconds(work: Callable[[], object], patience: float = 2) -> float:
    """Of at least two runs, and more while they are short."""
    times = [seconds(work), seconds(work)]
    while sum(times[1:]) < patience and len(times) < 6:
        times.append(seconds(work))
    return min(times)


def apart(function: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    """The result, and the peak memory in GB. In one process, our allocator settings would help them all."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_peak, function, *arguments).result()


def _with_peak(function: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    result = function(*arguments)
    if DEVICE.type == "cuda":
        return result, torch.cuda.max_memory_reserved() / 1e9
    return result, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def table(head: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)) + "\n"
