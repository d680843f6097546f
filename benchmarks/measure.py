"""Runs a command and prints its wall time and the peak memory of all its processes together.

    python benchmarks/measure.py mcsdr demo

`time` would miss the pipeline's steps, which are not the command's own children.
"""

import subprocess
import sys
import time
from contextlib import suppress

import psutil

POLL_SECONDS = 0.25


def resident_bytes(root: psutil.Process) -> int:
    """Pages that processes share count once for each, so this errs on the high side."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (root, *root.children(recursive=True)):
            total += process.memory_info().rss
    return total


def measure(arguments: list[str], quietly: bool = False) -> tuple[int, float, float]:
    """The exit code, the seconds, and the peak in GB."""
    started, peak, sink = time.monotonic(), 0, subprocess.DEVNULL if quietly else None
    with subprocess.Popen(arguments, stdout=sink, stderr=sink) as command:
        root = psutil.Process(command.pid)
        while command.poll() is None:
            peak = max(peak, resident_bytes(root))
            with suppress(subprocess.TimeoutExpired):
                command.wait(POLL_SECONDS)
    return command.returncode, time.monotonic() - started, peak / 1e9


if __name__ == "__main__":
    code, seconds, peak = measure(sys.argv[1:])
    print(f"wall time {seconds:.1f} s, peak memory {peak:.2f} GB")
    sys.exit(code)
