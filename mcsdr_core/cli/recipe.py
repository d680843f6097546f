"""The command that prints a recipe."""

from collections.abc import Sequence

import click

from mcsdr_core.cli import options


@click.command("recipe")
@click.argument("recipe", metavar="NAME_OR_FILE")
@options.overrides
def show_recipe(recipe: str, overrides: Sequence[str]) -> None:
    """Check a recipe and print it with every key filled in."""
    from mcsdr_core.config.loading import dump, load

    click.echo(dump(load(recipe, overrides)), nl=False)
