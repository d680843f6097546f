"""The command that scores predictions."""

import json
from collections.abc import Sequence

import click

from mcsdr_core.storage import locate


@click.command()
@click.argument("predictions")
@click.argument("dataset")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="For another tool's predictions: grades or channels, as in a recipe.",
)
def evaluate(predictions: str, dataset: str, as_json: bool, overrides: Sequence[str]) -> None:
    """Score the predicted images that a data set has truth for."""
    from mcsdr_core.config.loading import redeclared
    from mcsdr_core.data import layout
    from mcsdr_core.evaluation.folders import evaluate as evaluate_folders
    from mcsdr_core.inference.folder import task_of

    with locate(predictions).local() as predicted, layout.opened(dataset) as truth:
        scores, task = evaluate_folders(predicted, truth, redeclared(task_of(predicted), overrides))
    click.echo(json.dumps(scores.as_json(), indent=2) if as_json else scores.in_detail(task))
