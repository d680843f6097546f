"""The commands that work on this machine."""

import json
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from mcsdr_core import progress
from mcsdr_core.cli import options
from mcsdr_core.storage import Folder, locate

if TYPE_CHECKING:
    from mcsdr_core.kubeflow.local.display import Display


@click.command()
@click.option("--out", metavar="DIR", default="runs/demo", show_default=True, help="The run's folder.")
@options.rounds
@options.overrides
def demo(out: str, rounds: int | None, overrides: Sequence[str]) -> None:
    """Draw a synthetic data set and train on it."""
    from mcsdr_core.data import synthetic
    from mcsdr_core.storage import outputs

    outputs.claim(locate(out), ["dataset"])
    with _showing("Draw synthetic eyes"), outputs.publishing(locate(out), ["dataset"]) as staging:
        synthetic.write(staging / "dataset")
    _train(str(locate(out) / "dataset"), "demo", out, "", rounds, overrides, gpus=1)


@click.command()
@click.argument("dataset")
@options.recipe
@options.overrides
@click.option("--registry", metavar="DIR", help="Split as a run with this registry would.")
def check(dataset: str, recipe: str, overrides: Sequence[str], registry: str | None) -> None:
    """Say what a data set holds, and all that is wrong."""
    from mcsdr_core.config import load
    from mcsdr_core.config.binding import bind
    from mcsdr_core.data import catalogue, layout
    from mcsdr_core.data.check import check as check_dataset
    from mcsdr_core.data.memory import Memory
    from mcsdr_core.registry.store import Registry

    loaded, memory = load(recipe, overrides), Registry(locate(registry)).memory() if registry else Memory()
    with layout.opened(dataset) as folder:
        checked = check_dataset(catalogue.read(folder), loaded.split, memory)
        click.echo(checked.summary)
        checked.refuse_problems()
    bind(loaded, checked.summary.lesions)
    click.echo("No problems found.")


@click.command()
@click.argument("dataset")
@options.recipe
@click.option(
    "--out", metavar="DIR", required=True, help="The run's folder. Finished steps in it are reused."
)
@options.registry
@options.rounds
@options.overrides
@click.option("--gpus", type=click.IntRange(1), default=1, help="Share each training among this many GPUs.")
def run(
    dataset: str,
    recipe: str,
    out: str,
    registry: str,
    rounds: int | None,
    overrides: Sequence[str],
    gpus: int,
) -> None:
    """Run the training pipeline on this machine."""
    _train(dataset, recipe, out, registry, rounds, overrides, gpus)


@click.command()
@click.argument("model")
@click.argument("images", nargs=-1, required=True)
@click.option("--out", metavar="DIR", required=True, help="The predictions folder.")
@click.option("--table", metavar="FILE", help="With the columns 'image name' and 'field of view'.")
@click.option(
    "--using",
    type=click.Choice(["student", "ensemble"]),
    help="[default: the student, if it is as good as the ensemble]",
)
def predict(model: str, images: Sequence[str], out: str, table: str | None, using: str | None) -> None:
    """Write masks, areas and grades for image files, folders or zips.

    MODEL is a bundle's folder, REGISTRY@champion or REGISTRY@VERSION. An interrupted batch resumes.
    """
    with _showing("Predict"):
        from mcsdr_core.stages.predict import predict as predict_images

        outcome = predict_images(model, images, out, table, using)
    for notice in outcome.notices:
        click.echo(notice, err=True)
    outcome.refuse_failures()
    click.echo(
        f"{len(outcome.eyes)} images predicted by the {outcome.using}. Report: {locate(out) / 'report.html'}"
    )


@click.command()
@click.argument("predictions")
@click.argument("dataset")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def evaluate(predictions: str, dataset: str, as_json: bool) -> None:
    """Score the predicted images that a data set has truth for."""
    from mcsdr_core.data import layout
    from mcsdr_core.evaluation.folders import evaluate as evaluate_folders

    with locate(predictions).local() as predicted, layout.opened(dataset) as truth:
        scores = evaluate_folders(predicted, truth)
    click.echo(json.dumps(scores.as_json(), indent=2) if as_json else scores.in_detail())


@click.command("recipe")
@click.argument("recipe", metavar="NAME_OR_FILE")
@options.overrides
def show_recipe(recipe: str, overrides: Sequence[str]) -> None:
    """Check a recipe and print it with every key filled in."""
    from mcsdr_core.config.loading import dump, load

    click.echo(dump(load(recipe, overrides)), nl=False)


COMMANDS = [demo, check, run, predict, evaluate, show_recipe]


def _train(
    dataset: str,
    recipe: str,
    out: str,
    registry: str,
    rounds: int | None,
    overrides: Sequence[str],
    gpus: int,
) -> None:
    from mcsdr_core.bundle.model import describe
    from mcsdr_core.config import load
    from mcsdr_core.kubeflow.local import runner
    from mcsdr_core.registry.store import Registry
    from mcsdr_core.stages.ingest import claim
    from mcsdr_core.workflow.folders import WORK, registry_folder
    from mcsdr_core.workflow.repeats import Unchanged

    # The first step checks these too, but only after KFP has started.
    load(recipe, overrides, rounds)
    results, home, started = locate(out), registry_folder(registry, out), datetime.now(UTC)
    claim(results)
    arguments = {
        "dataset": str(locate(dataset).absolute()),
        "out": str(results.absolute()),
        "registry": str(home),
        "image": "",  # The lineage must not claim a container.
        "recipe": recipe,
        "overrides": shlex.join(overrides),
        "rounds": "" if rounds is None else str(rounds),
        "gpus": str(gpus),
    }
    # kfp.local keeps its artifacts on disk, also when the results go to a bucket.
    folder = results.path if isinstance(results, Folder) else Path("runs", quote(str(results), safe=""))
    runner.run("train", arguments, folder.resolve() / WORK, _display())
    bundle, state = describe(results / "model"), Registry(home).state()
    for side, scores in bundle.scores.items():
        click.echo(f"{side.capitalize()}: {scores}")
    if student := bundle.student:
        for side, scores in student.scores.items():
            click.echo(f"Student, {side}: {scores}")
        because = f", as the student falls short: {student.shortfall}" if student.shortfall else ""
        click.echo(f"The {bundle.choose()} predicts by default{because}.")
    if event := state.holding(bundle.sha256):
        verdict = f"Version {event.version} is {'' if event.crowns else 'not '}promoted. {event.why}"
        unchanged = Unchanged(version=event.version or 0, results=str(results))
        click.echo(unchanged if event.when < started else verdict)
    click.echo(f"Champion: {f'version {state.champion}, ' if state.champion else 'none in '}{home}")
    for label, name in (("Model", "model"), ("Predictions", "predictions"), ("Report", "report.html")):
        click.echo(f"{label}: {results / name}")


def _display() -> "Display":
    from rich.console import Console

    from mcsdr_core.kubeflow.local.display import Display

    return Display(Console(file=sys.stderr))


@contextmanager
def _showing(title: str) -> Iterator[None]:
    with _display().step(title) as listener:
        progress.listen(listener)
        try:
            yield
        finally:
            progress.listen(progress.log())
