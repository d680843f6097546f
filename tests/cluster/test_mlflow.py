"""Against a real MLflow server."""

import getpass
import shutil
import socket
import uuid
from dataclasses import replace

import psutil
import pytest

from mcsdr_core import variables
from mcsdr_core.config.environment import Hardware
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.training.checkpoints import Interrupted
from mcsdr_core.training.history import WEIGHTS, Curve, trainings_of
from mcsdr_core.training.loggers import tracking
from tests.cluster.proxy import proxy
from tests.cluster.servers import BIN, Server, free_ports, wait_until
from tests.support import ROOT
from tests.training.support import hear, validated_jobs

pytestmark = pytest.mark.cluster


class Mlflow(Server):
    def __init__(self, folder):
        (self.port,) = free_ports(1)
        self.uri = f"http://127.0.0.1:{self.port}"
        command = [BIN / "mlflow", "server", "--host=127.0.0.1", f"--port={self.port}", "--workers=1"]
        quiet = {"MLFLOW_DISABLE_TELEMETRY": "true", "DO_NOT_TRACK": "true"}
        quiet |= {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
        super().__init__(folder, "mlflow", [*command, "--backend-store-uri=sqlite:///mlflow.db"], quiet)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        children = psutil.Process(self._process.pid).children(recursive=True)
        super().stop()
        for child in children:
            child.kill()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Mlflow(tmp_path_factory.mktemp("mlflow"))
    try:
        wait_until(running.answers)
        yield running
    finally:
        running.stop()


@pytest.fixture
def client(server, monkeypatch):
    """With `runs`, which lists those of this test's experiment, oldest first."""
    from mlflow import MlflowClient

    client, name = MlflowClient(server.uri), uuid.uuid4().hex
    monkeypatch.setenv(variables.MLFLOW_URI, server.uri)
    monkeypatch.setenv(variables.MLFLOW_EXPERIMENT, name)
    monkeypatch.setattr(tracking, "CLOSING_SECONDS", 60)  # A busy machine is no dead server.

    def runs():
        found = client.get_experiment_by_name(name)
        return client.search_runs([found.experiment_id], order_by=["start_time"]) if found else []

    client.runs = runs
    return client


def points(client, run, name):
    return tuple(sorted((own.step, own.value) for own in client.get_metric_history(run.info.run_id, name)))


def assert_has_the_curves(client, run, history):
    assert history.validation and run.data.metrics["kept step"] == history.kept_step
    assert run.info.status == "FINISHED"
    for curve in history.curves:
        assert points(client, run, curve.name) == curve.points


def test_a_resumed_training_continues_its_run_and_gives_the_same_weights(
    client, phantoms, tmp_path, monkeypatch
):
    jobs = validated_jobs(phantoms, tmp_path / "out", tmp_path, "members.*.steps=40")
    job = jobs.members["convnext"]
    hear(monkeypatch, stop_after=20)
    with pytest.raises(Interrupted):
        jobs.trainer.train(job, tmp_path / "logged")
    assert [run.info.status for run in client.runs()] == ["KILLED"]
    jobs.trainer.train(job, tmp_path / "logged")
    (run,) = client.runs()
    assert_has_the_curves(client, run, trainings_of(tmp_path / "logged")[0])

    hear(monkeypatch)
    monkeypatch.delenv(variables.MLFLOW_URI)
    shutil.rmtree(f"{jobs.trainer.environment.work}/checkpoints")
    jobs.trainer.train(job, tmp_path / "plain")
    assert (tmp_path / "plain" / WEIGHTS).read_bytes() == (tmp_path / "logged" / WEIGHTS).read_bytes()
    assert trainings_of(tmp_path / "plain")[0].workspace == run.data.tags["checkpoint"]


def test_folds_are_told_apart_and_grouped_also_from_workers(client, phantoms, tmp_path):
    jobs = validated_jobs(phantoms, tmp_path / "out", tmp_path, "grader.epochs=1")
    for fold, job in enumerate((jobs.grader, jobs.grader.replace(validation=jobs.grader.data)), 1):
        environment = jobs.trainer.environment.replace(fold=fold, hardware=Hardware(gpus=fold))
        replace(jobs.trainer, environment=environment).train(job, tmp_path / str(fold))
    first, second = client.runs()
    assert (first.info.run_name, second.info.run_name) == ("Grader, fold 1", "Grader, fold 2")
    assert first.data.tags["group"] == second.data.tags["group"] and second.data.params["batch"] == "4"
    assert_has_the_curves(client, second, trainings_of(tmp_path / "2")[0])


def test_no_image_name_or_path_is_sent(server, client, phantoms, tmp_path, monkeypatch):
    jobs, sent = validated_jobs(phantoms, tmp_path / "out", tmp_path, "members.*.steps=20"), []
    job = jobs.members["convnext"]
    monkeypatch.setenv("LOGNAME", "ada-lovelace")
    with proxy(server.port, upward=lambda chunk: sent.append(chunk) or chunk) as uri:
        monkeypatch.setenv(variables.MLFLOW_URI, uri)
        jobs.trainer.train(job, tmp_path / "result")
    traffic, data = b"".join(sent).decode("ascii"), Manifest(job.validation)
    private = [getpass.getuser(), str(tmp_path), str(ROOT), "pytest", "mlflow.source", "git", "artifact"]
    private += [*data.task.lesions, *(sample.image_hash[:12] for sample in data.samples), ".png"]
    assert "validation Dice" in traffic and [word for word in private if word in traffic] == []
    assert set(client.runs()[0].data.tags) == {"training", "group", "checkpoint", "mlflow.runName"}


def test_curves_arrive_while_it_runs_and_an_outage_loses_none(server, client, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    monkeypatch.setattr(tracking, "SEND_SECONDS", 0.1)
    curve, down, dropped = ((1, 0.9), (2, 0.5), (3, 0.4)), [], []
    with proxy(server.port, upward=lambda chunk: dropped.append(chunk) if down else chunk) as uri:
        logger = tracking.MlflowLogger(uri, tracking.RunDescription("Grader", {"checkpoint": "abc"}, {}))
        logger.log([Curve(name="loss", points=curve[:1])])
        (run,) = wait_until(client.runs)
        wait_until(lambda: points(client, run, "loss") == curve[:1])
        down.append(True)
        logger.log([Curve(name="loss", points=curve)])
        wait_until(lambda: len(dropped) > 3)
        down.clear()
        wait_until(lambda: points(client, run, "loss") == curve)
        logger.close(ValueError())
    assert [own.info.status for own in client.runs()] == ["FAILED"]
