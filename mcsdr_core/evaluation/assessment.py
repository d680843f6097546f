"""Chooses the images on which models can be scored without flattering them, and scores them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Literal

from mcsdr_core import progress
from mcsdr_core.bundle.exposure import FLATTERING, Exposure
from mcsdr_core.bundle.scores import SYNTHETIC_MODEL, Scores
from mcsdr_core.config.task import Task
from mcsdr_core.data import eyes
from mcsdr_core.data.catalogue import Case
from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation import bootstrap, geometry
from mcsdr_core.evaluation.geometry import Fit, Fits, Region
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.evaluation.scoring import score
from mcsdr_core.evaluation.sources import Knowledge, Source, Truth, stacked
from mcsdr_core.inference.folder import CLASS, DIGEST, probability_columns
from mcsdr_core.records import Record

Kind = Exposure | Literal["no", "unknown"]


class Tally(Record):
    """Counts of images with truth. The first three include copies and the patients' other images."""

    training: int | None
    validation: int | None
    unlabelled: int | None
    """These three are None where it can't be told."""
    seen_included: bool
    """Whether the first two were scored."""
    not_predicted: int

    def sentences(self, model: str) -> list[str]:
        fate = "INCLUDED, so the figures flatter" if self.seen_included else "Left out"
        kin = "with their copies and their patients' other images"
        counts = {
            f"{fate}: {self.training} images whose labels {model} learnt from, {kin}.": self.training,
            f"{fate}: {self.validation} images on which {model} was tuned, {kin}.": self.validation,
            f"Scored: {self.unlabelled} images that {model} saw only unlabelled, {kin}.": self.unlabelled,
            f"{self.not_predicted} images with truth have no prediction.": self.not_predicted,
        }
        return [sentence for sentence, count in counts.items() if count]


class Scored(Record):
    file: str
    """Within the data set."""
    image_hash: str
    seen: Kind
    outcome: Outcome
    fits: tuple[Fit | None, ...] | None = None
    """As the outcome's overlaps."""


def fits_of(images: Sequence[Scored], lesion: int) -> Fits:
    return [(image.outcome.unit, own) for image in images if image.fits and (own := image.fits[lesion])]


@dataclass(frozen=True)
class Selection:
    truth: Truth
    masked: list[Case]
    graded: list[Case]
    coverage: Tally

    def observe(self, sources: Sequence[Source], knowledge: Sequence[Knowledge]) -> list[list[Scored]]:
        """For each source, the same images in the order of their files."""
        truth, masked, graded = self.truth, _by_hash(self.masked), _by_hash(self.graded)
        sides: list[list[Scored]] = [[] for _ in sources]
        cases = sorted((graded | masked).values(), key=lambda case: case.entry.files)
        for case in progress.track(cases, "scoring"):
            image, file = case.image_hash, case.entry.files[0].relative_to(truth.root).as_posix()
            blank = Outcome(unit=truth.units[image], site=case.details.site, device=case.details.device)
            true = stacked(case.entry.masks or (), case.shape, numbered=True) if image in masked else None
            regions = [] if true is None else list(map(Region, true))
            for side, source, known in zip(sides, sources, knowledge, strict=True):
                outcome, fits = blank, None
                if true is not None:
                    found = source.masks(case)
                    outcome = outcome.replace(overlaps=overlaps(found, true, case.entry.looked_for))
                    lesions = zip(outcome.overlaps or (), found, regions, source.maps(case), strict=True)
                    fits = tuple(
                        o and geometry.fit(Region(said), own, levels) for o, said, own, levels in lesions
                    )
                if image in graded:
                    outcome = outcome.replace(grading=source.grading(graded[image]))
                seen: Kind = "unknown" if known.exposures is None else known.exposures.get(image, "no")
                side.append(Scored(file=file, image_hash=image, seen=seen, outcome=outcome, fits=fits))
        return sides


def select(
    truth: Truth, sources: Sequence[Source], knowledge: Sequence[Knowledge], include_seen: bool
) -> Selection:
    """The eyes that every source has predicted, less those that would flatter any."""
    masked = [
        case
        for case in truth.cases
        if truth.task.lesions and case.entry.masks is not None
        if all(case.path in source.segmented for source in sources)
    ]
    graded = [
        case
        for case in truth.cases
        if case.entry.grade is not None and all(case.path in source.graded for source in sources)
    ]
    known = [own.exposures for own in knowledge if own.exposures is not None]
    exposures, predicted = truth.spread(*known), masked + graded
    counts = Counter(exposures.get(image) for image in _by_hash(predicted))
    group_of = {case.path: case.group for case in truth.cases}
    missing = {group_of.get(entry.path, entry.path) for entry in truth.labelled} - {
        c.group for c in predicted
    }
    coverage = Tally(
        training=counts["training"] if known else None,
        validation=counts["validation"] if known else None,
        unlabelled=counts["unlabelled"] if known else None,
        seen_included=include_seen,
        not_predicted=len(missing),
    )
    if not include_seen:
        masked, graded = (
            [case for case in own if exposures.get(case.image_hash) not in FLATTERING]
            for own in (masked, graded)
        )
        if predicted and not (masked or graded):
            raise McsdrError(
                "No image is left to score.",
                *coverage.sentences("a model" if sources[1:] else "the model"),
                "Use other images, or add --include-seen for figures that flatter.",
            )
    disputed = eyes.disputed(truth.cases)
    graded = [case for case in graded if case.group not in disputed]
    if not (masked or graded):
        raise McsdrError(
            f"{truth.root} has truth for none of the images predicted{' by both' * (len(sources) > 1)}."
        )
    return Selection(truth, eyes.once(masked), eyes.once(graded), coverage)


class Evaluation(Record):
    task: Task
    scores: Scores
    coverage: Tally
    synthetic_model: bool | None
    caveat: str | None
    """What can't be told about the images that the model has seen."""
    images: tuple[Scored, ...]

    @property
    def notices(self) -> list[str]:
        return [
            *self.coverage.sentences("the model"),
            *filter(None, [self.caveat]),
            *[f"The model {SYNTHETIC_MODEL}"] * bool(self.synthetic_model),
        ]

    def rows(self) -> list[dict[str, object]]:
        """One for each scored image, with the same keys. What is unknown or undefined is None."""
        return [_row(image, self.task) for image in self.images]

    def as_json(self) -> dict[str, Any]:
        added = self.model_dump(mode="json", include={"coverage", "synthetic_model", "caveat"})
        return self.scores.as_json() | added


def assess(truth: Truth, source: Source, knowledge: Knowledge, include_seen: bool) -> Evaluation:
    selection = select(truth, [source], [knowledge], include_seen)
    (images,) = selection.observe([source], [knowledge])
    scores = score([image.outcome for image in images], truth.task, truth.synthetic)
    lesions = {
        name: own | {k: bootstrap.estimate(m) for k, m in geometry.metrics_of(fits_of(images, at)).items()}
        for at, (name, own) in enumerate(scores.lesions.items())
    }
    return Evaluation(
        task=truth.task,
        scores=scores.replace(lesions=lesions),
        coverage=selection.coverage,
        synthetic_model=knowledge.synthetic,
        caveat=knowledge.caveat,
        images=tuple(images),
    )


def _row(image: Scored, task: Task) -> dict[str, object]:
    outcome, grading = image.outcome, image.outcome.grading
    row: dict[str, object] = {"file": image.file, DIGEST: image.image_hash, "seen": image.seen}
    row |= {"group": f"g{outcome.unit}", "site": outcome.site, "device": outcome.device}
    if task.grades:
        row |= {"true class": grading and grading.truth, CLASS: grading and grading.predicted}
        row |= zip_longest(probability_columns(task.grades), (grading and grading.probabilities) or ())
    for lesion, overlap, fit in zip_longest(task.lesions, outcome.overlaps or (), image.fits or ()):
        present = overlap if overlap and overlap.truth else None
        figures = {"true area": overlap and overlap.truth, "area": overlap and overlap.predicted}
        figures |= {key: getattr(present, key, None) for key in ("dice", "iou")}
        figures |= {key: getattr(fit, key, None) for key in ("cldice", "assd", "hd95")}
        row |= {f"{key} {lesion}": value for key, value in figures.items()}
    return row


def _by_hash(cases: Sequence[Case]) -> dict[str, Case]:
    return {case.image_hash: case for case in cases}
