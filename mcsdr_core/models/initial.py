"""Networks as a training starts them: built from the recipe, with their pretrained weights loaded."""

import torch

from mcsdr_core.config.recipe import Grader, Member, Pretraining
from mcsdr_core.config.task import Task
from mcsdr_core.errors import McsdrError
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import fetch

_REHEARSAL_SIDE = 64


def autoencoder(spec: Pretraining, task: Task) -> MaskedAutoencoder:
    network = MaskedAutoencoder(spec, task.channel_count)
    if spec.encoder.weights:
        network.load_pretrained(fetch(spec.encoder.weights))
    return network


def segmenter(spec: Member, task: Task) -> Segmenter:
    network = Segmenter(spec, task.channel_count)
    if spec.encoder and spec.encoder.weights:
        network.encoder.load_pretrained(fetch(spec.encoder.weights))
    return network


def grader(spec: Grader, task: Task) -> GraderNetwork:
    network = GraderNetwork(spec.network, task, spec.dropout)
    if spec.network.weights:
        network.load_pretrained(fetch(spec.network.weights))
    return network


@torch.no_grad()
def rehearse(spec: Pretraining | Member | Grader, task: Task) -> None:
    """Builds a network and runs it once, so that a recipe's fault shows now and not hours into a run."""
    try:
        if isinstance(spec, Pretraining):
            network = autoencoder(spec, task)
            network(
                torch.zeros(1, task.channel_count, spec.size, spec.size), torch.arange(network.patches)[None]
            )
        elif isinstance(spec, Member):
            side = spec.crop if spec.requirements.fixed_window else min(spec.crop, _REHEARSAL_SIDE)
            segmenter(spec, task).eval()(torch.zeros(1, task.channel_count, side, side))
        else:
            grader(spec, task).eval()(torch.zeros(1, task.channel_count, spec.size, spec.size))
    except (RuntimeError, ValueError, TypeError, IndexError, AssertionError, ZeroDivisionError) as error:
        raise McsdrError(f"the network doesn't run with these settings: {error}") from error
