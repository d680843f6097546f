"""A data set as a run sees it: less what is excluded anywhere, and mindful of what a parent has learnt."""

from collections.abc import Callable

from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data.catalogue import Catalogue
from mcsdr_core.data.check import Checked, check
from mcsdr_core.data.memory import Memory
from mcsdr_core.registry import consent
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow.parents import Parent


def examiner(
    found: Catalogue, dataset: Place, recipe: Recipe, registry: Registry | None, parent: Parent | None
) -> Callable[[Memory], Checked]:
    """Checks and splits it, given what the registry remembers, which another run may change meanwhile."""
    elsewhere = consent.withdrawn_elsewhere(
        found.cases, locate(dataset), registry, parent.key_ids if parent else ()
    )
    learnt, caveats = parent.learnt_among(found.cases) if parent else ({}, [])
    return lambda memory: check(
        found, recipe.split, elsewhere.added_to(memory), elsewhere.notes + caveats, learnt
    )
