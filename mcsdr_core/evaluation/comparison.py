"""Two models on the same eyes: paired differences, and the eyes on which they differ most."""

from collections.abc import Sequence
from typing import Any

from mcsdr_core.bundle.scores import SYNTHETIC_MODEL, Estimate, applies
from mcsdr_core.config.task import Task
from mcsdr_core.evaluation import bootstrap, geometry, metrics
from mcsdr_core.evaluation.assessment import Scored, Tally, fits_of, select
from mcsdr_core.evaluation.metrics import Metric
from mcsdr_core.evaluation.sources import Knowledge, Source, Truth
from mcsdr_core.records import Record

MOST_DIFFERENT = 5


class Difference(Record):
    a: Estimate
    b: Estimate
    difference: Estimate
    """B's value less A's, with the paired 95% interval."""


class Pair(Record):
    """One image. Dice is the mean over its lesions, and a grade is a position on the scale."""

    file: str
    dice: tuple[float, float] | None
    true_grade: int | None
    grades: tuple[int, int] | None


class HeadToHead(Record):
    task: Task
    figures: dict[str, Difference]
    lesions: dict[str, dict[str, Difference]]
    masked_images: int
    graded_images: int
    synthetic: bool
    coverage: Tally
    synthetic_models: tuple[bool | None, bool | None]
    caveats: tuple[str | None, str | None]
    images: tuple[Pair, ...]

    @property
    def most_different(self) -> dict[str, list[Pair]]:
        gaps: dict[str, list[tuple[float, Pair]]] = {
            "dice": [(abs(p.dice[1] - p.dice[0]), p) for p in self.images if p.dice],
            "grade": [(abs(p.grades[1] - p.grades[0]), p) for p in self.images if p.grades],
        }
        return {
            by: [pair for gap, pair in sorted(own, key=lambda item: -item[0])[:MOST_DIFFERENT] if gap]
            for by, own in gaps.items()
        }

    @property
    def notices(self) -> list[str]:
        said = self.coverage.sentences("a model")
        for name, caveat, synthetic in zip("AB", self.caveats, self.synthetic_models, strict=True):
            said += [f"{name}: {caveat}"] * bool(caveat) + [f"{name} {SYNTHETIC_MODEL}"] * bool(synthetic)
        return said

    def as_json(self) -> dict[str, Any]:
        most = {by: [p.model_dump(mode="json") for p in own] for by, own in self.most_different.items()}
        return self.model_dump(mode="json", exclude={"task", "images"}) | {"most_different": most}


def compare(
    truth: Truth, sources: Sequence[Source], knowledge: Sequence[Knowledge], include_seen: bool
) -> HeadToHead:
    selection, task = select(truth, sources, knowledge, include_seen), truth.task
    a, b = selection.observe(sources, knowledge)
    sides = [[image.outcome for image in own] for own in (a, b, b + a)]
    overall = _differences(*(metrics.of_masks(own) | metrics.of_grades(own, task.grades) for own in sides))
    return HeadToHead(
        task=task,
        figures={key: own for key, own in overall.items() if applies(key, task)},
        lesions={
            name: _differences(*(metrics.of_lesion(own, at) for own in sides)) | _of_fits(a, b, at)
            for at, name in enumerate(task.lesions)
            if selection.masked
        },
        masked_images=len(selection.masked),
        graded_images=len(selection.graded),
        synthetic=truth.synthetic,
        coverage=selection.coverage,
        synthetic_models=(knowledge[0].synthetic, knowledge[1].synthetic),
        caveats=(knowledge[0].caveat, knowledge[1].caveat),
        images=tuple(map(_pair, a, b)),
    )


def _of_fits(a: Sequence[Scored], b: Sequence[Scored], lesion: int) -> dict[str, Difference]:
    """Distances are compared on the images in which both found the lesion."""
    sides = fits_of(a, lesion), fits_of(b, lesion)
    lacking = {at for side in sides for at, (_, own) in enumerate(side) if own.assd is None}
    first, second = (
        [
            (unit, own.replace(assd=None, hd95=None) if at in lacking else own)
            for at, (unit, own) in enumerate(side)
        ]
        for side in sides
    )
    return _differences(*map(geometry.metrics_of, (first, second, second + first)))


def _differences(*sides: dict[str, Metric]) -> dict[str, Difference]:
    return {key: _difference(*(side[key] for side in sides)) for key in sides[0]}


def _difference(a: Metric, b: Metric, both: Metric) -> Difference:
    first, second = bootstrap.estimate(a), bootstrap.estimate(b)
    if first.value is None or second.value is None:
        gap = first if first.value is None else second
    elif first.patients < bootstrap.FEWEST_PATIENTS:
        gap = first.replace(value=second.value - first.value)
    else:
        low, high = bootstrap.paired(b, a, both, 0.025)
        gap = first.replace(value=second.value - first.value, low=low, high=high, why=None)
    return Difference(a=first, b=second, difference=gap)


def _pair(a: Scored, b: Scored) -> Pair:
    first, second = a.outcome, b.outcome
    return Pair(
        file=a.file,
        dice=None if first.dice is None or second.dice is None else (first.dice, second.dice),
        true_grade=first.grading and first.grading.truth,
        grades=first.grading and second.grading and (first.grading.predicted, second.grading.predicted),
    )
