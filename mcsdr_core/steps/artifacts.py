"""The files that steps hand to each other."""

from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.data.check import Summary
from mcsdr_core.data.images import write_grey
from mcsdr_core.recipe.schema import Recipe
from mcsdr_core.records import Record
from mcsdr_core.steps.site import Hardware
from mcsdr_core.tim import Thresholds
from mcsdr_core.training.history import History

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


class PseudoLabels(Record):
    grades: dict[str, int]


class Round(Record):
    """A grader and what TIM made of it. Round 0 is the grader before any retraining."""

    number: int
    qwk: float | None
    revised_qwk: float | None
    thresholds: Thresholds | None
    """None if TIM was set aside in this round."""
    revised: int
    changed: int | None
    """How many pseudo-labels differ from the previous round's."""
    settled: bool


class Review(Record):
    """The loop so far. The kept round's weights lie beside it."""

    rounds: tuple[Round, ...]
    kept: int
    labels: PseudoLabels
    trainings: tuple[History, ...]


def save_maps(folder: Path, pixels: str, maps: np.ndarray) -> None:
    """One PNG for each of an image's uint8 maps [n, height, width]."""
    for index, layer in enumerate(maps):
        write_grey(folder / f"{pixels}-{index}.png", layer)


def load_maps(folder: Path, pixels: str, count: int) -> np.ndarray:
    return np.stack([np.asarray(Image.open(folder / f"{pixels}-{index}.png")) for index in range(count)])
