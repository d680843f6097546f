"""The command that checks a data set."""

from collections.abc import Sequence

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import say


@click.command()
@click.argument("dataset")
@options.recipe
@options.overrides
@click.option("--registry", metavar="DIR", help="Split as a run with this registry would.")
def check(dataset: str, recipe: str, overrides: Sequence[str], registry: str | None) -> None:
    """Say what a data set holds, all that is wrong, and how it would be trained on."""
    from mcsdr_core.workflow import checking

    _, plan = checking.check(dataset, click.echo, recipe=recipe, overrides=overrides, registry=registry)
    say("", *plan.lines, "", "No problems found.")
