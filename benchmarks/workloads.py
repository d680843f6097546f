"""A recipe's networks at full size, with random weights, on a phantom. Nothing is downloaded."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from mcsdr_core import recipe
from mcsdr_core.data import phantom
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.recipe.binding import bind
from mcsdr_core.recipe.schema import Fusion, Member, Term
from mcsdr_core.training.grading import grading
from mcsdr_core.training.loop import Task
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import Annotated, fine_tuning


@dataclass(frozen=True)
class Workload:
    task: Callable[[torch.device], Task]
    """The training of one and the same network, with its batches made on a given device."""
    image: Tensor
    member: Member | None = None
    terms: tuple[Term, ...] = ()
    fusion: Fusion = "mean"


def workloads(name: str) -> Iterator[Workload]:
    bound = bind(recipe.load(name), phantom.LESIONS)
    eye = phantom.draw(np.random.default_rng(0), bound.image_size, 2)
    image = torch.from_numpy(eye.image.copy())[None]
    torch.manual_seed(0)
    if mae := bound.pretrain:
        yield Workload(functools.partial(pretraining, MaskedAutoencoder(mae), [image], mae, 0), image)
    for key, member in bound.members_with_encoders().items():
        examples = [Annotated(image, eye.masks[[phantom.LESIONS.index(lesion) for lesion in member.lesions]])]
        task = functools.partial(fine_tuning, key, Segmenter(member), examples, member, 0)
        yield Workload(task, image, member, tuple(t for t in bound.ensemble if t.member == key), bound.fusion)
    grader, network = bound.grader, GraderNetwork(bound.grader.network)
    yield Workload(functools.partial(grading, "Grader", network, [(image, 2)], grader.size, grader, 0), image)
