"""Trained networks, loaded and ready to predict on decoded images."""

import functools
from pathlib import Path

import numpy as np
import torch

from mcsdr_core.bundle.model import GRADER_FILE, Bundle, member_file
from mcsdr_core.config.recipe import Fusion, Grader, Member, Term
from mcsdr_core.inference import terms
from mcsdr_core.inference.doubt import disagreement
from mcsdr_core.inference.verdicts import Evidence
from mcsdr_core.models import views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.runtime import Module, Runtime, detect
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import read_weights


class TrainedMember:
    def __init__(self, member: Member, weights: Path, image_size: int, fusion: Fusion) -> None:
        self._member, self._image_size, self._fusion = member, image_size, fusion
        self._network, self._runtime = _ready(Segmenter(member), weights)

    def vote(self, pixels: np.ndarray, term: Term) -> np.ndarray:
        image = views.square(pixels, self._image_size)
        return terms.vote(self._network, self._member, term, self._fusion, image, self._runtime)


class TrainedGrader:
    def __init__(self, grader: Grader, weights: Path) -> None:
        self._grader = grader
        self._network, self._runtime = _ready(GraderNetwork(grader.network), weights)

    @torch.inference_mode()
    def probabilities(self, pixels: np.ndarray) -> list[float]:
        """Of each grade, averaged over the recipe's views."""
        image = views.square(pixels, self._grader.size).to(self._runtime.device) / 255
        with self._runtime.autocast():
            return self._network.over_views(image, self._grader.views).tolist()


class TrainedEnsemble:
    """A bundle's members and its grader."""

    def __init__(self, bundle: Bundle, folder: Path) -> None:
        self._ensemble = ensemble = bundle.ensemble
        self._grader = TrainedGrader(bundle.grader, folder / GRADER_FILE)
        self._members = {
            name: TrainedMember(member, folder / member_file(name), ensemble.image_size, ensemble.fusion)
            for name, member in bundle.members.items()
        }

    def __call__(self, pixels: np.ndarray) -> Evidence:
        votes_of = functools.cache(lambda term: self._members[term.member].vote(pixels, term))
        masks, dispute = self._ensemble.fuse(votes_of, pixels.shape), disagreement(self._ensemble, votes_of)
        return Evidence(masks, self._grader.probabilities(pixels), dispute)


def _ready(network: Module, weights: Path) -> tuple[Module, Runtime]:
    network.load_state_dict(read_weights(weights))
    runtime = detect().suited_to(network)
    return runtime.freeze(network), runtime
