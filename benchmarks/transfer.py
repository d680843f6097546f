"""Whether `--from` beats its parent and training afresh on a second device, and in what time.

    python -m benchmarks.transfer ROSSA --work runs/transfer

ROSSA's scans are altered to play that device. No file is in two of the parts below. The parent is trained
only if the work folder lacks it; the other two runs are always timed anew.
"""

import json
import shutil
import sys
from pathlib import Path

import click
import numpy as np
from scipy import ndimage

from benchmarks.measure import measure
from mcsdr_core.data.images import read_image, write_grey
from mcsdr_core.workflow.evaluating import compare

PARENT, DEVELOPMENT, LABELLED, TEST = range(1, 121), range(121, 141), range(141, 161), range(161, 201)
UNLABELLED = range(301, 401)


def second_device(pixels: np.ndarray, seed: int) -> np.ndarray:
    """Softer and dimmer, with speckle, a raised floor and lines along the scan."""
    rng = np.random.default_rng(seed)
    signal = 0.7 * ndimage.gaussian_filter(pixels / 255, 0.8) ** 1.5
    noisy = signal * rng.normal(1, 0.15, signal.shape) + rng.normal(0.15, 0.03, (len(signal), 1))
    return (255 * noisy).round().clip(0, 255).astype(np.uint8)


def write_set(rossa: Path, target: Path, masked: range, unlabelled: range = range(0)) -> Path:
    for number in (*masked, *unlabelled):
        pixels, name = read_image(rossa / f"images/{number:03}.png"), f"{number:03}.png"
        write_grey(target / "images" / name, pixels if masked is PARENT else second_device(pixels, number))
        if number in masked:
            (target / "masks/vessel").mkdir(parents=True, exist_ok=True)
            shutil.copyfile(rossa / "masks/vessel" / name, target / "masks/vessel" / name)
    return target


def timed_run(dataset: Path, out: Path, *options: object) -> float:
    command = [sys.executable, "-m", "mcsdr_core", "run", dataset, "--out", out, *options]
    code, seconds, _ = measure(list(map(str, command)))
    if code:
        raise click.ClickException(f"The run into {out} failed.")
    return seconds


@click.command(help=__doc__)
@click.argument("rossa", type=click.Path(exists=True, path_type=Path))
@click.option("--work", type=Path, required=True)
@click.option("--development", is_flag=True, help="Score on the part that is meant for making choices.")
def main(rossa: Path, work: Path, development: bool) -> None:
    if not (work / "parent/model").exists():
        timed_run(write_set(rossa, work / "first", PARENT), work / "parent", "--recipe", "cpu")
    second, seconds = write_set(rossa, work / "second", LABELLED, UNLABELLED), {}
    for name, options in (("tuned", ("--from", work / "parent/model")), ("afresh", ("--recipe", "cpu"))):
        shutil.rmtree(work / name, ignore_errors=True)
        seconds[name] = round(timed_run(second, work / name, *options))
    scored = write_set(rossa, work / f"scored-{development:d}", DEVELOPMENT if development else TEST)
    click.echo(f"Seconds: {json.dumps(seconds)}")
    for rival in ("parent", "afresh"):
        dice = compare(work / rival / "model", work / "tuned/model", scored).figures["mean_dice"]
        click.echo(f"{rival}: {dice.a}. tuned: {dice.b}. Lead: {dice.difference}, on {dice.b.images} images.")


if __name__ == "__main__":
    main()
