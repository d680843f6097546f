"""Executes a compiled pipeline with kfp.local, which walks the graph and passes artifacts.

The cache and the launch of a task are ours. The stock launcher runs two trainings on one device at once,
carries on after a failure, prints raw logs, and rewrites "python3" inside users' paths.
"""

import builtins
import functools
import multiprocessing
import os
import re
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from importlib.machinery import ModuleSpec
from multiprocessing.context import ForkServerContext
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow import compiled
from mcsdr_core.kubeflow.local import worker
from mcsdr_core.kubeflow.local.display import Display
from mcsdr_core.signals import on_sigterm
from mcsdr_core.storage import Folder
from mcsdr_core.storage.locks import exclusively
from mcsdr_core.workflow.artifacts import INGESTED, Ingested


def run(pipeline: str, arguments: Mapping[str, str], work: Path, display: Display) -> int:
    """Runs compiled/<pipeline>.yaml, and counts its tasks. Their artifacts and logs go under `work`."""
    from kfp import components, local
    from kfp.local import cache, subprocess_task_handler
    from kfp.local.orchestrator import task_executor

    from mcsdr_core.kubeflow.local.cache import Cache

    (work / "logs").mkdir(parents=True, exist_ok=True)
    tasks = _Tasks(task_executor.execute_single_task, work / "logs", display)
    with (
        exclusively(Folder(work)),
        on_sigterm(tasks.stop),
        (work / "logs" / "kfp.log").open("w", encoding="utf-8") as log,
        redirect_stdout(log),
        warnings.catch_warnings(action="ignore"),  # That Kubernetes settings have no effect here.
        _replaced(builtins, "print", print),  # kfp.local can leave its own in place.
        _replaced(cache, "get_local_cache", lambda: Cache(work)),
        _replaced(task_executor, "execute_single_task", tasks.execute),
        _replaced(subprocess_task_handler, "SubprocessTaskHandler", tasks.handler),
    ):
        local.init(local.SubprocessRunner(use_venv=False), pipeline_root=str(work / "artifacts"))
        try:
            components.load_component_from_file(str(compiled.path(pipeline)))(**arguments)
        except RuntimeError:
            if tasks.failure is None:
                raise
            raise McsdrError(*tasks.failure.split("\n")) from None
    return tasks.count


@contextmanager
def _replaced(owner: object, name: str, ours: object) -> Iterator[None]:
    theirs = getattr(owner, name)
    setattr(owner, name, ours)
    try:
        yield
    finally:
        setattr(owner, name, theirs)


class _Tasks:
    """Takes kfp.local's tasks one at a time, and none after a failure."""

    def __init__(self, execute: Any, logs: Path, display: Display) -> None:
        self.failure: str | None = None
        self._execute, self._logs, self._display = execute, logs, display
        self._turn = threading.Lock()
        self._title, self._launched, self.count = "", False, 0
        self._folds: Sequence[str] = ()
        self._process: BaseProcess | None = None

    def stop(self) -> None:
        """A training saves its checkpoint before it ends."""
        self.failure = "The run was stopped. The same command resumes it."
        if self._process:
            self._process.terminate()

    def execute(self, *, task_spec: Any, io_store: Any, **rest: Any) -> Any:
        from kfp.local.status import Status

        with self._turn:
            if self.failure:
                return {}, Status.FAILURE
            # These only place the task's pod. Left in, they would needlessly be part of its cache key.
            for name in [
                name for name in task_spec.inputs.parameters if name.startswith("pipelinechannel--")
            ]:
                del task_spec.inputs.parameters[name]
            self.count += 1
            self._title, self._launched = _title(task_spec, io_store, self._folds), False
            # A cluster retries lost pods. Here a second try would only fail in the same way.
            task_spec.ClearField("retry_policy")
            started = time.monotonic()
            outputs, status = self._execute(task_spec=task_spec, io_store=io_store, **rest)
            if self._title and not self.failure:
                self._report(outputs, time.monotonic() - started)
            return outputs, status

    def _report(self, outputs: Mapping[str, Any], seconds: float) -> None:
        facts = {
            key: value for own in outputs.values() for key, value in getattr(own, "metadata", {}).items()
        }
        done = f"done in {progress.clock(seconds)}" if self._launched else "reused"
        self._display.say(self._title, "skipped" if "skipped" in facts else done)
        if "plan" in facts:
            # Warnings name files, so they are kept out of KFP's metadata.
            source = Ingested.load(Path(outputs["ingested"].path, INGESTED))
            self._folds = source.cross_validation.folds if source.cross_validation else ()
            for line in (*source.summary.warnings, *source.plan):
                self._display.note(line)

    def handler(self, *, full_command: list[str], env_vars: dict[str, str], **_: Any) -> Any:
        return SimpleNamespace(run=lambda: self._launch(full_command, env_vars))

    def _launch(self, command: list[str], variables: dict[str, str]) -> Any:
        from kfp.local.status import Status

        self._launched = True
        try:
            if self._title:
                with self._display.step(self._title) as listener:
                    self._fork(command, variables, listener)
            else:
                self._fork(command, variables, lambda update: None)
        except McsdrError as error:
            self.failure = self.failure or f"{self._title or 'A step'} failed. {error}"
            return Status.FAILURE
        return Status.SUCCESS

    def _fork(self, command: list[str], variables: dict[str, str], listener: progress.Listener) -> None:
        _shell, _flags, _script, source, *arguments = command
        log = self._logs / f"{re.sub(r'[^A-Za-z0-9]+', '-', self._title or 'routing').lower()}.log"
        # The first step needs no torch, and may find that there is nothing else to do.
        alone = self.count == 1 and not _forkserver.cache_info().currsize
        context = multiprocessing.get_context("spawn") if alone else _forkserver()
        events, sender = context.Pipe(duplex=False)
        message = None
        # Ours to remove, since a task that is killed can't, and a forked one runs no exit handlers.
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch, events:
            environment = os.environ | variables | {"TMPDIR": scratch}
            process = context.Process(
                target=worker.execute, args=(source, arguments, environment, log, sender)
            )
            _start(process)
            self._process = process
            sender.close()
            try:
                with suppress(EOFError):
                    while True:
                        if isinstance(event := events.recv(), str):
                            message = event
                        else:
                            listener(event)
            finally:
                process.join()
        if process.exitcode:
            cause = "was killed, most likely for lack of memory" if process.exitcode == -9 else "ended early"
            raise McsdrError(
                *(message or f"Its process {cause} (exit code {process.exitcode}). See {log}").split("\n")
            )


def _start(process: BaseProcess) -> None:
    """Without the caller's script, which multiprocessing would run again unless its name is `__main__`."""
    main = sys.modules["__main__"]
    vars(main).setdefault("__spec__", None)  # IPython's %run and pdb leave it out.
    with _replaced(main, "__spec__", ModuleSpec("__main__", None)):
        process.start()


@functools.cache
def _forkserver() -> ForkServerContext:
    # Asking NVML leaves CUDA untouched, which a process must be if its forks are to use the GPU.
    os.environ.setdefault("PYTORCH_NVML_BASED_CUDA_CHECK", "1")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(worker.PRELOADED)
    return context


def _title(task_spec: Any, io_store: Any, folds: Sequence[str]) -> str:
    """The name that the KFP UI shows, with the member's. Empty for tasks that only route the others."""
    from kfp.local.orchestrator.orchestrator_utils import OrchestratorUtils

    if task_spec.component_ref.name.startswith(
        ("comp-list-members", "comp-open-fold", "comp-another-round", "comp-ship-grader")
    ):
        return ""
    member = OrchestratorUtils.make_task_arguments(task_spec.inputs, io_store).get("name")
    title = task_spec.task_info.name if member is None else member and f"{task_spec.task_info.name} {member}"
    with suppress(ValueError):  # Outside the folds' loop there is no such input.
        number = int(io_store.get_parent_input("pipelinechannel--folds-loop-item"))
        title = title and f"Fold {folds[number - 1]}: {title}"
    return title
