"""Scoring a network on validation images as it trains, for a small share of the training's time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
import torch
from torch import nn

from mcsdr_core.models.runtime import Runtime
from mcsdr_core.training import ranks
from mcsdr_core.training.spool import Spool

T = TypeVar("T")

# Forward passes for validation, for each pixel trained on: 4%, as a step costs about three.
BUDGET = 0.04 * 3
FEWEST_CHECKS, MOST_IMAGES = 3, 256


class Measurement(NamedTuple):
    figures: dict[str, float]
    """By name. The first chooses the weights."""
    merits: tuple[float, ...]
    """Each image's part in the first figure, signed so that more is better."""


@dataclass(frozen=True)
class Criterion(Generic[T]):
    """All that is particular to validating one kind of network."""

    observe: Callable[[nn.Module, Runtime, Iterator[T]], Iterator[Sequence[float]]]
    """A few numbers for each example."""
    summarise: Callable[[np.ndarray], Measurement]
    """Takes them as [example, number]."""
    cost: float
    """The pixels that pass through the network for one example, over those in one training crop."""


@dataclass(frozen=True)
class Validation:
    criterion: Criterion[Any]
    examples: Sequence[Any]
    steps: frozenset[int]
    """A check follows each of these numbers of steps. The last step is among them."""

    @torch.no_grad()
    def measure(self, network: nn.Module, runtime: Runtime) -> Measurement:
        """The processes share the images, and all get the same result."""
        own = range(len(self.examples))[ranks.share()]
        ranks.align_buffers(network)
        rows = list(self.criterion.observe(network.eval(), runtime, (self.examples[at] for at in own)))
        network.train()
        return self.criterion.summarise(np.array(ranks.gathered(rows)))


def planned(
    criterion: Criterion[T], examples: Iterable[T], steps: int, batch: int, most_checks: int
) -> Validation | None:
    """As many checks, on as many of the first examples, as the budget allows. No clock has a say."""
    affordable = int(BUDGET * steps * batch / criterion.cost)
    most_images = min(MOST_IMAGES, affordable // min(FEWEST_CHECKS, most_checks)) if most_checks else 0
    if not (chosen := Spool(islice(examples, most_images))):
        return None
    checks = min(most_checks, affordable // len(chosen))
    after = frozenset(math.ceil(steps * number / checks) for number in range(1, checks + 1))
    return Validation(criterion, chosen, after)
