"""Scores a predictions folder, ours or another tool's, against a data set."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from mcsdr_core.bundle.scores import Scores
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, duplicates, eyes, layout
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.images import with_bit_depth
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.evaluation.outcomes import Grading, Outcome, Overlap, overlaps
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
    others = [e for e in listing.entries if name_key(e.path.name) not in keys and e.grade is not None]
    listing.entries = [entry for entry in listing.entries if name_key(entry.path.name) in keys]
    if not declared.bit_depth:  # Else it is the one at which the images were predicted, and hashed.
        listing.task = with_bit_depth(listing.task, (entry.files for entry in listing.entries))
    # Images that were not predicted are read too, as one may be a copy with another grade.
    found = catalogue.decode(listing, bystanders=others)
    refuse(f"The data set {dataset} has problems", found.problems)
    namesakes = grouped((name_key(case.path.name), case) for case in found.cases)
    meant = [(case, image) for image in predicted for case in _meant(image, namesakes)]
    image_of, disputed = {case.path: image for case, image in meant}, eyes.disputed(found.cases)
    masked = eyes.once(case for case, _ in meant if lesions and case.entry.masks is not None)
    graded = eyes.once(
        case
        for case, image in meant
        if case.entry.grade is not None and image.grade is not None and case.group not in disputed
    )
    patients = duplicates.connect(
        [[case.group, *filter(None, [case.details.patient])] for case in found.cases]
    )
    units = {case.image_hash: str(unit) for case, unit in zip(found.cases, patients, strict=True)}

    def outcome(case: Case) -> Outcome:
        return Outcome(unit=units[case.image_hash], site=case.details.site, device=case.details.device)

    outcomes = [
        *(outcome(c).replace(overlaps=_overlaps(image_of[c.path], c, found.task)) for c in masked),
        *(
            outcome(c).replace(grading=_grading(image_of[c.path], c, found.task, bool(lesions)))
            for c in graded
        ),
    ]
    if not outcomes:
        raise McsdrError(f"{dataset} has truth for none of the images predicted in {predictions}.")
    task = found.task if lesions else found.task.replace(lesions=())
    return score(outcomes, task, found.synthetic), task


def _overlaps(image: Predicted, case: Case, task: Task) -> tuple[Overlap | None, ...]:
    found = _stack([image.masks.get(lesion) for lesion in task.lesions], case.shape)
    true = _stack(case.entry.masks or (), case.shape, numbered=True)  # As checked.
    return overlaps(found, true, case.entry.looked_for)


def _grading(image: Predicted, case: Case, task: Task, segmented: bool) -> Grading:
    assert case.entry.grade is not None and image.grade is not None
    return Grading(
        truth=case.entry.grade,
        predicted=image.grade,
        probabilities=image.probabilities(task.scale),
        marked=any(read_mask(path).any() for path in image.masks.values()) if segmented else None,
    )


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
