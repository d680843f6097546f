"""What a training tells those who watch it."""

from collections.abc import Sequence
from typing import Protocol

from mcsdr_core.training.history import Curve, History


class Logger(Protocol):
    def log(self, curves: Sequence[Curve]) -> None:
        """Gets the curves from their start whenever they grow, so a resumed training needs nothing more."""

    def close(self, outcome: History | BaseException) -> None:
        """Gets the history from which the report draws the same curves, or what ended the training."""
