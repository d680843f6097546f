"""`mcsdr check`, from the places that a user names."""

from collections.abc import Callable, Sequence

from mcsdr_core.config import load
from mcsdr_core.config.planning import Plan
from mcsdr_core.data import catalogue, layout
from mcsdr_core.data.check import Checked, Summary
from mcsdr_core.data.check import check as check_dataset
from mcsdr_core.data.memory import Memory
from mcsdr_core.registry import consent
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Place, locate


def check(
    dataset: Place,
    show: Callable[[Summary], object] = lambda summary: None,
    *,
    recipe: str = "default",
    overrides: Sequence[str] = (),
    registry: str | None = None,
) -> tuple[Checked, Plan]:
    """`show` is given the summary even if the set is then refused."""
    loaded, own = load(recipe, overrides), Registry(locate(registry)) if registry else None
    with layout.opened(dataset) as folder:
        found = catalogue.read(folder, loaded.declared)
        elsewhere = consent.withdrawn_elsewhere(found.cases, locate(dataset), own)
        memory = elsewhere.added_to(own.memory() if own else Memory())
        checked = check_dataset(found, loaded.split, memory, elsewhere.notes)
        show(checked.summary)
        return checked, checked.plan(loaded)
