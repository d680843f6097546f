"""Stage 6: TIM turns a grader's opinion of the unlabelled images into pseudo-labels."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from mcsdr_core import tim
from mcsdr_core.data.parts import Index, Part
from mcsdr_core.evaluation.metrics import qwk
from mcsdr_core.recipe.schema import Tim
from mcsdr_core.steps import infer
from mcsdr_core.steps.artifacts import REVIEW, ByImage
from mcsdr_core.steps.jobs import RelabelJob
from mcsdr_core.training.history import WEIGHTS, trainings_of
from mcsdr_core.training.rounds import PseudoLabels, Review, Round


def relabel(
    job: RelabelJob,
    grader: Path,
    areas: Path,
    previous: Path | None,
    labels: Path,
    review: Path,
) -> Round:
    """Scores this round's grader, labels the pool with it, and carries the grader to be shipped forward."""
    earlier = Review.load(previous / REVIEW) if previous else None
    validation = Part(job.validation)
    on_validation, on_pool = (
        {
            key: int(np.argmax(chances))
            for key, chances in infer.grade(job.grader, grader, part).values.items()
        }
        for part in (validation, Part(job.data))
    )
    latest, pseudo = inspect(job.spec, validation.index, on_validation, on_pool, ByImage.load(areas), earlier)
    kept, weights = latest.number, grader
    if (
        earlier
        and previous
        and job.spec.keep == "best"
        and _lower(latest.qwk, earlier.rounds[earlier.kept].qwk)
    ):
        kept, weights = earlier.kept, previous
    rounds = (*(earlier.rounds if earlier else ()), latest)
    pseudo.save(labels)
    Review(rounds=rounds, kept=kept, labels=pseudo, trainings=trainings_of(grader)).save(review / REVIEW)
    shutil.copyfile(weights / WEIGHTS, review / WEIGHTS)
    return latest


def inspect(
    spec: Tim,
    validation: Index,
    validation_grades: Mapping[str, int],
    pool_grades: Mapping[str, int],
    areas: ByImage,
    earlier: Review | None,
) -> tuple[Round, PseudoLabels]:
    keys = [sample.pixels for sample in validation.samples]
    truth = [sample.grade for sample in validation.samples if sample.grade is not None]

    def revised(grades: Mapping[str, int], thresholds: tim.Thresholds | None) -> dict[str, int]:
        return {k: tim.revise(g, areas.values[k], thresholds) if thresholds else g for k, g in grades.items()}

    def score(grades: Mapping[str, int]) -> float | None:
        return qwk(truth, [grades[key] for key in keys])

    if spec.thresholds == "fitted":
        thresholds = tim.fit(truth, [areas.values[key] for key in keys])
    else:
        low, high = zip(*(spec.thresholds[lesion] for lesion in validation.lesions), strict=True)
        thresholds = tim.Thresholds(low=low, high=high)
    before, after = score(validation_grades), score(revised(validation_grades, thresholds))
    if spec.thresholds == "fitted" and _lower(after, before):
        thresholds = None
    labels = revised(pool_grades, thresholds)
    changed = None if earlier is None else sum(labels[key] != earlier.labels.grades[key] for key in labels)
    steady = changed is not None and spec.settled is not None and changed <= spec.settled * len(labels)
    latest = Round(
        number=len(earlier.rounds) if earlier else 0,
        qwk=before,
        revised_qwk=after,
        thresholds=thresholds,
        revised=sum(labels[key] != pool_grades[key] for key in labels),
        changed=changed,
        settled=not labels or steady,
    )
    return latest, PseudoLabels(grades=labels)


def _lower(score: float | None, than: float | None) -> bool:
    return score is not None and than is not None and score < than
