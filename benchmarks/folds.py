"""A data set's labelled training images, decoded once and dealt into folds."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mcsdr_core.data import catalogue
from mcsdr_core.data.images import read_image, resize
from mcsdr_core.data.masks import read_mask

FOLDS = 3


@dataclass(frozen=True, eq=False)
class Eye:
    key: str
    fold: int
    pixels: np.ndarray
    grade: int | None
    masks: np.ndarray | None


@dataclass(frozen=True)
class Folds:
    lesions: tuple[str, ...]
    eyes: list[Eye]

    def masked(self, fold: int, *, held_out: bool) -> list[Eye]:
        return [eye for eye in self.eyes if eye.masks is not None and (eye.fold == fold) == held_out]

    def graded(self, fold: int, *, held_out: bool) -> list[Eye]:
        return [eye for eye in self.eyes if eye.grade is not None and (eye.fold == fold) == held_out]


def read(dataset: Path, side: int) -> Folds:
    """Copies of an image share a fold. Each fold gets its share of each grade and each set of lesions."""
    found = catalogue.read(dataset)
    groups = catalogue.groups_of(case for case in found.cases if case.labelled)
    return Folds(
        found.lesions,
        [
            _decode(case, dataset, place % FOLDS, side)
            for place, group in enumerate(sorted(groups.values(), key=_stratum_then_lot))
            for case in group
        ],
    )


def _stratum_then_lot(group: list[catalogue.Case]) -> tuple[object, ...]:
    return (
        max(tuple(path is not None for path in case.masks or ()) for case in group),
        max(-1 if case.grade is None else case.grade for case in group),
        min(case.pixels for case in group),
    )


def _decode(case: catalogue.Case, dataset: Path, fold: int, side: int) -> Eye:
    def square(path: Path | None) -> np.ndarray:
        if path is None:
            return np.zeros((side, side), bool)
        return resize(read_mask(path) * np.uint8(255), side, side) > 127

    masks = None if case.masks is None else np.stack([square(path) for path in case.masks])
    key = case.path.relative_to(dataset).as_posix()
    return Eye(key, fold, resize(read_image(case.path), side, side), case.grade, masks)
