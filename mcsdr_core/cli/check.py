"""The command that checks a data set."""

from typing import Any

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import say


@click.command()
@click.argument("dataset")
@options.recipe
@options.overrides
@click.option("--registry", metavar="DIR", help="Split as a run with this registry would.")
@options.parent
@options.folds
def check(dataset: str, **given: Any) -> None:
    """Say what a data set holds, all that is wrong, and how it would be trained on."""
    from mcsdr_core.workflow import checking

    _, plan = checking.check(dataset, click.echo, **given)
    say("", *plan, "", "No problems found.")
