"""The files that stages hand to each other."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.bundle.distribution import TrainingDistribution
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.bundle.lineage import Ancestor, ImageUse, Weights
from mcsdr_core.config.environment import Environment, Setup
from mcsdr_core.config.recipe import Recipe, Term
from mcsdr_core.data.check import Summary
from mcsdr_core.data.images import write_grey
from mcsdr_core.data.manifests import digest_of
from mcsdr_core.evaluation.contributions import Contribution
from mcsdr_core.inference.fusion import Votes
from mcsdr_core.records import Record

INGESTED, IMAGES, PRETRAINED, SPLIT = "ingested.json", "images.json", "pretrained.json", "split.csv"
AREAS, GRADES, MEMBERS, OUTCOMES = "areas.json", "grades.json", "members.json", "outcomes.json"
ANCESTRY, OUT_OF_FOLD, FOLD_SCORES = "ancestry.json", "out-of-fold", "scores.json"
RESULTS = ("model", "predictions", OUT_OF_FOLD, "report.html", SPLIT)
"""What a run leaves in its folder."""


class Champion(Record):
    version: int
    model: str
    synthetic: bool
    obstacle: str | None
    """Why it can't be compared with this run's model."""


class Folding(Record):
    key: str
    """The hash of the run and of each fold's images."""
    folds: tuple[str, ...]
    """Their names."""


class Ancestry(Record):
    ancestors: tuple[Ancestor, ...] = ()
    pretrained: dict[str, Weights] = {}  # noqa: RUF012 (pydantic copies it)
    """The parent's files that are taken over, and the weights from which it started itself."""


class Ingested(Record):
    recipe: Recipe
    """Bound to the task, and planned."""
    plan: tuple[str, ...]
    """The task and the plan, in words."""
    summary: Summary
    manifests: dict[str, str]
    """The address of each."""
    dataset: str
    """The hash of all its images, labels and splits."""
    distribution: TrainingDistribution
    setup: Setup
    environment: Environment
    registry: str
    champion: Champion | None
    run_key: str
    repeats: int | None
    """The version that a completed run made from the same data, recipe and code."""
    cross_validation: Folding | None = None

    @property
    def champion_version(self) -> int | None:
        return self.champion.version if self.champion else None

    @property
    def digests(self) -> dict[str, str]:
        manifests = {name: digest_of(place) for name, place in self.manifests.items()}
        rival = {"champion": Path(self.champion.model).name} if self.champion else {}
        return {"dataset": self.dataset, **manifests, **rival}


class Images(Record):
    images: tuple[ImageUse, ...]


class StartingWeights(Record):
    by_source: dict[str, Weights]


class MemberComparison(Record):
    disagreement: dict[str, float]
    """By the hash of each image's pixels."""
    contributions: dict[str, Contribution]


class ByImage(Record):
    """Lesion areas or grade probabilities, by the hash of each image's pixels."""

    values: dict[str, tuple[float, ...]]


def fold_file(number: int) -> str:
    """In the ingested artifact: what takes the place of its `Ingested` in that fold."""
    return f"folds/{number}.json"


def map_files(folder: Path, image_hash: str, count: int) -> list[Path]:
    return [folder / f"{image_hash}-{index}.png" for index in range(count)]


def save_maps(folder: Path, image_hash: str, maps: np.ndarray) -> None:
    """One PNG for each of an image's uint8 maps [n, height, width]."""
    for path, layer in zip(map_files(folder, image_hash, len(maps)), maps, strict=True):
        write_grey(path, layer)


def load_maps(folder: Path, image_hash: str, count: int) -> np.ndarray:
    return np.stack([np.asarray(Image.open(path)) for path in map_files(folder, image_hash, count)])


def votes_on(image_hash: str, votes: Sequence[Path], ensemble: Ensemble) -> Votes:
    """One image's votes in each term, from the members' artifacts."""

    @functools.cache
    def votes_of(term: Term) -> np.ndarray:
        folder = next(member / str(term) for member in votes if (member / str(term)).is_dir())
        return load_maps(folder, image_hash, len(ensemble.member_lesions[term.member]))

    return votes_of
