"""`mcsdr check`, from the places that a user names."""

from collections.abc import Callable, Sequence

from mcsdr_core.config import folds as folding
from mcsdr_core.data import catalogue, layout
from mcsdr_core.data.check import Checked, Summary
from mcsdr_core.data.folds import deal, describe_folds
from mcsdr_core.data.memory import Memory
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow.examination import examiner
from mcsdr_core.workflow.parents import Parent, recipe_for


def check(
    dataset: Place,
    show: Callable[[Summary], object] = lambda summary: None,
    *,
    recipe: str = "",
    overrides: Sequence[str] = (),
    registry: str | None = None,
    parent: str = "",
    folds: int | str | None = None,
) -> tuple[Checked, list[str]]:
    """The set and the plan for it. `show` is given the summary even if the set is then refused."""
    division, start = folding.parse(folds), Parent(parent) if parent else None
    loaded, own = recipe_for(start, recipe, overrides, None), Registry(locate(registry)) if registry else None
    with layout.opened(dataset) as folder:
        examine = examiner(catalogue.read(folder, loaded.declared), dataset, loaded, own, start)
        checked = examine(own.memory() if own else Memory())
        show(checked.summary)
        plan = checked.plan(loaded).lines
        return checked, [*plan, *describe_folds(deal(checked, division, loaded) if division else {})]
