"""Which step's weights a training keeps."""

from collections.abc import Sequence

import numpy as np
from scipy import special
from torch import Tensor, nn

from mcsdr_core.records import Record
from mcsdr_core.training.history import Curve
from mcsdr_core.training.validation import Measurement

CONFIDENCE = 0.95


class Checks(Record):
    """A training's validations so far."""

    curves: tuple[Curve, ...] = ()
    best_step: int | None = None
    best: tuple[float, ...] = ()
    latest: tuple[float, ...] = ()
    """Like `best`, each image's merit."""


class BestWeights:
    """The best check's weights wait in the host's memory, unless the last are to be kept anyway."""

    def __init__(self, network: nn.Module, keep: str, checks: Checks, weights: dict[str, Tensor]) -> None:
        self._network, self._keep = network, keep
        self.checks, self.weights = checks, weights

    def add(self, step: int, found: Measurement) -> None:
        before = {curve.name: curve.points for curve in self.checks.curves}
        curves = tuple(
            Curve(name=name, points=(*before.get(name, ()), (step, value)))
            for name, value in found.figures.items()
        )
        self.checks = self.checks.replace(curves=curves, latest=found.merits)
        if self._keep == "best" and (not self.checks.best or sum(found.merits) >= sum(self.checks.best)):
            self.checks = self.checks.replace(best_step=step, best=found.merits)
            self.weights.clear()  # First, or there would be two copies.
            for name, value in self._network.state_dict().items():
                self.weights[name] = value.to("cpu", copy=True)

    def settle(self, last_step: int) -> int:
        """Leaves the weights to keep in the network, and returns their step."""
        if not (self.checks.best_step and clearly_better(self.checks.best, self.checks.latest)):
            return last_step
        self._network.load_state_dict(self.weights)
        return self.checks.best_step


def clearly_better(merits: Sequence[float], others: Sequence[float]) -> bool:
    """By a one-sided paired t-test. On few images, the peak of a curve is often luck."""
    gains = np.subtract(merits, others)
    if len(gains) < 2:
        return False
    error = gains.std(ddof=1) / np.sqrt(len(gains))
    return bool(gains.mean() > special.stdtrit(len(gains) - 1, CONFIDENCE) * error)
