"""A frozen part of a data set: all that one step may see, in a folder named by its content.

A training step is handed a part with no holdout image in it, so it cannot leak one; and a
step is redone only when its own part changes.
"""

import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from mcsdr_core.data.images import read_image, read_mask
from mcsdr_core.data.split import Side
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import Record, sha256

INDEX = "part.json"


class Sample(Record):
    pixels: str
    """The hash of the decoded image: its identity from here on."""
    shape: tuple[int, int]
    file: str
    grade: int | None = None
    masks: tuple[str | None, ...] | None = None
    name: str | None = None
    side: Side | None = None


class Index(Record):
    lesions: tuple[str, ...]
    samples: tuple[Sample, ...]


@dataclass(frozen=True)
class Part:
    folder: Path
    lesions: tuple[str, ...]
    samples: tuple[Sample, ...]

    @classmethod
    def open(cls, folder: Path) -> Self:
        index = Index.load(folder / INDEX)
        return cls(folder, index.lesions, index.samples)

    def distinct(self) -> list[Sample]:
        """One sample for each image, however many files hold it."""
        return list({sample.pixels: sample for sample in self.samples}.values())

    def image(self, sample: Sample) -> np.ndarray:
        return read_image(self.folder / sample.file)

    def masks(self, sample: Sample) -> np.ndarray:
        """[lesion, height, width] as bool."""
        assert sample.masks is not None
        empty = np.zeros(sample.shape, bool)
        return np.stack([read_mask(self.folder / file) if file else empty for file in sample.masks])


def freeze(
    samples: Iterable[Sample], lesions: tuple[str, ...], sources: dict[str, Path], store: Path
) -> Path:
    """Writes a part under `store`, unless it is there. `sources` locates each file by its name in the part."""
    index = Index(lesions=lesions, samples=tuple(sorted(set(samples), key=Sample.model_dump_json)))
    folder = store / sha256(index.model_dump_json().encode())[:24]
    if folder.exists():
        return folder
    store.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=store) as scratch:
        staging = Path(scratch, "part")
        index.save(staging / INDEX)
        for file in {
            file for sample in index.samples for file in (sample.file, *(sample.masks or ())) if file
        }:
            content = sources[file].read_bytes()
            if sha256(content) != Path(file).stem:
                raise McsdrError(f"{sources[file]} changed while it was being read; run again.")
            (staging / file).write_bytes(content)
        staging.rename(folder)
    return folder
