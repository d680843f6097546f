"""One typed, validated description of a training."""

from mcsdr_core.recipe.loading import load, preset_names
from mcsdr_core.recipe.schema import Recipe

__all__ = ["Recipe", "load", "preset_names"]
