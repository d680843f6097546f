"""The command that checks a data set."""

from collections.abc import Sequence

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import say
from mcsdr_core.storage import locate


@click.command()
@click.argument("dataset")
@options.recipe
@options.overrides
@click.option("--registry", metavar="DIR", help="Split as a run with this registry would.")
def check(dataset: str, recipe: str, overrides: Sequence[str], registry: str | None) -> None:
    """Say what a data set holds, all that is wrong, and how it would be trained on."""
    from mcsdr_core.config import load
    from mcsdr_core.data import catalogue, layout
    from mcsdr_core.data.check import check as check_dataset
    from mcsdr_core.data.memory import Memory
    from mcsdr_core.registry import consent
    from mcsdr_core.registry.store import Registry

    loaded, own = load(recipe or "default", overrides), Registry(locate(registry)) if registry else None
    with layout.opened(dataset) as folder:
        found = catalogue.read(folder, loaded.declared)
        elsewhere = consent.withdrawn_elsewhere(found.cases, locate(dataset), own)
        memory = elsewhere.added_to(own.memory() if own else Memory())
        checked = check_dataset(found, loaded.split, memory, elsewhere.notes)
        click.echo(checked.summary)
        say("", *checked.plan(loaded).lines, "")
    click.echo("No problems found.")
