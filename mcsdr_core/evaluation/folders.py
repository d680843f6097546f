"""Matches a predictions folder, ours or another tool's, to a data set's images."""

from collections.abc import Mapping, Sequence

import numpy as np

from mcsdr_core.config.task import NORMAL
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation.outcomes import Grading
from mcsdr_core.evaluation.sources import Source, Truth, stacked
from mcsdr_core.grouping import grouped
from mcsdr_core.inference.folder import DIGEST, GRADES, MAPS, Predicted, read_map


def source(predicted: Sequence[Predicted], segmented: bool, truth: Truth) -> Source:
    namesakes = grouped((name_key(case.path.name), case) for case in truth.cases)
    image_of = {case.path: image for image in predicted for case in _meant(image, namesakes)}

    def masks(case: Case) -> np.ndarray:
        return stacked([image_of[case.path].masks.get(lesion) for lesion in truth.task.lesions], case.shape)

    mapped = {lesion for image in predicted for lesion in image.maps}

    def lesion_map(case: Case, lesion: str) -> np.ndarray:
        image = image_of[case.path]
        if lesion in image.masks and lesion not in image.maps:
            raise McsdrError(f"{image.masks[lesion]} has no map in {MAPS}/{lesion}, as other masks have.")
        return (
            read_map(file, case.shape) if (file := image.maps.get(lesion)) else np.zeros(case.shape, np.uint8)
        )

    def maps(case: Case) -> list[np.ndarray | None]:
        return [lesion_map(case, lesion) if lesion in mapped else None for lesion in truth.task.lesions]

    def grading(case: Case) -> Grading:
        image = image_of[case.path]
        assert case.entry.grade is not None and image.grade is not None
        counts = segmented and case.entry.grade == NORMAL  # No figure needs another eye's masks.
        return Grading(
            truth=case.entry.grade,
            predicted=image.grade,
            probabilities=image.probabilities(truth.task.scale),
            marked=any(read_mask(path).any() for path in image.masks.values()) if counts else None,
        )

    graded = {path for path, image in image_of.items() if image.grade is not None}
    return Source(image_of.keys(), graded, masks, maps, grading)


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
