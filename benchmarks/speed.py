"""Times the networks of some recipes against stock parts, and checks their results against the CPU's.

    python -m benchmarks.speed default paper-v2

It uses the GPU if there is one, and needs neither kfp nor a download. It exits non-zero if a check fails.
"""

from collections.abc import Sequence

import click

from benchmarks import agreement, inference, training
from benchmarks.timing import table
from mcsdr_core import progress
from mcsdr_core.models.runtime import detect

PARTS = ("inference", "training", "checks")


@click.command(help=__doc__)
@click.argument("recipes", nargs=-1, required=True)
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--batch", type=int, help="Train on no more images a step. Full batches take a CPU minutes.")
@click.option(
    "--compile", "compiling", is_flag=True, help="Also train with torch.compile: minutes a network."
)
def main(recipes: Sequence[str], parts: Sequence[str], batch: int | None, compiling: bool) -> None:
    click.echo(f"{detect()}. A time with * is derived from one pass of each shape.\n")
    for name in recipes:
        if "inference" in parts:
            click.echo(inference.report(name))
        if "training" in parts:
            click.echo(training.report(name, batch, compiling))
    if "checks" in parts:
        progress.listen(lambda _: None)
        errors = agreement.of_trainings()
        for name in recipes:
            errors |= agreement.of_outputs(name)
        click.echo(
            table(["Against fp32 on the CPU", "Error"], [[key, f"{e:.1e}"] for key, e in errors.items()])
        )
        if not all(error <= agreement.TOLERANCE for error in errors.values()):
            raise click.ClickException(f"An error is above {agreement.TOLERANCE}.")


if __name__ == "__main__":
    main()
