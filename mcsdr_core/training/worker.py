"""One process of a training. Under torchrun: python -m mcsdr_core.training.worker WORKSPACE ATTEMPT."""

import json
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import torch

from mcsdr_core import progress
from mcsdr_core.data import scratch
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import runtime
from mcsdr_core.models.weights import save_weights
from mcsdr_core.storage import locate
from mcsdr_core.training import loggers, loop, objectives, ranks
from mcsdr_core.training.history import History
from mcsdr_core.training.jobs import AnyJob
from mcsdr_core.training.loggers.interface import Logger
from mcsdr_core.training.workspace import LEASE_SECONDS, Attempt, Request, Workspace

PROGRESS_PREFIX = "mcsdr progress "
_PROGRESS_SECONDS = 2


def train(job: AnyJob, inputs: Mapping[str, Path], workspace: Workspace, fold: int | None) -> None:
    objective, kept = objectives.prepare(job, inputs, runtime.detect().device)
    watching = loggers.watching(job, objective.title, workspace.key, fold)
    outcome: History | BaseException
    try:
        outcome = history = _fit(job, objective, workspace, watching)
        if ranks.rank() == 0:
            _store(kept, history, workspace)
    except BaseException as error:
        outcome = error
        raise
    finally:
        for logger in watching:
            logger.close(outcome)


def _fit(job: AnyJob, objective: loop.Objective, workspace: Workspace, watching: Sequence[Logger]) -> History:
    try:
        return loop.fit(
            objective,
            runtime.detect().suited_to(objective.network, job.setup.precision),
            workspace.checkpoint,
            watching,
        )
    except torch.OutOfMemoryError as error:
        # Splitting the batch would change the batch norms and the Dice loss.
        raise McsdrError(
            f"{objective.title} doesn't fit the GPU's memory with a batch of {objective.settings.batch}. "
            "Share the batch among more GPUs, or lower it in the recipe."
        ) from error


def _store(kept: torch.nn.Module, history: History, workspace: Workspace) -> None:
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as folder:
        with scratch.writing():
            save_weights(kept, Path(folder, "weights"))
        workspace.weights.put(Path(folder, "weights"))
    workspace.history.write(history.replace(workspace=workspace.key).model_dump_json().encode())
    workspace.checkpoint.remove()


def relay(line: str) -> None:
    """In the step that launched the workers: passes on a line of their output."""
    _, marked, update = line.partition(PROGRESS_PREFIX)
    if marked:
        with suppress(ValueError):  # Another process wrote into the line.
            progress.report(progress.Update(*json.loads(update)))
    else:
        print(line.rstrip("\n"), flush=True)


def main(attempt: Attempt) -> None:
    if attempt.lease_expired():
        return  # As a success, or Kubernetes would restart the container.
    attempt.error.remove()  # It may be from before such a restart.
    request = Request.model_validate_json(attempt.request.read())
    try:
        with ranks.joined(), ExitStack() as stack:
            progress.listen(progress.throttled(_print_progress, _PROGRESS_SECONDS))
            if request.nodes > 1 and ranks.rank() == 0:
                threading.Thread(target=stop_when_abandoned, args=(attempt,), daemon=True).start()
            inputs = {name: stack.enter_context(attempt.input(name).local()) for name in request.inputs}
            train(request.job, inputs, attempt.workspace, request.fold)
    except Exception as error:
        if not attempt.error.is_file():  # The first to fail has the cause; the others only lost it.
            attempt.error.write(str(error if isinstance(error, McsdrError) else repr(error)).encode())
        raise


def stop_when_abandoned(attempt: Attempt, poll_seconds: float = LEASE_SECONDS / 10) -> None:
    """KFP may kill a cancelled step before it deletes its TrainJob, which would then hold GPUs for days."""
    while True:
        time.sleep(poll_seconds)
        with suppress(McsdrError):
            if attempt.lease_expired():
                os.kill(os.getpid(), signal.SIGTERM)
                return


def _print_progress(update: progress.Update) -> None:
    if ranks.rank() == 0:
        print(PROGRESS_PREFIX + json.dumps(update), flush=True)


if __name__ == "__main__":
    main(Attempt(Workspace(locate(sys.argv[1])), sys.argv[2]))
