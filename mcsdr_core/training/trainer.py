"""Runs a job: in this process, over this machine's GPUs, or over several nodes."""

import os
import subprocess
import sys
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core.config.environment import Environment, Hardware
from mcsdr_core.errors import McsdrError
from mcsdr_core.signals import on_sigterm
from mcsdr_core.training import worker
from mcsdr_core.training.history import HISTORY, WEIGHTS, History, Trainings, trainings_of
from mcsdr_core.training.jobs import AnyJob
from mcsdr_core.training.rounds import LABELS
from mcsdr_core.training.workspace import Attempt, Request, Workspace

OnNodes = Callable[[str, Hardware, Sequence[str], Callable[[str], None], Callable[[], None]], str]
"""Runs a named command on each node, relays its output, says that it is alive, and tells how it ended."""


@dataclass(frozen=True)
class Trainer:
    environment: Environment
    on_nodes: OnNodes

    def train(
        self, job: AnyJob, result: Path, parent: Path | None = None, labels: Path | None = None
    ) -> None:
        """Writes weights and history into `result`. `parent` is the result of the training that it continues.

        KFP stores a step's outputs only after it ends, so the workspace keeps them until publishing.
        """
        inputs = {name: folder / name for name, folder in ((WEIGHTS, parent), (LABELS, labels)) if folder}
        workspace = Workspace.of(self.environment.work, job, inputs)
        if not workspace.weights.is_file():
            workspace.history.remove()  # It would say that the lost weights are there.
        if not workspace.history.is_file():
            if self.environment.hardware.processes == 1:
                worker.train(job, inputs, workspace, self.environment.fold)
            else:
                self._delegate(job, inputs, workspace)
        workspace.weights.get(result / WEIGHTS)
        history = History.model_validate_json(workspace.history.read())
        Trainings(trainings=(*(trainings_of(parent) if parent else ()), history)).save(result / HISTORY)

    def _delegate(self, job: AnyJob, inputs: dict[str, Path], workspace: Workspace) -> None:
        """Workers get everything through the store, since on other nodes they run without KFP's launcher."""
        # Each attempt has its own name, so overlapping runs and retries leave each other's workers alone.
        attempt, hardware = Attempt(workspace, f"mcsdr-{uuid.uuid4().hex[:12]}"), self.environment.hardware
        for name, path in inputs.items():
            attempt.input(name).put(path)
        request = Request(job=job, inputs=tuple(inputs), nodes=hardware.nodes, fold=self.environment.fold)
        attempt.request.write(request.model_dump_json().encode())
        program = ["-m", worker.__name__, str(workspace.root), attempt.name]
        if hardware.nodes == 1:
            ending = _torchrun(hardware.processes_per_node, program)
        else:
            ending = self.on_nodes(
                attempt.name, hardware, ["torchrun", *program], worker.relay, attempt.renew_lease
            )
        if not workspace.history.is_file():
            cause = attempt.error.read().decode() if attempt.error.is_file() else ""
            raise McsdrError(*f"{cause} ({ending})".strip().split("\n"))


def _torchrun(processes: int, program: list[str]) -> str:
    command = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    loopback = "lo" if sys.platform == "linux" else "lo0"
    torchrun = subprocess.Popen(
        [*command, f"--nproc-per-node={processes}", *program],
        env={"GLOO_SOCKET_IFNAME": loopback, "NCCL_SOCKET_IFNAME": loopback} | dict(os.environ),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    with torchrun, on_sigterm(torchrun.terminate):
        try:
            for line in torchrun.stdout or ():
                worker.relay(line)
        except BaseException:
            torchrun.terminate()
            raise
    return f"torchrun ended with exit code {torchrun.returncode}"
