"""A training's curves and settings in MLflow. A thread sends them, so the training waits for no server."""

import json
import os
import re
import threading
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from mcsdr_core import progress, variables
from mcsdr_core.records import sha256
from mcsdr_core.training.checkpoints import Interrupted
from mcsdr_core.training.history import Curve, History
from mcsdr_core.training.jobs import AnyJob

SEND_SECONDS, CLOSING_SECONDS, SILENCE_SECONDS = 2.0, 3.0, 30.0


class RunDescription(NamedTuple):
    """All that MLflow is told, apart from the curves."""

    name: str
    tags: dict[str, str]
    params: dict[str, str]


def described(job: AnyJob, title: str, key: str, fold: int | None) -> RunDescription:
    # The nested settings stay here: they hold the paths of weights and the names of folders.
    settings = dict(job.spec) | {"seed": job.setup.seed, "precision": job.setup.precision}
    params = {name: str(value) for name, value in settings.items() if isinstance(value, str | int | float)}
    alike = json.dumps([title, job.spec.model_dump(), job.setup.model_dump()], sort_keys=True)
    tags = {"training": title, "group": f"{title} {sha256(alike.encode())[:8]}", "checkpoint": key}
    if fold is None:
        return RunDescription(title, tags, params)
    return RunDescription(f"{title}, fold {fold}", tags | {"fold": str(fold)}, params)


class MlflowLogger:
    def __init__(self, uri: str, description: RunDescription) -> None:
        self._run = _TrackedRun(uri, description)
        self._curves: Sequence[Curve] = ()
        self._ending: str | None = None
        self._closed, self._delivered, self._given_up = threading.Event(), False, False
        self._answered, self._trouble, self._warned = time.monotonic(), "it doesn't answer", False
        self._thread = threading.Thread(target=self._keep_sending, daemon=True)
        self._thread.start()

    def log(self, curves: Sequence[Curve]) -> None:
        self._curves = curves
        if not self._warned and time.monotonic() - self._answered > SILENCE_SECONDS:
            self._warned = True
            progress.announce(f"MLflow gets no curves for now ({self._trouble}). The training goes on.")

    def close(self, outcome: History | BaseException) -> None:
        if isinstance(outcome, History):
            kept = Curve(name="kept step", points=((outcome.steps, outcome.kept_step or outcome.steps),))
            self._curves, self._ending = (*outcome.curves, kept), "FINISHED"
        else:
            self._ending = "KILLED" if isinstance(outcome, Interrupted | KeyboardInterrupt) else "FAILED"
        self._closed.set()
        self._thread.join(CLOSING_SECONDS)
        if not self._delivered:
            self._given_up = True
            progress.announce(f"MLflow lacks some curves ({self._trouble}). The run's report has them all.")

    def _keep_sending(self) -> None:
        while not self._given_up:
            ending = self._ending  # Read first: once it is set, the curves are whole.
            try:
                self._run.send(self._curves, ending)
            except Exception as error:
                self._trouble = re.sub(r"//\S*@", "//", str(error))[:200]  # Less a password in the URI.
            else:
                self._answered, self._trouble = time.monotonic(), "it doesn't answer"
                self._delivered = bool(ending)
            if ending:
                return
            self._closed.wait(SEND_SECONDS)


class _TrackedRun:
    """Through MlflowClient. `mlflow.start_run` would add the user's name, the program's path and git's."""

    def __init__(self, uri: str, description: RunDescription) -> None:
        import mlflow

        self._mlflow, self._uri, self._description = mlflow, uri, description
        self._client: Any = None
        self._id: str | None = None
        self._sent: dict[str, int] = {}
        """The last step of each curve that the server has."""

    def send(self, curves: Sequence[Curve], ending: str | None) -> None:
        # Forgotten until all is well, since a request that failed may yet have arrived.
        run, self._id = self._id, None
        run, now = run or self._open(), round(time.time() * 1000)
        news = [
            self._mlflow.entities.Metric(curve.name, value, now, step)
            for curve in curves
            for step, value in curve.points
            if step > self._sent.get(curve.name, 0)
        ]
        if news:
            self._client.log_batch(run, news, synchronous=True)
        self._sent |= {metric.key: metric.step for metric in news}
        if ending:
            self._client.set_terminated(run, ending)
        self._id = run

    def _open(self) -> str:
        """The unfinished run of the same training, or a new one."""
        client = self._client = self._mlflow.MlflowClient(self._uri)
        name, tags, params = self._description
        title = os.environ.get(variables.MLFLOW_EXPERIMENT) or "mcsdr"
        found = client.get_experiment_by_name(title)
        experiment = found.experiment_id if found else client.create_experiment(title)
        unfinished = f"tags.checkpoint = '{tags['checkpoint']}' and attributes.status != 'FINISHED'"
        earlier = client.search_runs([experiment], unfinished, max_results=1)
        run = earlier[0] if earlier else client.create_run(experiment, tags=tags, run_name=name)
        if earlier:
            client.update_run(run.info.run_id, "RUNNING")
        settings = [self._mlflow.entities.Param(*pair) for pair in params.items()]
        client.log_batch(run.info.run_id, params=settings, synchronous=True)
        self._sent = {
            key: max(metric.step for metric in client.get_metric_history(run.info.run_id, key))
            for key in run.data.metrics
        }
        return run.info.run_id
