"""A predictions folder's names, and reading one, ours or another tool's."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import ConfigDict

from mcsdr_core.bundle.exposure import ExposureRecord
from mcsdr_core.config.task import Scale, Task
from mcsdr_core.data import formats, labels
from mcsdr_core.data.labels import Label
from mcsdr_core.data.layout.listing import images_by_name, lesion_folders
from mcsdr_core.data.names import name_key, plain, stem
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.records import Record
from mcsdr_core.storage.outputs import INCOMPLETE

MASKS, GRADES, REPORT, MODEL = "masks", "grades.csv", "report.html", "model.json"
MAPS = "probabilities"
NAMES = (MASKS, MAPS, GRADES, REPORT, MODEL)
CASE, CLASS, DIGEST = "case", "class", "pixels_sha256"


def probability_columns(scale: Scale) -> list[str]:
    return [f"P{grade}" for grade in range(len(scale.names))]


@dataclass(frozen=True)
class Predicted:
    """One image's row and mask files. A lesion with no file was not found."""

    name: str
    label: Label | None
    masks: dict[str, Path]
    maps: dict[str, Path]

    @property
    def digest(self) -> str:
        """Of the image's pixels, in our own predictions."""
        return self.label.row[(DIGEST,)] if self.label else ""

    @property
    def grade(self) -> int | None:
        return self.label.grade if self.label else None

    @property
    def source_keys(self) -> list[str]:
        """What its image's `name_key` may be, likeliest first. We tell namesakes apart by hash or folder."""
        if not self.digest:
            return [name_key(self.name)]
        parts = stem(self.name).removesuffix(f"-{self.digest[:8]}").split("_")
        return [plain("_".join(parts[first:])) for first in range(len(parts))]

    def probabilities(self, scale: Scale) -> tuple[float, ...] | None:
        cells = [self.label.row[(column,)] for column in probability_columns(scale)] if self.label else []
        if not (self.label and any(cells)):
            return None
        if self.label.row[(f"P{len(cells)}",)]:
            raise McsdrError(
                f"{self.label.row.where} has more than {len(cells)} probabilities; --set grades."
            )
        try:
            values = np.array([float(cell.replace(",", ".")) for cell in cells])
        except ValueError:
            values = np.array([math.nan])
        if not (((values >= 0) & (values <= 1)).all() and values.any()):
            raise McsdrError(
                f"{self.label.row.where}: {', '.join(cells)} are not {len(cells)} probabilities."
            )
        return tuple(values.tolist())


class Origin(Record):
    """What model.json says of the model that made the predictions."""

    model_config = ConfigDict(extra="ignore")

    model: str
    sha256: str
    using: str
    task: Task
    synthetic: bool
    seen: ExposureRecord


def origin_of(folder: Path) -> Origin | None:
    """Another tool's folder has none, and an earlier release's says less."""
    try:
        return Origin.load(folder / MODEL)
    except (OSError, ValueError):
        return None


def task_of(folder: Path) -> Task:
    """That of the model which made these predictions. Another tool's is taken to be the usual one."""
    try:
        return Task.model_validate(json.loads((folder / MODEL).read_bytes())["task"])
    except (OSError, ValueError, LookupError, TypeError):
        return Task()


def lesions_of(folder: Path) -> tuple[str, ...]:
    return tuple(lesion_folders(folder / MASKS, []))


def read(folder: Path, scale: Scale | None) -> tuple[tuple[str, ...], list[Predicted]]:
    """The lesions, and each predicted image."""
    if (folder / INCOMPLETE).exists():
        raise McsdrError(
            f"{folder} is being written, or its writing was cut off. Let `mcsdr predict` finish."
        )
    problems: list[str] = []
    lesions = lesion_folders(folder / MASKS, problems)
    if not (folder / GRADES).is_file() and not lesions:
        raise McsdrError(f"{folder} has neither {GRADES} nor {MASKS}/<lesion>/.")
    rows = read_table(folder / GRADES, problems, scale) if (folder / GRADES).is_file() else {}
    masks = {lesion: images_by_name(path, problems) for lesion, path in lesions.items()}
    maps = {
        name: images_by_name(path, problems) for name, path in lesion_folders(folder / MAPS, problems).items()
    }
    refuse(f"The predictions in {folder} have problems", problems)
    names = {key: path.name for files in masks.values() for key, path in files.items()}
    names |= {key: label.name for key, label in rows.items()}

    def own(key: str, by_lesion: dict[str, dict[str, Path]]) -> dict[str, Path]:
        return {lesion: files[key] for lesion, files in by_lesion.items() if key in files}

    return tuple(lesions), [
        Predicted(name, rows.get(key), own(key, masks), own(key, maps)) for key, name in sorted(names.items())
    ]


def read_map(path: Path, shape: tuple[int, ...]) -> np.ndarray:
    """uint8: probability × 255."""
    levels = np.atleast_3d(np.asarray(pixels := formats.read(path).pixels))
    if levels.dtype != np.uint8 or levels.shape != (*shape, 1) or getattr(pixels, "mode", "L") != "L":
        raise McsdrError(f"{path} should be {shape[1]}×{shape[0]} in 8-bit grey, as probability × 255.")
    return levels[..., 0]


def read_table(path: Path, problems: list[str], scale: Scale | None = None) -> dict[str, Label]:
    required = [labels.GRADE] if scale else []
    ours = path.with_name(MODEL).is_file()  # Another tool writes grades as the data set does.
    return labels.by_name(labels.read(path, problems, *required, scale=scale, by_position=ours), problems)
