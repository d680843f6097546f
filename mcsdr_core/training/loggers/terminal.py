"""A training's curves as a line of text, for the terminal and for a pod's log."""

from collections.abc import Sequence

import numpy as np

from mcsdr_core import progress
from mcsdr_core.training.history import Curve, History

_BARS, _WIDTH = "▁▂▃▄▅▆▇█", 12


class TerminalLogger:
    def __init__(self, name: str) -> None:
        self._name = name

    def log(self, curves: Sequence[Curve]) -> None:
        progress.annotate("  ".join(_drawn(curve) for curve in curves if curve.points))

    def close(self, outcome: History | BaseException) -> None:
        progress.annotate("")
        if isinstance(outcome, History) and outcome.kept_step != outcome.steps:
            progress.announce(
                f"{self._name} keeps step {outcome.kept_step} of {outcome.steps}, its best on validation."
            )


def _drawn(curve: Curve) -> str:
    values = np.array(curve.points)[:, 1]
    means = np.array([part.mean() for part in np.array_split(values, min(_WIDTH, len(values)))])
    heights = (means - means.min()) / (np.ptp(means) or 1) * (len(_BARS) - 1)
    return f"{curve.name} {''.join(_BARS[round(height)] for height in heights)} {values[-1]:.3f}"
