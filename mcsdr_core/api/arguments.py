"""From the values that are natural in Python to those that a command line gives."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mcsdr_core.storage import Location

Overrides = Mapping[str, object] | Sequence[str]
"""Changes to a recipe, as {"members.*.steps": 100} or ["members.*.steps=100"]."""


def as_settings(overrides: Overrides) -> list[str]:
    if isinstance(overrides, Mapping):  # JSON is YAML.
        return [
            f"{key}={json.dumps(own, ensure_ascii=False, default=_plain)}" for key, own in overrides.items()
        ]
    return [overrides] if isinstance(overrides, str) else list(overrides)


def as_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """Paths, recipes and overrides become text, and the rest stay as they are. None is an option left out."""
    return {name: _as_option(name, own) for name, own in options.items() if own is not None}


def _as_option(name: str, value: Any) -> Any:
    if name == "overrides":
        return as_settings(value)
    if isinstance(value, Mapping):
        return json.dumps(value, default=_plain)
    return str(value) if isinstance(value, os.PathLike | Location) else value


def _plain(value: object) -> object:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else str(value)
