"""From a job to an objective for the loop: its network, its starting weights and its images."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import progress
from mcsdr_core.config.recipe import EpochTraining
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.models import initial, views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.inheritance import take_over
from mcsdr_core.models.vit import Vit
from mcsdr_core.models.weights import read_weights
from mcsdr_core.records import sha256
from mcsdr_core.training import criteria, sampling, validation
from mcsdr_core.training.grading import grading
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.jobs import AnyJob, GraderJob, Job, MemberJob, PretrainJob, RetrainJob
from mcsdr_core.training.loop import Objective
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.rounds import LABELS, PseudoLabels
from mcsdr_core.training.segmentation import AnnotatedImage, fine_tuning
from mcsdr_core.training.spool import Spool

T = TypeVar("T")


def prepare(job: AnyJob, inputs: Mapping[str, Path], device: torch.device) -> tuple[Objective, nn.Module]:
    """The objective, and the part of its network that is kept afterwards."""
    data = Manifest(job.data).prefetch()
    match job:
        case PretrainJob():
            return _pretrain(job, data, device)
        case MemberJob():
            objective = _member(job, data, inputs, device)
        case GraderJob():
            objective = _grader(job, data, device)
        case RetrainJob():
            objective = _retrain(job, data, inputs, device)
    return replace(objective, title=job.title or objective.title), objective.network


def _pretrain(job: PretrainJob, data: Manifest, device: torch.device) -> tuple[Objective, nn.Module]:
    seed = _seed(job, "pretrain")
    network = initial.autoencoder(job.spec, data.task)
    images = Spool(_squares(job, data, job.spec.size, job.spec))
    return pretraining(network, images, job.spec, seed, device), network.encoder


def _member(job: MemberJob, data: Manifest, inputs: Mapping[str, Path], device: torch.device) -> Objective:
    seed = _seed(job, job.name)
    network = initial.segmenter(job.spec, data.task)
    if job.spec.parent:
        take_over(network, network.classifier, job.spec.lesions, job.spec.parent, data)
    elif isinstance(vit := network.encoder.pretrained, Vit):
        vit.take_over(read_weights(inputs[WEIGHTS]), "from pre-training")
    elif WEIGHTS in inputs:
        network.load_state_dict(read_weights(inputs[WEIGHTS]))
    objective = fine_tuning(job.name, network, Spool(_annotated(job, data)), job.spec, seed, device)
    scored = (own for each in _validation_set(job) for own in _annotated(job, each) if own.has_lesion)
    return _validated(objective, criteria.mean_dice(job.spec, job.setup.image_size), scored)


def _grader(job: GraderJob, data: Manifest, device: torch.device) -> Objective:
    seed, spec = _seed(job, "grader"), job.spec
    network = initial.grader(spec, data.task)
    if spec.parent:
        take_over(network, network.body.get_classifier(), data.task.grade_names, spec.parent, data)
    objective = grading(
        "Grader", network, Spool(_graded(job, data, spec.size)), spec.size, spec, seed, device
    )
    return _validated_on_grades(objective, job, spec.size)


def _retrain(job: RetrainJob, data: Manifest, inputs: Mapping[str, Path], device: torch.device) -> Objective:
    seed, size = _seed(job, f"round {job.number}"), job.grader.size
    network = GraderNetwork(job.grader.network, data.task, job.spec.dropout)
    network.load_state_dict(read_weights(inputs[WEIGHTS]))
    pool, labels = Manifest(job.pool).prefetch(), PseudoLabels.load(inputs[LABELS])
    examples = Spool(chain(_graded(job, data, size), _graded(job, pool, size, labels)))
    objective = grading(f"Grader, round {job.number}", network, examples, size, job.spec, seed, device)
    return _validated_on_grades(objective, job, size)


def _validated(objective: Objective, criterion: validation.Criterion[T], examples: Iterable[T]) -> Objective:
    settings = objective.settings
    plan = validation.planned(criterion, examples, objective.steps, settings.batch, settings.validations)
    return replace(objective, validation=plan)


def _validated_on_grades(objective: Objective, job: GraderJob | RetrainJob, size: int) -> Objective:
    scored = (
        (views.square(data.image(sample), job.setup.image_size, size), _certainly(data, sample.grade))
        for data in _validation_set(job)
        for sample in progress.track(data.samples, "reading")
        if sample.grade is not None
    )
    return _validated(objective, criteria.ranked_probability(), scored)


def _validation_set(job: Job) -> list[Manifest]:
    """None or one. Its images are in the order of their hashes, so the first few are a fair sample."""
    return [Manifest(job.validation)] if job.validation else []


def _certainly(data: Manifest, grade: int) -> list[float]:
    return np.eye(len(data.task.scale.names))[grade].tolist()


def _seed(job: Job, purpose: str) -> int:
    """Seeds torch for a network's first weights. Members differ even when their settings don't."""
    seed = int(sha256(f"{job.setup.seed} {purpose}".encode())[:8], 16)
    torch.manual_seed(seed)
    return seed


def _annotated(job: MemberJob, data: Manifest) -> Iterator[AnnotatedImage]:
    own = [data.task.lesions.index(lesion) for lesion in job.spec.lesions]
    for sample in progress.track(data.samples, "reading"):
        looked_for = [not sample.looked_for or sample.looked_for[lesion] for lesion in own]
        if any(looked_for):
            image = views.resized(data.image(sample), job.setup.image_size)
            yield AnnotatedImage(image, data.masks(sample)[own], looked_for)


def _squares(job: Job, data: Manifest, size: int, settings: EpochTraining) -> Iterator[Tensor]:
    side = sampling.stored_side(size, settings, job.setup.image_size)
    samples = progress.track(data.samples, "reading")
    return (views.square(data.image(sample), job.setup.image_size, side) for sample in samples)


def _graded(
    job: GraderJob | RetrainJob, data: Manifest, size: int, labels: PseudoLabels | None = None
) -> Iterator[tuple[Tensor, Sequence[float]]]:
    grades = [labels.grades[sample.image_hash] if labels else sample.grade for sample in data.samples]
    targets = [
        own.probabilities or () if grade is None else _certainly(data, grade)
        for own, grade in zip(data.samples, grades, strict=True)
    ]
    return zip(_squares(job, data, size, job.spec), targets, strict=True)
