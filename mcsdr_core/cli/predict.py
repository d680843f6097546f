"""The command that predicts."""

from collections.abc import Sequence

import click

from mcsdr_core.cli.terminal import say, showing
from mcsdr_core.storage import locate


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
@click.option("--probabilities", is_flag=True, help="Also write each lesion's map of probabilities.")
def predict(
    model: str, images: Sequence[str], out: str, table: str | None, using: str | None, probabilities: bool
) -> None:
    """Write masks, areas and grades for image files, folders or zips.

    MODEL is a bundle's folder, REGISTRY@champion or REGISTRY@VERSION. An interrupted batch resumes.
    """
    with showing("Predict"):
        from mcsdr_core.inference.predictor import of_synthetic
        from mcsdr_core.stages.predict import predict as predict_images

        outcome = predict_images(model, images, out, table, using, probabilities)
    say(*outcome.notices, *of_synthetic(outcome.bundle), aside=True)
    outcome.refuse_failures()
    say(f"{len(outcome.eyes)} images predicted by the {outcome.using}. Report: {locate(out) / 'report.html'}")
