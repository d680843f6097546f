import multiprocessing
import os
import random
import signal
import threading
import time

import pytest
from safetensors import safe_open

from mcsdr_core import progress, variables
from mcsdr_core.kubeflow.local.worker import PRELOADED
from mcsdr_core.training.checkpoints import Position
from mcsdr_core.training.history import WEIGHTS, trainings_of
from mcsdr_core.training.workspace import Workspace
from tests.cluster.proxy import proxy
from tests.cluster.servers import wait_until
from tests.training.support import validated_jobs

pytestmark = pytest.mark.cluster

LONGER = ["pretrain.epochs=12", "members.*.steps=300", "grader.epochs=9"]


def run_step(training, result, settings):
    os.environ.update(settings)

    def note_the_first_step(update):
        if update.activity == "training" and update.seconds_left is None:
            result.with_suffix(".first-step").write_text(str(update.done))

    progress.listen(note_the_first_step)
    trainer, job = training
    trainer.train(job, result)


def start(training, result, **settings):
    """A step in a process of its own, as in a pod."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    process = context.Process(target=run_step, args=(training, result, os.environ | settings), daemon=True)
    process.start()
    return process


def finish(training, result, **settings):
    process = start(training, result, **settings)
    process.join(300)
    assert process.exitcode == 0
    return (result / WEIGHTS).read_bytes(), trainings_of(result)[-1].curves


def saved_step(workspace):
    if not workspace.checkpoint.is_file():
        return 0
    with workspace.checkpoint.local() as path, safe_open(path, "pt") as file:
        return Position.model_validate_json(file.metadata()["position"]).step


@pytest.fixture
def prepared(request, bucket, phantoms, tmp_path):
    """A trainer with a job, its empty workspace, and the weights and curves of an undisturbed run."""
    jobs = validated_jobs(phantoms, bucket, tmp_path, *LONGER)
    job = {"MAE": jobs.pretrain, "member": jobs.members["segformer"], "grader": jobs.grader}[
        getattr(request, "param", "grader")
    ]
    undisturbed, workspace = (
        finish((jobs.trainer, job), tmp_path / "undisturbed"),
        Workspace.of(jobs.source.environment.work, job, {}),
    )
    workspace.clear_if_finished()
    return (jobs.trainer, job), workspace, undisturbed


@pytest.mark.parametrize("prepared", ["MAE", "member", "grader"], indirect=True)
def test_sigkill_at_random_moments_changes_no_weight(store, prepared, tmp_path):
    training, workspace, undisturbed = prepared
    often, rng, reached = {variables.CHECKPOINT_INTERVAL: "0.05"}, random.Random(0), [0]
    for _ in range(4):
        process = start(training, tmp_path / "killed", **often)
        wait_until(lambda: saved_step(workspace) > reached[-1])
        time.sleep(rng.uniform(0, 0.2))
        process.kill()
        process.join()
        reached.append(saved_step(workspace))
    assert reached == sorted(set(reached)) and not workspace.history.is_file()

    sent, stalled, killed = [0], threading.Event(), threading.Event()

    def stall_in_the_middle_of_an_upload(chunk):
        sent[0] += len(chunk)
        if sent[0] < 200_000:  # Only a checkpoint is this large, and each is larger.
            return chunk
        stalled.set()
        killed.wait()
        return None

    with proxy(store.port, upward=stall_in_the_middle_of_an_upload) as endpoint:
        process = start(training, tmp_path / "killed", **often, **{variables.ENDPOINT: endpoint})
        assert stalled.wait(60)
        process.kill()
        process.join()
        killed.set()
    assert saved_step(workspace) == reached[-1]
    assert finish(training, tmp_path / "killed") == undisturbed
    assert int((tmp_path / "killed.first-step").read_text()) == reached[-1]  # It resumed, not restarted.


def test_sigterm_saves_at_once_and_the_result_outlives_the_step(prepared, tmp_path):
    training, workspace, undisturbed = prepared
    process = start(training, tmp_path / "first", **{variables.CHECKPOINT_INTERVAL: "1"})
    periodic = wait_until(lambda: saved_step(workspace))
    os.kill(process.pid, signal.SIGTERM)
    process.join(60)
    assert process.exitcode == 1 and saved_step(workspace) > periodic
    assert finish(training, tmp_path / "second") == undisturbed
    # As if KFP had then failed to upload the outputs: the retry trains nothing.
    finish(training, tmp_path / "third")
    assert trainings_of(tmp_path / "third") == trainings_of(tmp_path / "second")


def test_an_outage_of_30_seconds_loses_nothing(store, prepared, tmp_path):
    training, workspace, undisturbed = prepared
    process = start(training, tmp_path / "result", **{variables.CHECKPOINT_INTERVAL: "0.2"})
    wait_until(lambda: saved_step(workspace))
    store.server.stop()
    time.sleep(30)
    waiting = process.is_alive()
    store.server.start()
    process.join(120)
    assert waiting and process.exitcode == 0
    assert (tmp_path / "result" / WEIGHTS).read_bytes() == undisturbed[0]
