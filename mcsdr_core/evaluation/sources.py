"""What is scored: a data set's truth, and a source of predictions for it."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from mcsdr_core.bundle.exposure import Exposure, spread
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, duplicates, layout
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.images import with_bit_depth
from mcsdr_core.data.layout.listing import ListedImage
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.evaluation.outcomes import Grading


@dataclass(frozen=True)
class Truth:
    root: Path
    task: Task
    """What the data set and the predictions have in common."""
    synthetic: bool
    cases: list[Case]
    """Every readable image, predicted or not."""
    labelled: list[ListedImage]
    """Those with truth for the task."""

    @cached_property
    def units(self) -> dict[str, str]:
        """By image hash; shared by one patient's images, and by copies."""
        linked = duplicates.connect([case.links for case in self.cases])
        return {case.image_hash: str(unit) for case, unit in zip(self.cases, linked, strict=True)}

    def spread(self, *known: Mapping[str, Exposure]) -> dict[str, Exposure]:
        """To the data set's own copies, and its patients' other images."""
        return spread([(c.image_hash, own.get(c.image_hash), c.links) for own in known for c in self.cases])


@dataclass(frozen=True)
class Knowledge:
    """What is known of the model behind some predictions."""

    synthetic: bool | None
    exposures: Mapping[str, Exposure] | None
    """By image hash. None if it can't be told."""
    caveat: str | None


@dataclass(frozen=True)
class Source:
    segmented: Set[Path]
    graded: Set[Path]
    """These two are the data set's images for which it has masks, and a grade."""
    masks: Callable[[Case], np.ndarray]
    maps: Callable[[Case], Sequence[np.ndarray | None]]
    grading: Callable[[Case], Grading]


def read_truth(
    dataset: Path, declared: Task, lesions: Mapping[str, Sequence[str]], keys: Collection[str] | None
) -> Truth:
    """`lesions` are each source's, by its name. `keys` are the names of the predicted images, if not all."""
    listing = layout.scan(dataset, declared)
    refuse(f"The data set {dataset} has problems", listing.problems)
    for name, own in lesions.items():
        if own and listing.task.lesions and set(own) != set(listing.task.lesions):
            raise McsdrError(
                f"The lesions in {name} are {', '.join(own)}, "
                f"but the data set's are {', '.join(listing.task.lesions)}."
            )
    masked, entries = all(lesions.values()), listing.entries
    labelled = [e for e in entries if (masked and e.masks is not None) or e.grade is not None]
    wanted = set(labelled) if keys is None else {e for e in entries if name_key(e.path.name) in keys}
    listing.entries = [entry for entry in entries if entry in wanted]
    if not declared.bit_depth:  # Else it is the one at which the images were predicted, and hashed.
        listing.task = with_bit_depth(listing.task, (entry.files for entry in listing.entries))
    # The others are read too: one may be a copy with another grade, or show that the model knows a patient.
    found = catalogue.decode(listing, bystanders=[entry for entry in entries if entry not in wanted])
    refuse(f"The data set {dataset} has problems", found.problems)
    task = found.task if masked else found.task.replace(lesions=())
    return Truth(found.root, task, found.synthetic, found.cases, labelled)


def stacked(files: Sequence[Path | None], shape: tuple[int, ...], numbered: bool = False) -> np.ndarray:
    """Masks [lesion, *shape]. No file is no lesion."""
    return np.stack(
        [read_mask(file, shape, numbered=numbered) if file else np.zeros(shape, bool) for file in files]
    )
