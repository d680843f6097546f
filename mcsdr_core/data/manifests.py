"""A manifest lists a frozen subset of a data set: all that one stage may see. Its name is its content's hash.

A training is handed a manifest with no holdout image in it, so it cannot leak one. It fetches only
those files, and is redone only when its manifest changes.
"""

import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from mcsdr_core.config.task import Task
from mcsdr_core.data import scratch
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.images import read_scan
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.memory import SplitName
from mcsdr_core.errors import McsdrError
from mcsdr_core.grouping import grouped
from mcsdr_core.records import Record, sha256
from mcsdr_core.storage import Location, Place, locate
from mcsdr_core.storage.location import concurrently

# Manifests lie side by side, and share one copy of each file, named by its hash.
FILES = "files"


class Sample(Record):
    image_hash: str
    """The hash of the decoded image: its identity from here on."""
    shape: tuple[int, int]
    files: tuple[str, ...]
    grade: int | None = None
    probabilities: tuple[float, ...] | None = None
    """A teacher's probabilities of the grades, for an image that has none."""
    masks: tuple[str | None, ...] | None = None
    looked_for: tuple[bool, ...] | None = None
    """For each lesion, if only some were."""
    name: str | None = None
    field_of_view: FieldOfView | None = None
    split: SplitName | None = None
    unit: str | None = None
    """Shared by one patient's images, and by copies."""
    site: str | None = None
    device: str | None = None

    def mask_files(self) -> list[str]:
        return [file for file in self.masks or () if file]


class _Stored(Record):
    task: Task
    samples: tuple[Sample, ...]


class Manifest:
    """From a bucket, a file is fetched when it is first read."""

    def __init__(self, place: Place) -> None:
        stored = _Stored.model_validate_json(locate(place).read())
        self.address, self.task, self.samples = str(place), stored.task, stored.samples
        self._store = locate(place).parent / FILES
        self._scratch = tempfile.TemporaryDirectory(prefix="mcsdr-")

    def distinct(self) -> list[Sample]:
        """One sample for each image, however many files hold it."""
        return list({sample.image_hash: sample for sample in self.samples}.values())

    def by_image(self) -> list[list[Sample]]:
        return list(grouped((sample.image_hash, sample) for sample in self.samples).values())

    def prefetch(self) -> "Manifest":
        """Fetches every file at once, for a step that will read them all."""
        files = {file for sample in self.samples for file in (*sample.files, *sample.mask_files())}
        concurrently(self.path, files)
        return self

    def image(self, sample: Sample) -> np.ndarray:
        return read_scan([self.path(file) for file in sample.files], self.task)[0]

    def masks(self, sample: Sample) -> np.ndarray:
        """[lesion, height, width] as bool."""
        assert sample.masks is not None
        empty = np.zeros(sample.shape, bool)
        # The check has refused any that is a map of classes.
        masks = [read_mask(self.path(file), numbered=True) if file else empty for file in sample.masks]
        return np.stack(masks)

    def path(self, file: str) -> Path:
        """Of any file in the store, by its hash. A parent model's weights lie there too."""
        with scratch.writing():
            return (self._store / file).cached(Path(self._scratch.name))


def digest_of(manifest: str) -> str:
    return Path(manifest).stem


def freeze(
    subsets: Mapping[str, Iterable[Sample]],
    tasks: Mapping[str, Task],
    sources: Mapping[str, Path],
    store: Location,
) -> dict[str, str]:
    """Stores what isn't there yet, and returns each manifest's address. `sources` has files by hash."""

    def copy(file: str) -> None:
        content = sources[file].read_bytes()
        if sha256(content) != file:
            raise McsdrError(f"{sources[file]} changed while it was being read; run again.")
        (store / FILES / file).write(content)

    concurrently(copy, sources.keys() - set((store / FILES).files()))
    places = {}
    for name, samples in subsets.items():
        stored = _Stored(task=tasks[name], samples=tuple(sorted(set(samples), key=Sample.model_dump_json)))
        content = stored.model_dump_json().encode()
        place = store / f"{sha256(content)[:24]}.json"
        place.write(content)
        places[name] = str(place)
    return places
