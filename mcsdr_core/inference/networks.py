"""Trained networks, loaded and ready to predict on decoded images."""

from pathlib import Path

import numpy as np
import torch

from mcsdr_core.inference import terms, views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import read_weights
from mcsdr_core.recipe.schema import Fusion, Grader, Member, Term
from mcsdr_core.runtime import Module, Runtime, detect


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
            logits = self._network(torch.stack([view(image) for view in views.VIEWS[: self._grader.views]]))
        return logits.softmax(1).mean(0).tolist()


def _ready(network: Module, weights: Path) -> tuple[Module, Runtime]:
    network.load_state_dict(read_weights(weights))
    return detect().place(network).eval(), detect().suited_to(network)
