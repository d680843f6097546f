"""Tiny trainings that validate."""

import os
import signal

from mcsdr_core import progress
from mcsdr_core.data import manifests
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.storage import locate
from tests.support import tiny_jobs


def manifest_like(address, samples):
    task, store = Manifest(address).task, locate(address).parent
    return manifests.freeze({"own": samples}, {"own": task}, {}, store)["own"]


def validated_jobs(*arguments, **hardware):
    jobs = tiny_jobs(*arguments, **hardware)
    truth = jobs.source.manifests["truth"]
    samples = [sample for sample in Manifest(truth).samples if sample.split == "validation"]
    masked, graded = (
        manifest_like(truth, [own for own in samples if getattr(own, label) is not None])
        for label in ("masks", "grade")
    )
    jobs.grader = jobs.grader.replace(validation=graded)
    jobs.members = {name: job.replace(validation=masked) for name, job in jobs.members.items()}
    return jobs


def hear(monkeypatch, stop_after=None):
    """The updates from now on. A training gets SIGTERM in the step after `stop_after`."""
    updates = []

    def listen(update):
        updates.append(update)
        if (update.activity, update.done) == ("training", stop_after) and update.seconds_left is not None:
            os.kill(os.getpid(), signal.SIGTERM)

    monkeypatch.setattr(progress, "_listener", listen)
    return updates
