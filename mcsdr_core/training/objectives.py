"""From a training job to a task for the loop: its network, its starting weights and its images."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import progress
from mcsdr_core.data.images import resize
from mcsdr_core.data.manifests import Part
from mcsdr_core.models import initial, views
from mcsdr_core.models.encoders import VitPyramid
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.weights import read_weights
from mcsdr_core.records import sha256
from mcsdr_core.training import sampling
from mcsdr_core.training.grading import Target, grading
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.jobs import (
    AnyTrainingJob,
    GraderJob,
    MemberJob,
    PretrainJob,
    RetrainJob,
    TrainingJob,
)
from mcsdr_core.training.loop import Task
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.rounds import PseudoLabels
from mcsdr_core.training.segmentation import Annotated, fine_tuning
from mcsdr_core.workflow.artifacts import LABELS


def prepare(job: AnyTrainingJob, inputs: Mapping[str, Path], device: torch.device) -> tuple[Task, nn.Module]:
    """The task, and the part of its network that is kept afterwards."""
    match job:
        case PretrainJob():
            return _pretrain(job, device)
        case MemberJob():
            task = _member(job, inputs, device)
        case GraderJob():
            task = _grader(job, device)
        case RetrainJob():
            task = _retrain(job, inputs, device)
    return replace(task, title=job.title or task.title), task.network


def _pretrain(job: PretrainJob, device: torch.device) -> tuple[Task, nn.Module]:
    seed = _seed(job, "pretrain")
    network = initial.autoencoder(job.spec)
    images = _images(Part(job.data), sampling.stored_side(job.spec.size, job.spec, job.image_size))
    return pretraining(network, images, job.spec, seed, device), network.encoder


def _member(job: MemberJob, inputs: Mapping[str, Path], device: torch.device) -> Task:
    seed, part, side = _seed(job, job.name), Part(job.data), job.image_size
    network = initial.segmenter(job.spec)
    if isinstance(network.encoder, VitPyramid):
        network.encoder.vit.take_over(read_weights(inputs[WEIGHTS]), "from pre-training")
    elif WEIGHTS in inputs:
        network.load_state_dict(read_weights(inputs[WEIGHTS]))
    own = [part.index.lesions.index(lesion) for lesion in job.spec.lesions]
    examples = [
        Annotated(
            image,
            np.stack([resize(mask * np.uint8(255), side, side) > 127 for mask in part.masks(sample)[own]]),
        )
        for image, sample in zip(_images(part, side), part.index.samples, strict=True)
    ]
    return fine_tuning(job.name, network, examples, job.spec, seed, device)


def _grader(job: GraderJob, device: torch.device) -> Task:
    seed, spec = _seed(job, "grader"), job.spec
    network = initial.grader(spec)
    examples = _graded(Part(job.data), None, sampling.stored_side(spec.size, spec, job.image_size))
    return grading("Grader", network, examples, spec.size, spec, seed, device)


def _retrain(job: RetrainJob, inputs: Mapping[str, Path], device: torch.device) -> Task:
    seed, size = _seed(job, f"round {job.number}"), job.grader.size
    network = GraderNetwork(job.grader.network, job.spec.dropout)
    network.load_state_dict(read_weights(inputs[WEIGHTS]))
    side = sampling.stored_side(size, job.spec, job.image_size)
    examples = _graded(Part(job.data), None, side) + _graded(
        Part(job.pool), PseudoLabels.load(inputs[LABELS]), side
    )
    return grading(f"Grader, round {job.number}", network, examples, size, job.spec, seed, device)


def _seed(job: TrainingJob, purpose: str) -> int:
    """Seeds torch for a network's first weights. Members differ even when their settings don't."""
    seed = int(sha256(f"{job.seed} {purpose}".encode())[:8], 16)
    torch.manual_seed(seed)
    return seed


def _images(part: Part, side: int) -> list[Tensor]:
    part.prefetch()
    return [
        views.square(part.image(sample), side) for sample in progress.track(part.index.samples, "reading")
    ]


def _graded(part: Part, labels: PseudoLabels | None, side: int) -> list[tuple[Tensor, Target]]:
    targets = [labels.grades[s.pixels] if labels else s.chances or s.grade for s in part.index.samples]
    examples = zip(_images(part, side), targets, strict=True)
    return [(image, target) for image, target in examples if target is not None]
