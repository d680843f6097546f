"""The command that scores predictions."""

import json
from collections.abc import Sequence

import click

from mcsdr_core.cli.terminal import say
from mcsdr_core.storage import locate

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seen_option = click.option(
    "--include-seen", is_flag=True, help="Also score the images that a model learnt from or was tuned on."
)
task_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="For another tool's predictions: grades or channels, as in a recipe.",
)


@click.command()
@click.argument("predictions")
@click.argument("dataset")
@click.option("--out", metavar="DIR", help="For a table of the images, plots and a report.")
@seen_option
@json_option
@task_option
def evaluate(
    predictions: str,
    dataset: str,
    out: str | None,
    include_seen: bool,
    as_json: bool,
    overrides: Sequence[str],
) -> None:
    """Score the predicted images that a data set has truth for, and that the model didn't learn from."""
    from mcsdr_core.workflow import evaluating

    found = evaluating.evaluate(predictions, dataset, overrides, include_seen=include_seen, out=out)
    click.echo(json.dumps(found.as_json(), indent=2) if as_json else found.scores.in_detail(found.task))
    say(*found.notices, aside=as_json)
    if out:
        say(f"Report: {locate(out) / 'report.html'}", aside=as_json)
