"""A recipe's networks at full size, with random weights, on a phantom. Nothing is downloaded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from mcsdr_core import config
from mcsdr_core.config import Recipe
from mcsdr_core.config.binding import bind
from mcsdr_core.config.planning import Profile, plan
from mcsdr_core.config.recipe import Fusion, Grader, Member, Pretraining, Term
from mcsdr_core.data import phantom
from mcsdr_core.models import views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.training import sampling
from mcsdr_core.training.grading import grading
from mcsdr_core.training.loop import Objective
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import AnnotatedImage, fine_tuning
from mcsdr_core.training.spool import Spool


@dataclass(frozen=True)
class Workload:
    name: str
    network: Callable[[], nn.Module]
    objective: Callable[[Any, torch.device], Objective]
    """The training of such a network, with its batches made on a given device."""
    image: Tensor
    member: Member | None = None
    terms: tuple[Term, ...] = ()
    fusion: Fusion = "mean"

    def built_on(self, device: torch.device) -> nn.Module:
        """A CPU takes longer to draw the largest networks' weights than a GPU does to time them."""
        with device:
            return self.network()


def usual(name: str) -> Recipe:
    bound = bind(config.load(name), phantom.TASK)
    return plan(
        bound, Profile(shape=bound.working_size, annotated=1000, widths=dict.fromkeys(phantom.LESIONS, 50))
    ).recipe


def workloads(name: str, batch: int | None = None) -> Iterator[Workload]:
    """As the plan leaves them for large images with compact lesions."""
    bound = usual(name)
    eye = phantom.draw(np.random.default_rng(0), max(bound.working_size), phantom.PDR)
    image = torch.from_numpy(eye.image.copy())[None]

    def stored(spec: Pretraining | Grader) -> Tensor:
        return views.square(
            eye.image, bound.working_size, sampling.stored_side(spec.size, spec, bound.working_size)
        )

    def of(key: str, spec: Pretraining | Member | Grader) -> Workload:
        if isinstance(spec, Pretraining):
            return Workload(
                key,
                lambda: MaskedAutoencoder(spec, 1),
                lambda net, on: pretraining(net, Spool([stored(spec)]), spec, 0, on),
                image,
            )
        if isinstance(spec, Grader):
            examples = [(stored(spec), (0, 0, 1))]
            return Workload(
                key,
                lambda: GraderNetwork(spec.network, phantom.TASK),
                lambda net, on: grading(key, net, Spool(examples), spec.size, spec, 0, on),
                image,
            )
        annotated = [
            AnnotatedImage(image, eye.masks[[phantom.LESIONS.index(lesion) for lesion in spec.lesions]])
        ]
        terms = tuple(term for term in bound.ensemble if term.member == key)
        return Workload(
            key,
            lambda: Segmenter(spec, 1),
            lambda net, on: fine_tuning(key, net, Spool(annotated), spec, 0, on),
            image,
            spec,
            terms,
            bound.fusion,
        )

    for key, spec in bound.replace(student=None).networks.items():
        torch.manual_seed(0)
        yield of(key.removeprefix("members."), spec.replace(batch=min(spec.batch, batch or spec.batch)))
