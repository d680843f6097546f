"""The `mcsdr` command. Each command imports what it needs when it is called, to keep --help quick."""

import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mcsdr_core import __version__, progress
from mcsdr_core.errors import McsdrError

if TYPE_CHECKING:
    from mcsdr_core.local.display import Display

PATH = click.Path(path_type=Path)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (McsdrError, PermissionError, NotADirectoryError) as error:
            raise click.ClickException(str(error)) from None


def _recipe_option(**settings: Any) -> Callable[[Any], Any]:
    presets = "cpu, default, demo, paper-v1, paper-v2, or a YAML file."
    return click.option("--recipe", metavar="NAME_OR_FILE", help=presets, show_default=True, **settings)


_set_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Change the recipe, as in members.*.steps=100.",
)
_rounds_option = click.option(
    "--rounds", type=int, help="The most TIM retraining rounds.  [default: the recipe's]"
)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Finds diabetic retinopathy lesions in ultra-wide OCTA images and grades the eye.

    Research software, not a medical device.
    """


@main.command()
@click.option("--out", type=PATH, default="runs/demo", show_default=True, help="The run's folder.")
@_rounds_option
@_set_option
def demo(out: Path, rounds: int | None, overrides: Sequence[str]) -> None:
    """Draw a synthetic data set and train on it."""
    from mcsdr_core import outputs
    from mcsdr_core.data import synthetic

    with _showing("Draw synthetic eyes"), outputs.publishing(out, ["dataset"]) as staging:
        synthetic.write(staging / "dataset")
    _train(out / "dataset", "demo", out, rounds, overrides)


@main.command()
@click.argument("dataset", type=PATH)
@_recipe_option(default="default")
@_set_option
def check(dataset: Path, recipe: str, overrides: Sequence[str]) -> None:
    """Say what a data set holds, and all that is wrong."""
    from mcsdr_core.data.check import check as check_dataset
    from mcsdr_core.recipe import load
    from mcsdr_core.recipe.binding import bind

    loaded = load(recipe, overrides)
    checked = check_dataset(dataset, loaded.split)
    click.echo(checked.summary)
    checked.refuse_problems()
    bind(loaded, checked.summary.lesions)
    click.echo("No problems found.")


@main.command()
@click.argument("dataset", type=PATH)
@_recipe_option(default="default")
@click.option("--out", type=PATH, required=True, help="The run's folder. Finished steps in it are reused.")
@_rounds_option
@_set_option
def run(dataset: Path, recipe: str, out: Path, rounds: int | None, overrides: Sequence[str]) -> None:
    """Run the training pipeline on this machine."""
    _train(dataset, recipe, out, rounds, overrides)


@main.command()
@click.argument("model", type=PATH)
@click.argument("images", type=PATH, nargs=-1, required=True)
@click.option("--out", type=PATH, required=True, help="The predictions folder.")
def predict(model: Path, images: Sequence[Path], out: Path) -> None:
    """Write masks, areas and grades for image files or folders."""
    with _showing("Predict"):
        from mcsdr_core.steps.predict import predict as predict_images

        outcome = predict_images(model, images, out)
    outcome.refuse_failures()
    click.echo(f"{len(outcome.verdicts)} images predicted. Report: {out / 'report.html'}")


@main.command()
@click.argument("predictions", type=PATH)
@click.argument("dataset", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def evaluate(predictions: Path, dataset: Path, as_json: bool) -> None:
    """Score the predicted images that a data set has truth for."""
    from mcsdr_core.evaluation.folders import evaluate as evaluate_folders

    scores = evaluate_folders(predictions, dataset)
    click.echo(scores.model_dump_json(indent=2) if as_json else scores.in_detail())


@main.command("recipe")
@click.argument("recipe", metavar="NAME_OR_FILE")
@_set_option
def show_recipe(recipe: str, overrides: Sequence[str]) -> None:
    """Check a recipe and print it with every key filled in."""
    from mcsdr_core.recipe.loading import dump, load

    click.echo(dump(load(recipe, overrides)), nl=False)


def _train(dataset: Path, recipe: str, out: Path, rounds: int | None, overrides: Sequence[str]) -> None:
    from mcsdr_core import outputs
    from mcsdr_core.local import runner
    from mcsdr_core.recipe import load
    from mcsdr_core.registry.bundle import MANIFEST, Bundle
    from mcsdr_core.steps.ingest import RESULTS, WORK, with_rounds

    asked = "" if rounds is None else str(rounds)
    # The first step checks these too, but only after KFP has started.
    load(recipe, with_rounds(overrides, asked))
    outputs.claim(out, RESULTS)
    arguments = {
        "dataset": str(dataset.resolve()),
        "out": str(out.resolve()),
        "recipe": recipe,
        "overrides": shlex.join(overrides),
        "rounds": asked,
    }
    runner.run("train", arguments, out.resolve() / WORK, _display())
    for side, scores in Bundle.load(out / "model" / MANIFEST).scores.items():
        click.echo(f"{side.capitalize()}: {scores}")
    click.echo(f"Model: {out / 'model'}\nPredictions: {out / 'predictions'}\nReport: {out / 'report.html'}")


def _display() -> "Display":
    from rich.console import Console

    from mcsdr_core.local.display import Display

    return Display(Console(file=sys.stderr))


@contextmanager
def _showing(title: str) -> Iterator[None]:
    with _display().step(title) as listener:
        progress.listen(listener)
        try:
            yield
        finally:
            progress.listen(progress.Log())
