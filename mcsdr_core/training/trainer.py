"""Stages 2, 3, 5 and the retraining of 6: the steps that train a network, on one GPU or on many."""

import os
import subprocess
import sys
import uuid
from pathlib import Path

from mcsdr_core.errors import McsdrError
from mcsdr_core.signals import on_sigterm
from mcsdr_core.training import worker
from mcsdr_core.training.history import HISTORY, WEIGHTS, History, Lineage, trainings_of
from mcsdr_core.training.jobs import AnyTrainingJob, GraderJob, MemberJob, PretrainJob, RetrainJob
from mcsdr_core.training.workspace import Attempt, Request, Workspace
from mcsdr_core.workflow.artifacts import JOB, LABELS


def pretrain(job: PretrainJob, encoder: Path) -> None:
    """MAE on the grading task's training images. The decoder is dropped."""
    train(job, encoder)


def train_member(job: MemberJob, encoder: Path | None, member: Path) -> None:
    _continue(job, member, encoder)
    job.save(member / JOB)


def train_grader(job: GraderJob, grader: Path) -> None:
    train(job, grader)


def retrain_grader(job: RetrainJob, previous: Path, labels: Path, grader: Path) -> None:
    """From the previous round's weights, on the true grades and the pseudo-labels together."""
    _continue(job, grader, previous, labels)


def train(job: AnyTrainingJob, result: Path, start: Path | None = None, labels: Path | None = None) -> None:
    """KFP stores a step's outputs only after it ends, so the workspace keeps them until the run publishes."""
    inputs = {name: path for name, path in ((WEIGHTS, start), (LABELS, labels)) if path}
    workspace = Workspace.of(job, inputs)
    if not workspace.history.is_file():
        if job.hardware.processes == 1:
            worker.train(job, inputs, workspace)
        else:
            _delegate(job, inputs, workspace)
    workspace.weights.get(result / WEIGHTS)
    history = History.model_validate_json(workspace.history.read())
    Lineage(trainings=(history,)).save(result / HISTORY)


def _continue(job: AnyTrainingJob, result: Path, parent: Path | None, labels: Path | None = None) -> None:
    """From a parent's weights, and with its history."""
    train(job, result, parent and parent / WEIGHTS, labels)
    if parent:
        Lineage(trainings=trainings_of(parent) + trainings_of(result)).save(result / HISTORY)


def _delegate(job: AnyTrainingJob, inputs: dict[str, Path], workspace: Workspace) -> None:
    """Workers get everything through the store, since on other nodes they run without KFP's launcher."""
    # Each attempt has its own name, so that overlapping runs and retries leave each other's workers alone.
    attempt = Attempt(workspace, f"mcsdr-{uuid.uuid4().hex[:12]}")
    for name, path in inputs.items():
        attempt.input(name).put(path)
    attempt.request.write(Request(job=job, inputs=tuple(inputs)).model_dump_json().encode())
    program = ["-m", worker.__name__, str(workspace.root), attempt.name]
    if job.hardware.nodes == 1:
        ending = _torchrun(job.hardware.processes_per_node, program)
    else:
        from mcsdr_core.kubeflow import trainjob

        ending = trainjob.run(
            attempt.name, job.hardware, ["torchrun", *program], worker.relay, attempt.renew_lease
        )
    if not workspace.history.is_file():
        cause = attempt.error.read().decode() if attempt.error.is_file() else ""
        raise McsdrError(f"{cause} ({ending})".strip())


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
