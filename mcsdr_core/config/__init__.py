"""One typed, validated description of a training."""

from mcsdr_core.config.loading import load, preset_names
from mcsdr_core.config.recipe import Recipe

__all__ = ["Recipe", "load", "preset_names"]
