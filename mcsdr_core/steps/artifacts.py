"""The files that steps hand to each other."""

from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.data.check import Summary
from mcsdr_core.data.images import write_grey
from mcsdr_core.recipe.schema import Recipe
from mcsdr_core.records import Record
from mcsdr_core.steps.site import Hardware

INGESTED, PLAN, SPLIT = "ingested.json", "plan.json", "split.csv"
JOB, LABELS, REVIEW = "job.json", "labels.json", "review.json"


class Ingested(Record):
    recipe: Recipe
    """Bound to the data set's lesions."""
    summary: Summary
    parts: dict[str, str]
    """Where each part of the data set is."""
    work: str
    hardware: Hardware


class ByImage(Record):
    """Lesion areas or grade probabilities, by the hash of each image's pixels."""

    values: dict[str, tuple[float, ...]]


def save_maps(folder: Path, pixels: str, maps: np.ndarray) -> None:
    """One PNG for each of an image's uint8 maps [n, height, width]."""
    for index, layer in enumerate(maps):
        write_grey(folder / f"{pixels}-{index}.png", layer)


def load_maps(folder: Path, pixels: str, count: int) -> np.ndarray:
    return np.stack([np.asarray(Image.open(folder / f"{pixels}-{index}.png")) for index in range(count)])
