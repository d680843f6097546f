"""Trained networks, loaded and ready to predict on decoded images."""

import functools
from pathlib import Path

import numpy as np
import torch

from mcsdr_core import progress
from mcsdr_core.bundle.model import GRADER_FILE, Bundle, member_file
from mcsdr_core.config.recipe import Fusion, Grader, Member, Precision, Term
from mcsdr_core.config.task import Task
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.inference import terms
from mcsdr_core.inference.fusion import disagreement, fused_maps, masks_of
from mcsdr_core.inference.verdicts import Evidence
from mcsdr_core.models import views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.runtime import Module, Runtime, detect
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import read_weights


class TrainedMember:
    def __init__(
        self, member: Member, weights: Path, task: Task, image_size: tuple[int, int], precision: Precision
    ) -> None:
        self._member, self._image_size = member, image_size
        self._network, self._runtime = _ready(Segmenter(member, task.channel_count), weights, precision)

    def vote(self, pixels: np.ndarray, term: Term, fusion: Fusion) -> np.ndarray:
        image = views.resized(pixels, self._image_size)
        return terms.vote(self._network, self._member, term, fusion, image, self._runtime)


class TrainedGrader:
    """Always in fp32: bf16 can move an EfficientNet's probability by 0.2, and so change an eye's grade."""

    def __init__(self, grader: Grader, weights: Path, task: Task, image_size: tuple[int, int]) -> None:
        self._grader, self._image_size = grader, image_size
        self._network, self._runtime = _ready(GraderNetwork(grader.network, task), weights, "fp32")

    @torch.inference_mode()
    def probabilities(self, pixels: np.ndarray) -> list[float]:
        """Of each grade, averaged over the recipe's views."""
        image = views.square(pixels, self._image_size, self._grader.size).to(self._runtime.device) / 255
        return self._network.over_views(image, self._grader.views).tolist()

    def grade_all(self, images: Manifest) -> dict[str, tuple[float, ...]]:
        """The probabilities by each image's hash."""
        samples = progress.track(images.prefetch().distinct(), "grading")
        return {sample.image_hash: tuple(self.probabilities(images.image(sample))) for sample in samples}


class TrainedEnsemble:
    """A bundle's members and its grader."""

    def __init__(self, bundle: Bundle, folder: Path) -> None:
        self._ensemble, shared = bundle.ensemble, (bundle.task, bundle.image_size)
        self._grader = bundle.grader and TrainedGrader(bundle.grader, folder / GRADER_FILE, *shared)
        self._members = {
            name: TrainedMember(member, folder / member_file(name), *shared, bundle.precision)
            for name, member in bundle.members.items()
        }

    def __call__(self, pixels: np.ndarray, with_maps: bool = False) -> Evidence:
        probabilities = self._grader.probabilities(pixels) if self._grader else ()
        if not (ensemble := self._ensemble):
            return Evidence(probabilities=probabilities)
        votes_of = functools.cache(
            lambda term: self._members[term.member].vote(pixels, term, ensemble.fusion)
        )
        maps = fused_maps(ensemble, votes_of, pixels.shape[:2])
        return Evidence(
            masks_of(maps), probabilities, disagreement(ensemble, votes_of), maps if with_maps else None
        )


def _ready(network: Module, weights: Path, precision: Precision) -> tuple[Module, Runtime]:
    network.load_state_dict(read_weights(weights))
    runtime = detect().suited_to(network, precision)
    return runtime.freeze(network), runtime
