"""A finished run's holdout Dice beside that of a stock U-Net, trained on the same images for as long.

    python -m benchmarks.unet RUN SECONDS [--upright]

The run must still have its work folder, and a task of grey images. With --upright, the U-Net too sees no
turned or flipped image.
"""

import time
from dataclasses import replace
from pathlib import Path

import click
import torch

from benchmarks import baselines
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.models import views
from mcsdr_core.models.runtime import detect
from mcsdr_core.training import loop
from mcsdr_core.training.segmentation import AnnotatedImage, fine_tuning
from mcsdr_core.workflow.artifacts import INGESTED, Ingested

_TIMED_STEPS = 20


@click.command(help=__doc__)
@click.argument("run", type=Path)
@click.argument("seconds", type=float)
@click.option("--upright", is_flag=True)
def main(run: Path, seconds: float, upright: bool) -> None:
    source = Ingested.load(max(run.rglob(INGESTED), key=lambda path: path.stat().st_mtime))
    masked, truth = (Manifest(source.manifests[name]) for name in ("masked", "truth"))
    examples = [
        AnnotatedImage(views.resized(masked.image(own), own.shape), masked.masks(own), own.looked_for)
        for own in masked.samples
    ]

    def trained(steps: int) -> baselines.PlainUnet:
        torch.manual_seed(0)
        spec, network = (
            baselines.UNET.replace(steps=steps, upright=upright),
            baselines.PlainUnet(len(masked.task.lesions)),
        )
        objective = fine_tuning("plain", network, examples, spec, 0, detect().device)  # type: ignore[arg-type]
        loop.fit(replace(objective, loss=baselines.dice_and_bce), detect())
        return network.eval()

    trained(2)
    started = time.monotonic()
    trained(_TIMED_STEPS)
    steps, started = round(_TIMED_STEPS * seconds / (time.monotonic() - started)), time.monotonic()
    unet = trained(steps)
    click.echo(f"The U-Net took {steps} steps in {time.monotonic() - started:.0f} s on {detect()}.")

    predictor, turns = Predictor(run / "model"), (0,) if upright else baselines.ROTATIONS
    ours, theirs = list[Outcome](), list[Outcome]()
    for sample in (own for own in truth.samples if own.split == "holdout" and own.masks):
        pixels = truth.image(sample)
        plain = unet.probabilities(views.resized(pixels, sample.shape), detect(), turns) > 0.5
        for outcomes, found in ((ours, predictor(pixels)[0]), (theirs, plain)):
            outcomes.append(
                Outcome(
                    unit=str(sample.unit), overlaps=overlaps(found, truth.masks(sample), sample.looked_for)
                )
            )
    first, second, both = (metrics.of_masks(own)["mean_dice"] for own in (ours, theirs, ours + theirs))
    low, high = bootstrap.paired(first, second, both, 0.025)
    click.echo(f"mcsdr's {predictor.using}: {first.value():.4f}. The U-Net: {second.value():.4f}.")
    click.echo(f"The paired lead on {len(ours)} images is {low:+.4f} to {high:+.4f}.")


if __name__ == "__main__":
    main()
