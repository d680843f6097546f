"""Stages 2, 3, 5 and the retraining of 6: the steps that train a network."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import progress, runtime
from mcsdr_core.data.images import resize
from mcsdr_core.data.parts import Part, Sample
from mcsdr_core.inference import views
from mcsdr_core.models import initial
from mcsdr_core.models.encoders import VitPyramid
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.weights import read_weights, save_weights
from mcsdr_core.records import sha256
from mcsdr_core.steps.artifacts import JOB, PseudoLabels
from mcsdr_core.steps.jobs import GraderJob, MemberJob, PretrainJob, TimJob, TrainingJob
from mcsdr_core.training import loop, sampling
from mcsdr_core.training.grading import grading
from mcsdr_core.training.history import HISTORY, WEIGHTS, Lineage, trainings_of
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import Annotated, fine_tuning


def pretrain(job: PretrainJob, graded: Path, encoder: Path) -> None:
    """MAE on the grading task's training images. The decoder is dropped."""
    seed, part = _seed(job, "pretrain"), Part.open(graded)
    network = initial.autoencoder(job.spec)
    images = _images(part, part.samples, sampling.stored_side(job.spec.size, job.spec, job.image_size))
    _train(
        pretraining(network, images, job.spec, seed, runtime.detect().device), network.encoder, None, encoder
    )


def train_member(job: MemberJob, masked: Path, encoder: Path | None, member: Path) -> None:
    seed, part, side = _seed(job, job.name), Part.open(masked), job.image_size
    network = initial.segmenter(job.spec)
    if isinstance(network.encoder, VitPyramid):
        assert encoder is not None
        network.encoder.vit.take_over(read_weights(encoder / WEIGHTS), "from pre-training")
    examples = [
        Annotated(
            image, np.stack([resize(mask * np.uint8(255), side, side) > 127 for mask in part.masks(sample)])
        )
        for image, sample in zip(_images(part, part.samples, side), part.samples, strict=True)
    ]
    _train(
        fine_tuning(job.name, network, examples, job.spec, seed, runtime.detect().device),
        network,
        encoder,
        member,
    )
    job.save(member / JOB)


def train_grader(job: GraderJob, graded: Path, grader: Path) -> None:
    seed, spec = _seed(job, "grader"), job.spec
    network = initial.grader(spec)
    examples = _graded(Part.open(graded), None, sampling.stored_side(spec.size, spec, job.image_size))
    _train(
        grading("Grader", network, examples, spec.size, spec, seed, runtime.detect().device),
        network,
        None,
        grader,
    )


def retrain_grader(
    job: TimJob, number: int, previous: Path, graded: Path, pool: Path, labels: Path, grader: Path
) -> None:
    """Round `number`: from the previous round's weights, on the true grades and the pseudo-labels together."""
    seed, settings, size = _seed(job, f"round {number}"), job.spec.retrain, job.grader.size
    network = GraderNetwork(job.grader.network, settings.dropout)
    network.load_state_dict(read_weights(previous / WEIGHTS))
    side = sampling.stored_side(size, settings, job.image_size)
    examples = _graded(Part.open(graded), None, side) + _graded(
        Part.open(pool), PseudoLabels.load(labels), side
    )
    task = grading(
        f"Grader, round {number}", network, examples, size, settings, seed, runtime.detect().device
    )
    _train(task, network, previous, grader)


def _seed(job: TrainingJob, purpose: str) -> int:
    """Seeds torch for a network's first weights. Members differ even when their settings don't."""
    seed = int(sha256(f"{job.seed} {purpose}".encode())[:8], 16)
    torch.manual_seed(seed)
    return seed


def _images(part: Part, samples: Sequence[Sample], side: int) -> list[Tensor]:
    return [views.square(part.image(sample), side) for sample in progress.track(samples, "reading")]


def _graded(part: Part, labels: PseudoLabels | None, side: int) -> list[tuple[Tensor, int]]:
    grades = [labels.grades[sample.pixels] if labels else sample.grade for sample in part.samples]
    images = _images(part, part.samples, side)
    return [(image, grade) for image, grade in zip(images, grades, strict=True) if grade is not None]


def _train(task: loop.Task, kept: nn.Module, parent: Path | None, result: Path) -> None:
    history = loop.fit(task, runtime.detect())
    save_weights(kept, result / WEIGHTS)
    Lineage(trainings=(*(trainings_of(parent) if parent else ()), history)).save(result / HISTORY)
