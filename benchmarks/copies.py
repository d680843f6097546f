"""Measures the search for copies: what it finds, what it wrongly joins, and how it scales.

python -m benchmarks.copies recall [IMAGE]... [--size 64] [--seed 1] [--among 50000]
python -m benchmarks.copies scaling [--count 5000 --count 50000] [--check]

Without files, the images are phantoms. All times are CPU times.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import numpy as np
from PIL import Image

from mcsdr_core.data import duplicates, phantom
from mcsdr_core.data.duplicates.pattern import PATTERN
from mcsdr_core.data.images import read_image
from mcsdr_core.grouping import grouped

Change = Callable[[np.ndarray, np.random.Generator], np.ndarray]


def jpeg(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=int(rng.integers(75, 96)))
    return np.asarray(Image.open(file))


def resized(pixels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    return np.asarray(Image.fromarray(pixels).resize((shape[1], shape[0])))


def turned(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    turn = int(rng.integers(1, 8))
    return np.rot90(pixels.T if turn > 3 else pixels, turn)


def cropped(pixels: np.ndarray, shares: np.ndarray) -> np.ndarray:
    (height, width), (top, bottom, left, right) = pixels.shape, np.rint(shares * np.repeat(pixels.shape, 2))
    return pixels[int(top) : height - int(bottom), int(left) : width - int(right)]


def mildly_cropped(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return cropped(pixels, rng.uniform(0, 0.1, 4))


CHANGES: dict[str, Change] = {
    "JPEG": jpeg,
    "resized": lambda own, rng: resized(own, (max(96, int(len(own) * rng.uniform(0.4, 1.5))),) * 2),
    "flipped or turned": turned,
    "inverted": lambda own, rng: 255 - own,
    "a quarter as bright": lambda own, rng: own // 4,
    "twice as bright, clipped": lambda own, rng: 2 * own.clip(max=127),
    "inverted, in 16 levels": lambda own, rng: 255 - own // 16,
    "0 to 10% off each side": mildly_cropped,
    "10% off some sides": lambda own, rng: cropped(own, 0.1 * (rng.integers(1, 16) >> np.arange(4) & 1)),
    "cropped, resized back": lambda own, rng: resized(mildly_cropped(own, rng), own.shape),
    "cropped, turned, JPEG": lambda own, rng: jpeg(turned(mildly_cropped(own, rng), rng), rng),
    "15% off each side": lambda own, rng: cropped(own, np.full(4, 0.15)),
}


def phantoms(count: int, size: int, seed: int) -> Iterator[np.ndarray]:
    return (phantom.draw(np.random.default_rng([seed, at]), size, at % 3).image for at in range(count))


def look_alikes(count: int) -> Iterator[np.ndarray]:
    """Different small images, quicker to make than phantoms: each blends one of those with its own noise."""
    rng, eyes = np.random.default_rng(0), list(phantoms(200, 64, seed=0))
    mean = np.mean(eyes, axis=0)
    for at in range(count):
        own = mean + 0.5 * (eyes[at % len(eyes)] - mean) + rng.normal(0, 14, mean.shape)
        own[20:28, 8:56] = eyes[0][:8, :48] // 2 * 3  # A caption that all share.
        yield own.clip(0, 255).astype(np.uint8)


def groups(fingerprints: list[bytes]) -> np.ndarray:
    return np.array(duplicates.connect([()] * len(fingerprints), duplicates.copies(fingerprints)))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("files", nargs=-1, type=Path)
@click.option("--size", default=256)
@click.option("--seed", default=1)
@click.option("--copies", default=100, help="Of each kind, made of the last images.")
@click.option("--among", default=0, help="Look-alikes to hide them among.")
def recall(files: tuple[Path, ...], size: int, seed: int, copies: int, among: int) -> None:
    """Each kind is searched for alone, so that no copy is found through another."""
    images = list(map(read_image, files) if files else phantoms(3 * copies, size, seed))
    originals = [duplicates.fingerprint(own) for own in (*look_alikes(among), *images)]
    before, rng = groups(originals), np.random.default_rng(seed)
    joined = [own for own in grouped((group, at) for at, group in enumerate(before)).values() if len(own) > 1]
    print(f"{len(originals)} images hold {len(joined)} groups, with {sum(map(len, joined))} images.")
    print("| Copy | Found | Found by a stored pattern | False joins |\n|---|---|---|---|")
    for name, change in CHANGES.items():
        made = [duplicates.fingerprint(change(own, rng)) for own in images[-copies:]]
        found, false = [], 0
        for stored in (made, [own[: PATTERN.itemsize] for own in made]):
            after, made_groups = np.split(groups(originals + stored), [len(originals)])
            found.append(f"{np.mean(after[-copies:] == made_groups):.0%}")
            truth = [*before, *before[-copies:]]
            links = set(zip([*after, *made_groups], truth, strict=True))
            false += len(links) - len({group for group, _ in links})
        print(f"| {name} | {' | '.join(found)} | {false} |", flush=True)


@main.command()
@click.option("--count", "counts", multiple=True, default=(5000, 50000))
@click.option("--check", is_flag=True, help="Also time the whole of `mcsdr check`.")
def scaling(counts: tuple[int, ...], check: bool) -> None:
    """Of the images, 2% are cropped, turned and re-encoded copies, and 10% are one image."""
    for count in counts:
        rng, planted = np.random.default_rng(1), count // 50
        images = list(look_alikes(count - planted - count // 10))
        distinct = len(images)
        images += [CHANGES["cropped, turned, JPEG"](own, rng) for own in images[:planted]]
        images += [images[distinct - 1]] * (count // 10)
        fingerprints, started = list(map(duplicates.fingerprint, images)), time.process_time()
        group = groups(fingerprints)
        searched = time.process_time()
        duplicates.copies(fingerprints[:3], fingerprints)
        print(
            f"{count} images: the search takes {searched - started:.1f} s, finds "
            f"{np.sum(group[:planted] == group[distinct : distinct + planted])} of {planted} copies "
            f"and makes {distinct - len(set(group[:distinct]))} false joins. "
            f"Looking for three takes {time.process_time() - searched:.2f} s.",
            flush=True,
        )
        if check:
            _time_check(images)


def _time_check(images: list[np.ndarray]) -> None:
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        (folder := Path(scratch, "images")).mkdir()
        for at, pixels in enumerate(images):
            Image.fromarray(pixels).save(folder / f"{at}.png", compress_level=0)
        rows = (f"{at}.png,{at % 3}\n" for at in range(len(images)))
        Path(scratch, "labels.csv").write_text("".join(["image,grade\n", *rows]))
        with subprocess.Popen(
            [sys.executable, "-m", "mcsdr_core", "check", scratch], stdout=subprocess.DEVNULL
        ) as command:
            _, status, usage = os.wait4(command.pid, 0)
    print(
        "`check` failed." if status else f"`check` takes {usage.ru_utime + usage.ru_stime:.1f} s.", flush=True
    )


if __name__ == "__main__":
    main()
