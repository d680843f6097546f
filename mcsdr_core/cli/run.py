"""The commands that train on this machine."""

from collections.abc import Sequence
from datetime import UTC, datetime

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import display, say, showing
from mcsdr_core.storage import locate


@click.command()
@click.option("--out", metavar="DIR", default="runs/demo", show_default=True, help="The run's folder.")
@options.rounds
@options.overrides
def demo(out: str, rounds: int | None, overrides: Sequence[str]) -> None:
    """Draw a synthetic data set and train on it."""
    from mcsdr_core.data import synthetic
    from mcsdr_core.storage import outputs

    with showing("Draw synthetic eyes"), outputs.publishing(locate(out), ["dataset"]) as staging:
        synthetic.write(staging / "dataset")
    click.get_current_context().invoke(
        run, dataset=str(locate(out) / "dataset"), recipe="demo", out=out, rounds=rounds, overrides=overrides
    )


@click.command()
@click.argument("dataset")
@options.recipe
@click.option(
    "--out", metavar="DIR", required=True, help="The run's folder. Finished steps in it are reused."
)
@options.registry
@options.parent
@options.folds
@options.rounds
@options.overrides
@click.option("--gpus", type=click.IntRange(1), default=1, help="Share each training among this many GPUs.")
def run(
    dataset: str,
    recipe: str,
    out: str,
    registry: str,
    parent: str,
    folds: str | None,
    rounds: int | None,
    overrides: Sequence[str],
    gpus: int,
) -> None:
    """Run the training pipeline on this machine."""
    from mcsdr_core.bundle.model import describe
    from mcsdr_core.kubeflow.local.training import train
    from mcsdr_core.registry.store import Registry
    from mcsdr_core.workflow.folders import registry_folder
    from mcsdr_core.workflow.out_of_fold import scores_in
    from mcsdr_core.workflow.repeats import Unchanged

    results, home, started = locate(out), registry_folder(registry, out), datetime.now(UTC)
    is_new = train(
        dataset,
        out,
        display(),
        recipe=recipe,
        overrides=overrides,
        rounds=rounds,
        parent=parent,
        folds=folds,
        registry=registry,
        gpus=gpus,
    )
    bundle, state = describe(results / "model"), Registry(home).state()
    for split, scores in bundle.scores.items():
        say(f"{split.capitalize()}: {scores}")
    if student := bundle.student:
        for split, scores in student.scores.items():
            say(f"Student, {split}: {scores}")
        because = f", as the student falls short: {student.shortfall}" if student.shortfall else ""
        say(f"The {bundle.choose()} predicts by default{because}.")
    if validated := scores_in(results):
        say(*(f"Out of fold, {title.lower()}: {scores}" for title, scores in validated.titled.items()))
    if event := state.holding(bundle.sha256):
        verdict = f"Version {event.version} is {'' if event.crowns else 'not '}promoted. {event.why}"
        if not is_new:
            say(Unchanged(version=event.version or 0, results=str(results)))
        else:
            say(f"The results of version {event.version} are restored." if event.when < started else verdict)
    say(f"Champion: {f'version {state.champion}, ' if state.champion else 'none in '}{home}")
    for label, name in (("Model", "model"), ("Predictions", "predictions"), ("Report", "report.html")):
        say(f"{label}: {results / name}")
    if validated:
        say(f"Out-of-fold predictions: {results / 'out-of-fold'}")
