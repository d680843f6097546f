"""The steps that run a trained network over a part of the data set."""

from pathlib import Path

from mcsdr_core import progress
from mcsdr_core.config.recipe import Grader
from mcsdr_core.data.manifests import Part
from mcsdr_core.inference.networks import TrainedGrader, TrainedMember
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.jobs import MemberJob, SegmentJob
from mcsdr_core.workflow.artifacts import JOB, ByImage, save_maps


def segment(job: SegmentJob, member: Path, votes: Path) -> None:
    """Stage 4, for one member: its votes in each of its terms."""
    spec, part = MemberJob.load(member / JOB).spec, Part(job.data).prefetch()
    network = TrainedMember(spec, member / WEIGHTS, job.image_size, job.fusion)
    job.save(votes / JOB)  # With no image to predict, the artifact must still exist.
    for sample in progress.track(part.index.distinct(), "predicting"):
        pixels = part.image(sample)
        for term in job.terms:
            save_maps(votes / str(term), sample.pixels, network.vote(pixels, term))


def grade(spec: Grader, grader: Path, part: Part) -> ByImage:
    """Each image's probabilities of the three grades."""
    network = TrainedGrader(spec, grader / WEIGHTS)
    samples = progress.track(part.prefetch().index.distinct(), "grading")
    return ByImage(
        values={sample.pixels: tuple(network.probabilities(part.image(sample))) for sample in samples}
    )
