"""Scores a predictions folder, ours or another tool's, against a data set."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from mcsdr_core.bundle.scores import Scores
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, duplicates, layout
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.images import with_bit_depth
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.evaluation.outcomes import Grading, Outcome, overlaps
from mcsdr_core.evaluation.scoring import score
from mcsdr_core.grouping import grouped
from mcsdr_core.inference import folder
from mcsdr_core.inference.folder import DIGEST, GRADES, Predicted


def evaluate(predictions: Path, dataset: Path, declared: Task) -> tuple[Scores, Task]:
    """Scores the predicted images that the data set has truth for, and says what the two have in common."""
    if not (predictions / GRADES).is_file():
        declared = declared.replace(grades=None)
    listing = layout.scan(dataset, declared)
    refuse(f"The data set {dataset} has problems", listing.problems)
    lesions, predicted = folder.read(predictions, declared.grades)
    if lesions and listing.task.lesions and set(lesions) != set(listing.task.lesions):
        raise McsdrError(
            f"The lesions in {predictions} are {', '.join(lesions)}, "
            f"but the data set's are {', '.join(listing.task.lesions)}."
        )
    keys = {key for image in predicted for key in image.source_keys}
    listing.entries = [entry for entry in listing.entries if name_key(entry.path.name) in keys]
    if not declared.bit_depth:  # Else it is the one at which the images were predicted, and hashed.
        listing.task = with_bit_depth(listing.task, (entry.files for entry in listing.entries))
    found = catalogue.decode(listing)
    refuse(f"The data set {dataset} has problems", found.problems)
    namesakes = grouped((name_key(case.path.name), case) for case in found.cases)
    patients = duplicates.connect(
        [[case.group, *filter(None, [case.details.patient])] for case in found.cases]
    )
    units = {case.image_hash: str(unit) for case, unit in zip(found.cases, patients, strict=True)}
    outcomes = [
        outcome.replace(unit=units[case.image_hash], site=case.details.site, device=case.details.device)
        for image in predicted
        for case, outcome in _compare(image, _meant(image, namesakes), found.task, bool(lesions))
    ]
    if not outcomes:
        raise McsdrError(f"{dataset} has truth for none of the images predicted in {predictions}.")
    task = found.task if lesions else found.task.replace(lesions=())
    return score(outcomes, task, found.synthetic), task


def _compare(
    image: Predicted, cases: Sequence[Case], task: Task, segmented: bool
) -> Iterator[tuple[Case, Outcome]]:
    masked = next((case for case in cases if case.entry.masks is not None), None)
    if segmented and masked:
        found = _stack([image.masks.get(lesion) for lesion in task.lesions], masked.shape)
        true = _stack(masked.entry.masks or (), masked.shape, numbered=True)  # As checked.
        yield masked, Outcome(unit="", overlaps=overlaps(found, true, masked.entry.looked_for))
    said = image.label and image.label.grade
    graded = next((case for case in cases if case.entry.grade is not None), None)
    if said is not None and graded and (truth := graded.entry.grade) is not None:
        marked = any(read_mask(path).any() for path in image.masks.values()) if segmented else None
        grading = Grading(
            truth=truth, predicted=said, probabilities=image.probabilities(task.scale), marked=marked
        )
        yield graded, Outcome(unit="", grading=grading)


def _meant(image: Predicted, by_name: Mapping[str, Sequence[Case]]) -> Sequence[Case]:
    """The data set's images that a prediction was made from. Our own predictions carry the image's hash."""
    if exact := [
        c for key in image.source_keys for c in by_name.get(key, ()) if c.image_hash == image.digest
    ]:
        return exact
    namesakes = by_name.get(image.source_keys[0], ())
    known = [case for case in namesakes if case.entry.masks or case.entry.grade is not None]
    if image.digest and known:
        raise McsdrError(
            f"The prediction named like {known[0].path} was made from other pixels. "
            f"If it is a copy of that image, delete the column {DIGEST} from {GRADES}."
        )
    for rivals in grouped((case.entry.purpose, case) for case in namesakes).values():
        if len({case.image_hash for case in rivals}) > 1:
            raise McsdrError(f"A prediction could mean {rivals[0].path} or {rivals[1].path}, which differ.")
    return namesakes


def _stack(files: Sequence[Path | None], shape: tuple[int, ...], numbered: bool = False) -> np.ndarray:
    return np.stack(
        [read_mask(file, shape, numbered=numbered) if file else np.zeros(shape, bool) for file in files]
    )
