"""Examples wait on disk, in files that nobody else can read and that never outlive the process."""

import gc
import os
import resource
import sys
import tempfile
from contextlib import contextmanager

import numpy as np
import psutil
import pytest
import torch

from benchmarks.memory import repeated
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import initial
from mcsdr_core.models.weights import save_weights
from mcsdr_core.storage import Folder
from mcsdr_core.training import objectives
from mcsdr_core.training.checkpoints import Checkpoint, Position
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.jobs import RetrainJob
from mcsdr_core.training.rounds import LABELS, PseudoLabels
from mcsdr_core.training.spool import Spool
from tests.support import tiny_jobs

CPU = torch.device("cpu")
KINDS = ["MAE", "member", "grader", "round"]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture(scope="module")
def trainings(phantoms, tmp_path_factory):
    """A job of each kind, with its inputs."""
    out = tmp_path_factory.mktemp("trainings")
    jobs = tiny_jobs(phantoms, out, out, "grader.mixed=0.5", "members.*.zoom=[0.7, 2]")
    recipe, graded = jobs.source.recipe, Manifest(jobs.grader.data)
    save_weights(initial.grader(recipe.grader, graded.task), out / WEIGHTS)
    PseudoLabels(grades={sample.image_hash: 1 for sample in graded.samples}).save(out / LABELS)
    retrain = RetrainJob(
        grader=recipe.grader,
        spec=recipe.tim.retrain,
        data=graded.address,
        pool=graded.address,
        number=1,
        setup=jobs.source.setup,
    )
    return {
        "MAE": (jobs.pretrain, {}),
        "member": (jobs.members["convnext"], {}),
        "grader": (jobs.grader, {}),
        "round": (retrain, {name: out / name for name in (WEIGHTS, LABELS)}),
    }


def batches(training, share=slice(None)):
    objective, _ = objectives.prepare(*training, CPU)
    return [objective.batch(step, share) for step in range(20)]


@pytest.mark.parametrize("share", [slice(None), slice(1, None, 2)])
@pytest.mark.parametrize("kind", KINDS)
def test_batches_are_those_that_memory_would_give(trainings, kind, share, monkeypatch):
    streamed = batches(trainings[kind], share)
    monkeypatch.setattr(objectives, "Spool", list)
    torch.testing.assert_close(streamed, batches(trainings[kind], share), rtol=0, atol=0, check_stride=True)


@pytest.mark.parametrize("kind", KINDS)
def test_no_training_holds_more_tensors_for_more_images(trainings, kind):
    def tensors_alive(job):
        objective, _ = objectives.prepare(job, inputs, CPU)
        objective.batch(0, slice(None))
        gc.collect()
        return sum(type(value) is torch.Tensor for value in gc.get_objects())

    job, inputs = trainings[kind]
    assert tensors_alive(job.replace(data=repeated(job.data, 3))) == tensors_alive(job)


def test_neither_writing_nor_reading_leaves_examples_resident():
    process = psutil.Process()
    before, descriptors = process.memory_info().rss, process.num_fds()
    spool = Spool(
        (torch.full((1, 1024, 512), n, dtype=torch.uint8), np.full((512, 1024), n, np.uint8))
        for n in range(200)
    )
    assert [(int(image.min()), mask.max()) for image, mask in spool] == [(n, n) for n in range(200)]
    assert process.memory_info().rss - before < 30e6  # Of 210 MB.
    assert process.num_fds() <= descriptors + 1


def test_changing_an_example_changes_nothing_stored():
    spool = Spool([torch.ones(3, dtype=torch.uint8)])
    spool[0].zero_()
    assert spool[0].tolist() == [1, 1, 1]


@on_linux
def test_the_spool_is_private_has_no_name_and_closes_when_dropped(tmp_path, monkeypatch):
    def held():
        return [
            file for file in os.scandir("/proc/self/fd") if os.path.realpath(file).startswith(str(tmp_path))
        ]

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    spool = Spool([np.ones(9)])
    assert [(file.stat().st_nlink, file.stat().st_mode & 0o077) for file in held()] == [(0, 0)]
    del spool
    assert not held()


@contextmanager
def room_for(size):
    """Writing then fails part of the way through a file, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_scratch_disk_is_named(trainings, kind):
    with pytest.raises(McsdrError, match=f"{tempfile.gettempdir()}: .*too large.*TMPDIR"), room_for(10_000):
        objectives.prepare(*trainings[kind], CPU)


def test_so_it_is_when_a_checkpoint_fills_it(tmp_path):
    network = torch.nn.Linear(100, 100)
    checkpoint = Checkpoint(Folder(tmp_path / "state"), network, torch.optim.AdamW(network.parameters()))
    with pytest.raises(McsdrError, match="TMPDIR"), room_for(10_000):
        checkpoint.save(Position(), {})
