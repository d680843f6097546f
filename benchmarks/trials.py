"""Trains a recipe's networks on all folds but one, as the pipeline's steps would, and keeps the weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from filelock import FileLock
from torch import Tensor, nn

from benchmarks import baselines
from benchmarks.folds import Folds, LabelledEye
from mcsdr_core.config.recipe import EpochTraining, Grader, Member, Pretraining, Recipe
from mcsdr_core.models import initial, views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.runtime import detect
from mcsdr_core.models.vit import Vit
from mcsdr_core.models.weights import read_weights, save_weights
from mcsdr_core.records import sha256
from mcsdr_core.training import loop, sampling
from mcsdr_core.training.grading import grading
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import AnnotatedImage, fine_tuning


@dataclass(frozen=True)
class Trial:
    """One fold and one seed. Variants that share a training share its weights, through `work`."""

    folds: Folds
    fold: int
    seed: int
    work: Path
    waits: bool
    """Whether to wait for a result that another process is making, or to raise filelock's Timeout."""

    def member(self, recipe: Recipe, name: str) -> Path:
        spec = recipe.members_with_encoders()[name]
        mae = recipe.pretrain if spec.requirements.pretrained_by_mae else None

        def train(seed: int) -> nn.Module:
            network = initial.segmenter(spec, self.folds.task)
            if mae and isinstance(vit := network.encoder.pretrained, Vit):
                vit.take_over(read_weights(self.encoder(mae)), "from pre-training")
            return _fit(fine_tuning(name, network, self._annotated(spec), spec, seed, detect().device))

        return self._once(name, (spec, mae), train)

    def encoder(self, spec: Pretraining) -> Path:
        def train(seed: int) -> nn.Module:
            network, eyes = (
                initial.autoencoder(spec, self.folds.task),
                self.folds.graded(self.fold, held_out=False),
            )
            objective = pretraining(network, _stored(eyes, spec.size, spec), spec, seed, detect().device)
            loop.fit(objective, detect())
            return network.encoder

        return self._once("pretrain", spec, train)

    def plain_unet(self, steps: int) -> Path:
        spec = baselines.UNET.replace(steps=steps, lesions=self.folds.task.lesions)

        def train(seed: int) -> nn.Module:
            network = baselines.PlainUnet(len(self.folds.task.lesions))
            objective = fine_tuning("plain", network, self._annotated(spec), spec, seed, detect().device)  # type: ignore[arg-type]
            return _fit(replace(objective, loss=baselines.dice_and_bce))

        return self._once("plain", spec, train)

    def grader(self, spec: Grader, steps: int | None = None) -> Path:
        def train(seed: int) -> nn.Module:
            examples = self._graded({}, spec.size, spec)
            objective = grading(
                "Grader",
                initial.grader(spec, self.folds.task),
                examples,
                spec.size,
                spec,
                seed,
                detect().device,
            )
            return _fit(replace(objective, steps=steps or objective.steps))

        return self._once("grader", (spec.replace(views=1), steps), train)

    def retrained(self, recipe: Recipe, previous: Path, labels: dict[LabelledEye, int]) -> Path:
        assert recipe.tim and recipe.grader
        spec, size, architecture = recipe.tim.retrain, recipe.grader.size, recipe.grader.network

        def train(seed: int) -> nn.Module:
            network = GraderNetwork(architecture, self.folds.task, spec.dropout)
            network.load_state_dict(read_weights(previous))
            examples = self._graded(labels, size, spec)
            return _fit(grading("Round", network, examples, size, spec, seed, detect().device))

        return self._once("round", (spec, previous.name, [(e.key, g) for e, g in labels.items()]), train)

    def _annotated(self, spec: Member) -> list[AnnotatedImage]:
        own = [self.folds.task.lesions.index(lesion) for lesion in spec.lesions]
        return [
            AnnotatedImage(_on_device(eye.pixels[None]), eye.masks[own])
            for eye in self.folds.masked(self.fold, held_out=False)
            if eye.masks is not None
        ]

    def _graded(
        self, pseudo: dict[LabelledEye, int], size: int, spec: EpochTraining
    ) -> list[tuple[Tensor, list[float]]]:
        eyes = self.folds.graded(self.fold, held_out=False)
        grades = {eye: eye.grade for eye in eyes if eye.grade is not None} | pseudo
        certain = np.eye(len(self.folds.task.grade_names))[list(grades.values())].tolist()
        return list(zip(_stored(list(grades), size, spec), certain, strict=True))

    def _once(self, purpose: str, settings: object, train: Callable[[int], nn.Module]) -> Path:
        """The seed leaves the settings out, so that two variants see the same crops in the same order."""
        seed = int(sha256(f"{purpose} {self.fold} {self.seed}".encode())[:8], 16)

        def write(path: Path) -> None:
            torch.manual_seed(seed)
            save_weights(train(seed), path)

        return self.kept(purpose, settings, write)

    def kept(self, purpose: str, settings: object, write: Callable[[Path], object]) -> Path:
        """The file of this purpose and these settings, written if no trial has done so before."""
        path = self.work / f"{purpose}-{sha256(repr(settings).encode())[:16]}-{self.seed}-{self.fold}"
        with FileLock(path.with_suffix(".lock"), blocking=self.waits):
            if not path.exists():
                write(path.with_suffix(".part"))
                path.with_suffix(".part").rename(path)
        return path


def _fit(objective: loop.Objective) -> nn.Module:
    loop.fit(objective, detect().suited_to(objective.network))
    return objective.network


def _stored(eyes: Sequence[LabelledEye], size: int, spec: EpochTraining) -> list[Tensor]:
    side = sampling.stored_side(size, spec, eyes[0].pixels.shape)
    return [views.square(eye.pixels, eye.pixels.shape, side).to(detect().device) for eye in eyes]


def _on_device(pixels: np.ndarray) -> Tensor:
    """A copy for each crop would make every step wait for the GPU."""
    return torch.from_numpy(pixels).to(detect().device)
