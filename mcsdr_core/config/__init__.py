"""The task, and the recipe that says how it is learnt."""

from mcsdr_core.config.loading import load, preset_names
from mcsdr_core.config.recipe import Recipe

__all__ = ["Recipe", "load", "preset_names"]
