"""What a command says beside its results reaches a Python program as warnings."""

import warnings
from collections.abc import Iterable

from mcsdr_core.errors import lines


class McsdrWarning(UserWarning):
    """Something that whoever relies on a result should know."""


def warn(notices: Iterable[str]) -> None:
    """In the name of the line that called our caller."""
    for notice in notices:
        warnings.warn(lines(notice), McsdrWarning, stacklevel=3)
