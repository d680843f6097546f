"""The steps that join the parallel members' results. They need no torch."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mcsdr_core import progress, tim
from mcsdr_core.data.manifests import Part
from mcsdr_core.training.jobs import FuseJob, MemberJob
from mcsdr_core.workflow.artifacts import AREAS, JOB, ByImage, save_maps, votes_on


def fuse(job: FuseJob, votes: Sequence[Path], masks: Path, areas: Path) -> None:
    """The end of stage 4: the ensemble's masks, and the inspector's lesion areas for every TIM round."""
    measured = {}
    job.save(masks / JOB)  # With no image to predict, the artifact must still exist.
    for sample in progress.track(Part(job.data).index.distinct(), "fusing"):
        votes_of = votes_on(sample.pixels, votes, job.ensemble)
        fused = job.ensemble.fuse(votes_of, sample.shape)
        inspected = fused if job.inspector == job.ensemble else job.inspector.fuse(votes_of, sample.shape)
        save_maps(masks, sample.pixels, fused.astype(np.uint8))
        measured[sample.pixels] = tuple(tim.scaled_areas(inspected))
    ByImage(values=measured).save(areas / AREAS)


def gather(members: Sequence[Path], segmenters: Path) -> None:
    """One folder of all members, since KFP can't carry a list of artifacts into the loop's branches."""
    for member in members:
        shutil.copytree(member, segmenters / MemberJob.load(member / JOB).name)
