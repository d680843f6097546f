import os
import signal
import threading

import pytest
import torch
from safetensors.torch import load_file

from mcsdr_core import config, variables
from mcsdr_core.errors import McsdrError
from mcsdr_core.training import worker, workspace
from mcsdr_core.training.history import WEIGHTS, trainings_of
from mcsdr_core.training.workspace import Attempt, Workspace
from tests.cluster.servers import wait_until
from tests.cluster.test_preemption import finish, saved_step, start
from tests.support import mcsdr, tiny_jobs
from tests.training.support import validated_jobs

pytestmark = pytest.mark.cluster

# MAE has no batch statistics and no dropout; nor has this grader, which also mixes across the batch.
WITHOUT_BATCH_STATISTICS = [
    "pretrain.epochs=0.5",
    "grader.epochs=1",
    "grader.network={name: convnext_atto, weights: null, options: {dims: [8, 8, 8, 8]}}",
    "grader.dropout=0",
    "grader.mixed=1",
]


def assert_same_training(one, other):
    for own, others in zip(trainings_of(one)[-1].curves, trainings_of(other)[-1].curves, strict=True):
        assert torch.tensor(others.points).allclose(torch.tensor(own.points), atol=1e-4)
    torch.testing.assert_close(load_file(other / WEIGHTS), load_file(one / WEIGHTS), atol=2e-4, rtol=0)


@pytest.mark.parametrize("kind", ["pretrain", "grader"])
def test_two_processes_match_one_at_the_same_global_batch(kind, bucket, phantoms, tmp_path):
    for gpus in (1, 2):
        jobs = validated_jobs(phantoms, bucket / str(gpus), tmp_path, *WITHOUT_BATCH_STATISTICS, gpus=gpus)
        jobs.trainer.train(getattr(jobs, kind), tmp_path / str(gpus))
    assert_same_training(tmp_path / "1", tmp_path / "2")
    assert bool(trainings_of(tmp_path / "2")[-1].validation) == (kind == "grader")


def dice_gradient(rank, world, meeting, result):
    from mcsdr_core.training import ranks, segmentation

    torch.manual_seed(0)
    network, images, targets = (
        torch.nn.Conv2d(1, 4, 1),
        torch.rand(4, 1, 8, 8),
        torch.randint(2, (4, 4, 8, 8)),
    )
    targets[0, :, :6], targets[1] = segmentation.UNKNOWN, 0  # So that the shares weigh differently.
    if world > 1:
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        torch.distributed.init_process_group(
            "gloo", init_method=meeting.as_uri(), rank=rank, world_size=world
        )
    model = ranks.parallel(network, torch.device("cpu"))
    segmentation.loss(
        model(images[ranks.share()]), targets[ranks.share()], config.load("cpu").members["convnext"]
    ).backward()
    result[rank] = network.weight.grad.flatten()


def test_the_segmentation_loss_spans_the_global_batch(tmp_path):
    alone, together = torch.zeros(1, 4), torch.zeros(2, 4).share_memory_()
    dice_gradient(0, 1, None, alone)
    torch.multiprocessing.spawn(dice_gradient, args=(2, tmp_path / "meeting", together), nprocs=2)
    assert alone.abs().min() > 1e-4 and together.allclose(alone, atol=1e-6)


def test_sigterm_stops_all_processes_at_one_step_and_they_resume(bucket, phantoms, tmp_path):
    jobs = validated_jobs(phantoms, bucket, tmp_path, "members.*.batch=4", "members.*.steps=250", gpus=2)
    training = jobs.trainer, jobs.members["convnext"]
    space, undisturbed = (
        Workspace.of(jobs.source.environment.work, training[1], {}),
        finish(training, tmp_path / "undisturbed"),
    )
    space.clear_if_finished()
    process = start(training, tmp_path / "result", **{variables.CHECKPOINT_INTERVAL: "1"})
    periodic = wait_until(lambda: saved_step(space))
    os.kill(process.pid, signal.SIGTERM)
    process.join(90)
    (error,) = [name for name in space.root.files() if name.endswith("error.txt")]
    assert saved_step(space) > periodic and b"told to stop" in (space.root / error).read()
    assert finish(training, tmp_path / "result") == undisturbed


def test_a_workers_failure_is_the_steps_message(bucket, phantoms, tmp_path):
    jobs = tiny_jobs(phantoms, bucket, tmp_path, "grader.network.weights=/absent", gpus=2)
    with pytest.raises(McsdrError, match="'/absent' are no folder here"):
        jobs.trainer.train(jobs.grader, tmp_path / "result")


def test_a_batch_that_cannot_be_shared_is_refused_in_the_first_step(phantoms, tmp_path):
    output = mcsdr("run", phantoms, "--recipe", "demo", "--gpus", 3, "--out", tmp_path, fails=True)
    assert "multiple of the 3 training processes" in output and "members.vit.batch is 8" in output


def test_workers_stop_once_their_step_no_longer_renews_its_lease(bucket, monkeypatch):
    space, stopped = Attempt(Workspace(bucket), "test"), threading.Event()
    monkeypatch.setattr(os, "kill", lambda pid, number: number == signal.SIGTERM and stopped.set())
    space.renew_lease()
    threading.Thread(target=worker.stop_when_abandoned, args=(space, 0.05), daemon=True).start()
    assert not stopped.wait(0.5)
    monkeypatch.setattr(workspace, "LEASE_SECONDS", 0)
    space.renew_lease()
    assert stopped.wait(30)
