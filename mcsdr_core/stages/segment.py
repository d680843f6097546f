"""Multi-scale and rotated inference (Eq. 1): one member's votes in each of its terms."""

from mcsdr_core import progress
from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Fusion, Member, Term
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.inference.networks import TrainedMember
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.workflow.artifacts import save_maps
from mcsdr_core.workflow.ports import Input, Output


def segment(
    name: str,
    settings: Member,
    terms: list[Term],
    fusion: Fusion,
    images: Manifest,
    setup: Setup,
    member: Input,
    votes: Output,
) -> None:
    network = TrainedMember(settings, member / name / WEIGHTS, images.task, setup.image_size, setup.precision)
    for sample in progress.track(images.prefetch().distinct(), "predicting"):
        pixels = images.image(sample)
        for term in terms:
            save_maps(votes / str(term), sample.image_hash, network.vote(pixels, term, fusion))
