"""Stage 6: TIM turns a grader's opinion of the unlabelled images into pseudo-labels."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from mcsdr_core import tim
from mcsdr_core.config.recipe import Tim
from mcsdr_core.data.manifests import Index, Part
from mcsdr_core.evaluation.metrics import qwk
from mcsdr_core.stages import segment as infer
from mcsdr_core.training.history import WEIGHTS, trainings_of
from mcsdr_core.training.jobs import RelabelJob
from mcsdr_core.training.rounds import PseudoLabels, Review, Round
from mcsdr_core.workflow.artifacts import REVIEW, ByImage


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
    rounds = (*(earlier.rounds if earlier else ()), latest)
    kept = round_to_ship(job.spec, rounds)
    weights = previous if previous and kept != latest.number else grader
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

    def revised(key: str, grade: int, thresholds: tim.Thresholds | None) -> int:
        if spec.revise_predictions:  # The rule on trial must be the one that will be shipped.
            return tim.revise_prediction(grade, areas.values[key], thresholds)[0]
        return tim.revise(grade, areas.values[key], thresholds) if thresholds else grade

    if spec.thresholds == "fitted":
        measured = [areas.values[key] for key in keys]
        thresholds, trials = tim.fit(truth, measured), tim.cross_fit(truth, measured)
    else:
        low, high = zip(*(spec.thresholds[lesion] for lesion in validation.lesions), strict=True)
        thresholds = tim.Thresholds(low=low, high=high)
        trials = [thresholds] * len(keys)
    before = qwk(truth, [validation_grades[key] for key in keys])
    after = qwk(truth, [revised(k, validation_grades[k], on) for k, on in zip(keys, trials, strict=True)])
    if spec.thresholds == "fitted" and not _lower(before, after):
        thresholds = None
    labels = {key: revised(key, grade, thresholds) for key, grade in pool_grades.items()}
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


def round_to_ship(spec: Tim, rounds: Sequence[Round]) -> int:
    """A round takes over unless it would grade the validation images worse than the one kept so far."""

    def as_shipped(entry: Round) -> float | None:
        return entry.revised_qwk if spec.revise_predictions and entry.thresholds else entry.qwk

    kept = rounds[0]
    for entry in rounds[1:]:
        if spec.keep == "last" or not _lower(as_shipped(entry), as_shipped(kept)):
            kept = entry
    return kept.number


def _lower(score: float | None, than: float | None) -> bool:
    return score is not None and than is not None and score < than
