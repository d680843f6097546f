"""Networks as a training starts them: built from the recipe, with their pretrained weights loaded."""

import torch

from mcsdr_core.config.recipe import Grader, Member, Pretraining
from mcsdr_core.errors import McsdrError
from mcsdr_core.models.encoders import VitPyramid
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import fetch

_REHEARSAL_SIDE = 64


def autoencoder(spec: Pretraining) -> MaskedAutoencoder:
    network = MaskedAutoencoder(spec)
    if spec.encoder.weights:
        network.load_pretrained(fetch(spec.encoder.weights))
    return network


def segmenter(spec: Member) -> Segmenter:
    network = Segmenter(spec)
    if spec.encoder and spec.encoder.weights and not isinstance(network.encoder, VitPyramid):
        network.encoder.load_pretrained(fetch(spec.encoder.weights))
    return network


def grader(spec: Grader) -> GraderNetwork:
    network = GraderNetwork(spec.network, spec.dropout)
    if spec.network.weights:
        network.load_pretrained(fetch(spec.network.weights))
    return network


@torch.no_grad()
def rehearse(spec: Pretraining | Member | Grader) -> None:
    """Builds a network and runs it once, so that a recipe's fault shows now and not hours into a run."""
    try:
        if isinstance(spec, Pretraining):
            network = autoencoder(spec)
            network(torch.zeros(1, 1, spec.size, spec.size), torch.arange(network.patches)[None])
        elif isinstance(spec, Member):
            side = spec.crop if spec.family == "mae-vit" else min(spec.crop, _REHEARSAL_SIDE)
            segmenter(spec).eval()(torch.zeros(1, 1, side, side))
        else:
            grader(spec).eval()(torch.zeros(1, 1, spec.size, spec.size))
    except (RuntimeError, ValueError, TypeError, IndexError, AssertionError, ZeroDivisionError) as error:
        raise McsdrError(f"the network doesn't run with these settings: {error}") from error
