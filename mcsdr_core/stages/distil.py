"""The student learns the truth where there is one, and the ensemble's outputs on the other images."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from mcsdr_core.bundle.model import STUDENT_ONNX, STUDENT_WEIGHTS
from mcsdr_core.config.environment import Setup
from mcsdr_core.data import manifests
from mcsdr_core.data.manifests import Manifest, Sample
from mcsdr_core.inference import exporting
from mcsdr_core.models.student import StudentNetwork
from mcsdr_core.models.weights import read_weights, save_weights
from mcsdr_core.records import file_sha256
from mcsdr_core.storage import locate
from mcsdr_core.training.history import HISTORY, WEIGHTS, Trainings, trainings_of
from mcsdr_core.training.jobs import GraderJob, MemberJob
from mcsdr_core.training.rounds import review_in
from mcsdr_core.training.trainer import Trainer
from mcsdr_core.workflow.artifacts import GRADES, ByImage, map_files
from mcsdr_core.workflow.ports import Input, Output
from mcsdr_core.workflow.settings import StudentSettings

_CHECKED_IMAGES = 2


def distil(
    settings: StudentSettings,
    masked: Manifest,
    graded: Manifest,
    distillation_set: Manifest,
    validation_masks: Manifest,
    validation: Manifest,
    pretrained: dict[str, str],
    setup: Setup,
    trainer: Trainer,
    segmenters: Input | None,
    masks: Input | None,
    grader: Input | None,
    grades: Input | None,
    student: Output,
) -> None:
    review, extra = review_in(grader), distillation_set.samples
    revision = review.thresholds if review and settings.revises else None
    network = StudentNetwork(graded.task, settings.segmenter, settings.grader, setup.image_size, revision)
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        trained = []
        if settings.segmenter and segmenters and masks:
            job = MemberJob(
                name="student",
                title="Student's segmenter",
                spec=settings.segmenter,
                data=_with_masks(masked, extra, masks),
                validation=validation_masks.address,
                pretrained=pretrained,
                setup=setup,
            )
            trained.append(Path(scratch, "segmenter"))
            trainer.train(job, trained[-1], parent=segmenters / settings.start if settings.start else None)
            network.segmenter.load_state_dict(read_weights(trained[-1] / WEIGHTS))
        if settings.grader and settings.trains_grader and grades:
            data = _with_probabilities(graded, extra, ByImage.load(grades / GRADES))
            trained.append(grader := Path(scratch, "grader"))
            trainer.train(
                GraderJob(
                    title="Student's grader",
                    spec=settings.grader,
                    data=data,
                    validation=validation.address,
                    pretrained=pretrained,
                    setup=setup,
                ),
                grader,
            )
        if grader:
            network.grader.load_state_dict(read_weights(grader / WEIGHTS))
        Trainings(trainings=tuple(trainings_of(folder)[-1] for folder in trained)).save(student / HISTORY)
    save_weights(network, student / STUDENT_WEIGHTS)
    exporting.write(network, student / STUDENT_ONNX)
    known = masked if masked.samples else graded
    exporting.check(network, student / STUDENT_ONNX, map(known.image, known.samples[:_CHECKED_IMAGES]))


def _with_masks(masked: Manifest, extra: Sequence[Sample], masks: Path) -> str:
    files = {sample: map_files(masks, sample.image_hash, len(masked.task.lesions)) for sample in extra}
    hashes = {path: file_sha256(path) for paths in files.values() for path in paths}
    labelled = [sample.replace(masks=tuple(map(hashes.get, paths))) for sample, paths in files.items()]
    return _widened(masked, labelled, {digest: path for path, digest in hashes.items()})


def _with_probabilities(graded: Manifest, extra: Sequence[Sample], grades: ByImage) -> str:
    labelled = [
        own.replace(probabilities=grades.values[own.image_hash]) for own in extra if own.grade is None
    ]
    return _widened(graded, labelled, {})


def _widened(manifest: Manifest, more: Sequence[Sample], sources: Mapping[str, Path]) -> str:
    """A manifest like any other, so that the training resumes and spreads over nodes like any other."""
    store = locate(manifest.address).parent
    return manifests.freeze({"all": (*manifest.samples, *more)}, {"all": manifest.task}, sources, store)[
        "all"
    ]
