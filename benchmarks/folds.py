"""A data set's labelled training images, decoded once and dealt into folds."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mcsdr_core.config.planning import Profile
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue
from mcsdr_core.data.images import read_image
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.profile import profile

FOLDS = 3


@dataclass(frozen=True, eq=False)
class LabelledEye:
    key: str
    fold: int
    pixels: np.ndarray
    grade: int | None
    masks: np.ndarray | None


@dataclass(frozen=True)
class Folds:
    task: Task
    profile: Profile
    eyes: list[LabelledEye]

    def masked(self, fold: int, *, held_out: bool) -> list[LabelledEye]:
        return [eye for eye in self.eyes if eye.masks is not None and (eye.fold == fold) == held_out]

    def graded(self, fold: int, *, held_out: bool) -> list[LabelledEye]:
        return [eye for eye in self.eyes if eye.grade is not None and (eye.fold == fold) == held_out]


def read(dataset: Path) -> Folds:
    """Copies of an image share a fold. Each fold gets its share of each grade and each set of lesions."""
    found = catalogue.read(dataset, Task())
    groups = catalogue.groups_of(case for case in found.cases if case.labelled)
    return Folds(
        found.task,
        profile([case for case in found.cases if case.labelled], found.task.lesions),
        [
            _decode(case, dataset, place % FOLDS, found.task.bit_depth)
            for place, group in enumerate(sorted(groups.values(), key=_stratum_then_lot))
            for case in group
        ],
    )


def _stratum_then_lot(group: list[catalogue.Case]) -> tuple[object, ...]:
    return (
        max(tuple(path is not None for path in case.masks or ()) for case in group),
        max(-1 if case.grade is None else case.grade for case in group),
        min(case.image_hash for case in group),
    )


def _decode(case: catalogue.Case, dataset: Path, fold: int, bit_depth: int | None) -> LabelledEye:
    masks = (
        None
        if case.masks is None
        else np.stack([read_mask(path) if path else np.zeros(case.shape, bool) for path in case.masks])
    )
    key = case.path.relative_to(dataset).as_posix()
    return LabelledEye(key, fold, read_image(case.path, bit_depth=bit_depth), case.grade, masks)
