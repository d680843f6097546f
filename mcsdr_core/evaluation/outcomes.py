"""How one prediction compares with its truth: the few numbers from which every figure follows."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import ndimage

from mcsdr_core import progress
from mcsdr_core.data.manifests import Manifest, Sample
from mcsdr_core.grouping import grouped
from mcsdr_core.inference.verdicts import Verdict
from mcsdr_core.records import Record

_TOUCHING = np.ones((3, 3), bool)


class Overlap(Record):
    """Of one kind of lesion in one image, in pixels. A spot is a connected piece of the truth."""

    truth: int
    predicted: int
    shared: int
    spots: int
    spots_found: int

    @property
    def dice(self) -> float:
        return 2 * self.shared / (self.truth + self.predicted)

    @property
    def iou(self) -> float:
        return self.shared / (self.truth + self.predicted - self.shared)


class Grading(Record):
    truth: int
    predicted: int
    probabilities: tuple[float, ...] | None = None
    marked: bool | None = None
    """Whether any lesion was predicted, if masks were."""


class Outcome(Record):
    unit: str
    """Shared by one patient's images, and by copies."""
    site: str | None = None
    device: str | None = None
    overlaps: tuple[Overlap | None, ...] | None = None
    """None for a lesion that nobody looked for."""
    grading: Grading | None = None

    @property
    def dice(self) -> float | None:
        """The mean over the lesions that the image has."""
        scores = [overlap.dice for overlap in self.overlaps or () if overlap and overlap.truth]
        return sum(scores) / len(scores) if scores else None


class Outcomes(Record):
    outcomes: tuple[Outcome, ...]


Observed = dict[Sample, Outcome]
PredictSample = Callable[[Sample, np.ndarray], tuple[np.ndarray, Verdict]]


def observe_all(truth: Manifest, samples: Sequence[Sample], predict: PredictSample) -> Observed:
    """An image is predicted once, though it may have both masks and a grade."""
    found: Observed = {}
    for own in progress.track(list(grouped((s.image_hash, s) for s in samples).values()), "scoring"):
        masks, verdict = predict(own[0], truth.image(own[0]))
        found |= {sample: _observe(truth, sample, masks, verdict) for sample in own}
    return {sample: found[sample] for sample in samples}


def _observe(truth: Manifest, sample: Sample, masks: np.ndarray, verdict: Verdict) -> Outcome:
    """A prediction against whatever truth the sample has."""
    outcome = Outcome(unit=sample.unit or sample.image_hash, site=sample.site, device=sample.device)
    if sample.masks is not None:
        outcome = outcome.replace(overlaps=overlaps(masks, truth.masks(sample), sample.looked_for))
    if sample.grade is None:
        return outcome
    marked = bool(masks.any()) if len(masks) else None
    return outcome.replace(
        grading=Grading(
            truth=sample.grade, predicted=verdict.grade, probabilities=verdict.probabilities, marked=marked
        )
    )


def overlaps(
    predicted: np.ndarray, truth: np.ndarray, looked_for: Sequence[bool] | None = None
) -> tuple[Overlap | None, ...]:
    """Both [lesion, height, width] as bool."""
    lesions = zip(predicted, truth, looked_for or [True] * len(truth), strict=True)
    return tuple(_overlap(found, true) if known else None for found, true, known in lesions)


def occupied_rows(mask: np.ndarray) -> np.ndarray:
    """Those with a marked pixel, and one after each run of them: fewer rows, with the same pieces."""
    rows = mask.any(1)
    return rows | np.roll(rows, 1)


def _overlap(found: np.ndarray, true: np.ndarray) -> Overlap:
    shared, rows = found & true, occupied_rows(true)
    spots, count = ndimage.label(true[rows], _TOUCHING)
    return Overlap(
        truth=int(np.count_nonzero(true)),
        predicted=int(np.count_nonzero(found)),
        shared=int(np.count_nonzero(shared)),
        spots=count,
        spots_found=len(np.unique(spots[shared[rows]])),
    )
