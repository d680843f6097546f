"""The student learns the truth where there is one, and the ensemble's outputs on the other images."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from mcsdr_core.bundle.model import STUDENT_ONNX, STUDENT_WEIGHTS
from mcsdr_core.data import manifests as parts
from mcsdr_core.data.manifests import Part, Sample
from mcsdr_core.inference import exporting
from mcsdr_core.models.student import StudentNetwork
from mcsdr_core.models.weights import read_weights, save_weights
from mcsdr_core.records import file_sha256
from mcsdr_core.storage import locate
from mcsdr_core.training import trainer as train
from mcsdr_core.training.history import HISTORY, WEIGHTS, Lineage, trainings_of
from mcsdr_core.training.jobs import DistilJob, GraderJob, MemberJob
from mcsdr_core.training.rounds import Review
from mcsdr_core.workflow.artifacts import GRADES, REVIEW, ByImage, map_files

_CHECKED_IMAGES = 2


def distil(job: DistilJob, segmenters: Path, masks: Path, review: Path, grades: Path, result: Path) -> None:
    lessons = Part(job.data).index.samples
    revision = Review.load(review / REVIEW).thresholds if job.revises else None
    network = StudentNetwork(job.student, job.segmenter.image_size, revision)
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        segmenter, grader = Path(scratch, "segmenter"), Path(scratch, "grader")
        start = segmenters / job.start / WEIGHTS if job.start else None
        train.train(_with_masks(job.segmenter, lessons, masks), segmenter, start)
        trainings = trainings_of(segmenter)
        if job.grader:
            train.train(_with_chances(job.grader, lessons, ByImage.load(grades / GRADES)), grader)
            trainings += trainings_of(grader)
        network.segmenter.load_state_dict(read_weights(segmenter / WEIGHTS))
        network.grader.load_state_dict(read_weights((grader if job.grader else review) / WEIGHTS))
    Lineage(trainings=trainings).save(result / HISTORY)
    save_weights(network, result / STUDENT_WEIGHTS)
    exporting.write(network, result / STUDENT_ONNX)
    known = Part(job.segmenter.data)
    exporting.check(network, result / STUDENT_ONNX, map(known.image, known.index.samples[:_CHECKED_IMAGES]))


def _with_masks(job: MemberJob, lessons: Sequence[Sample], masks: Path) -> MemberJob:
    files = {sample: map_files(masks, sample.pixels, len(job.spec.lesions)) for sample in lessons}
    hashes = {path: file_sha256(path) for paths in files.values() for path in paths}
    taught = [sample.replace(masks=tuple(map(hashes.get, paths))) for sample, paths in files.items()]
    return job.replace(data=_widened(job.data, taught, {digest: path for path, digest in hashes.items()}))


def _with_chances(job: GraderJob, lessons: Sequence[Sample], grades: ByImage) -> GraderJob:
    taught = [
        sample.replace(chances=grades.values[sample.pixels]) for sample in lessons if sample.grade is None
    ]
    return job.replace(data=_widened(job.data, taught, {}))


def _widened(part: str, more: Sequence[Sample], sources: Mapping[str, Path]) -> str:
    """A part like any other, so that the training resumes and spreads over nodes like any other."""
    index = Part(part).index
    return parts.freeze({"all": (*index.samples, *more)}, index.lesions, sources, locate(part).parent)["all"]
