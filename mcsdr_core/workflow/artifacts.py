"""The files that steps hand to each other."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.bundle.lineage import ImageUse
from mcsdr_core.config.recipe import Recipe, Term
from mcsdr_core.data.check import Summary
from mcsdr_core.data.images import write_grey
from mcsdr_core.data.manifests import digest_of
from mcsdr_core.evaluation.contributions import Contribution
from mcsdr_core.inference.doubt import Familiar
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.records import Record
from mcsdr_core.workflow.folders import Hardware

INGESTED, IMAGES, PLAN, SPLIT = "ingested.json", "images.json", "plan.json", "split.csv"
JOB, LABELS, REVIEW = "job.json", "labels.json", "review.json"
AREAS, GRADES, MEMBERS, OUTCOMES = "areas.json", "grades.json", "members.json", "outcomes.json"
RESULTS = ("model", "predictions", "report.html", SPLIT)
"""What a run leaves in its folder."""


class Champion(Record):
    version: int
    model: str
    synthetic: bool
    obstacle: str | None
    """Why it can't be compared with this run's model."""


class Ingested(Record):
    recipe: Recipe
    """Bound to the data set's lesions."""
    summary: Summary
    parts: dict[str, str]
    """Where each part of the data set is."""
    dataset: str
    """The hash of all its images, labels and sides."""
    familiar: Familiar
    work: str
    hardware: Hardware
    registry: str
    champion: Champion | None
    run_key: str
    repeats: int | None
    """The version that a completed run made from the same data, recipe and code."""
    exclusions: int
    """How many the registry had when the run began."""

    @property
    def champion_version(self) -> int | None:
        return self.champion.version if self.champion else None

    @property
    def digests(self) -> dict[str, str]:
        parts = {name: digest_of(place) for name, place in self.parts.items()}
        rival = {"champion": Path(self.champion.model).name} if self.champion else {}
        return {"dataset": self.dataset, **parts, **rival}


class Images(Record):
    images: tuple[ImageUse, ...]


class Members(Record):
    disagreement: dict[str, float]
    """By the hash of each image's pixels."""
    contributions: dict[str, Contribution]


class ByImage(Record):
    """Lesion areas or grade probabilities, by the hash of each image's pixels."""

    values: dict[str, tuple[float, ...]]


def map_files(folder: Path, pixels: str, count: int) -> list[Path]:
    return [folder / f"{pixels}-{index}.png" for index in range(count)]


def save_maps(folder: Path, pixels: str, maps: np.ndarray) -> None:
    """One PNG for each of an image's uint8 maps [n, height, width]."""
    for path, layer in zip(map_files(folder, pixels, len(maps)), maps, strict=True):
        write_grey(path, layer)


def load_maps(folder: Path, pixels: str, count: int) -> np.ndarray:
    return np.stack([np.asarray(Image.open(path)) for path in map_files(folder, pixels, count)])


def votes_on(pixels: str, votes: Sequence[Path], ensemble: Ensemble) -> Callable[[Term], np.ndarray]:
    """One image's votes in each term, from the members' artifacts."""

    @functools.cache
    def votes_of(term: Term) -> np.ndarray:
        folder = next(member / str(term) for member in votes if (member / str(term)).is_dir())
        return load_maps(folder, pixels, len(ensemble.member_lesions[term.member]))

    return votes_of
