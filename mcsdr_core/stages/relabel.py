"""TIM: lesion areas turn a grader's opinion of the unlabelled images into pseudo-labels."""

import shutil
from collections.abc import Mapping, Sequence

import numpy as np

from mcsdr_core import tim
from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Grader, Tim
from mcsdr_core.config.task import Task
from mcsdr_core.data.manifests import Manifest, Sample
from mcsdr_core.evaluation.metrics import qwk
from mcsdr_core.inference.networks import TrainedGrader
from mcsdr_core.training.history import HISTORY, WEIGHTS
from mcsdr_core.training.rounds import LABELS, REVIEW, PseudoLabels, Review, Round, review_in
from mcsdr_core.workflow.artifacts import AREAS, ByImage
from mcsdr_core.workflow.ports import Input, Output


def relabel(
    settings: Tim,
    network: Grader,
    pool: Manifest,
    validation: Manifest,
    setup: Setup,
    grader: Input,
    areas: Input,
    labels: Output,
    review: Output,
    previous: Input | None = None,
) -> Round:
    """Scores this round's grader, labels the pool with it, and carries the grader to be shipped forward."""
    earlier = review_in(previous)
    trained = TrainedGrader(network, grader / WEIGHTS, pool.task, setup.image_size)
    on_validation, on_pool = (
        {image: int(np.argmax(own)) for image, own in trained.grade_all(images).items()}
        for images in (validation, pool)
    )
    latest, pseudo = inspect(
        settings, pool.task, validation.samples, on_validation, on_pool, ByImage.load(areas / AREAS), earlier
    )
    rounds = (*(earlier.rounds if earlier else ()), latest)
    kept = round_to_ship(settings, rounds)
    pseudo.save(labels / LABELS)
    Review(rounds=rounds, kept=kept, labels=pseudo).save(review / REVIEW)
    shutil.copyfile((previous if previous and kept != latest.number else grader) / WEIGHTS, review / WEIGHTS)
    shutil.copyfile(grader / HISTORY, review / HISTORY)
    return latest


def inspect(
    spec: Tim,
    task: Task,
    validation: Sequence[Sample],
    validation_grades: Mapping[str, int],
    pool_grades: Mapping[str, int],
    areas: ByImage,
    earlier: Review | None,
) -> tuple[Round, PseudoLabels]:
    keys, scale = [sample.image_hash for sample in validation], task.scale
    truth = [sample.grade for sample in validation if sample.grade is not None]

    def revised(key: str, grade: int, thresholds: tim.Thresholds | None) -> int:
        if spec.revise_predictions:  # The rule on trial must be the one that will be shipped.
            return tim.revise_prediction(grade, areas.values[key], thresholds, scale)[0]
        return tim.revise(grade, areas.values[key], thresholds, scale) if thresholds else grade

    if spec.thresholds == "fitted":
        measured = [areas.values[key] for key in keys]
        thresholds, trials = tim.fit(truth, measured, scale), tim.cross_fit(truth, measured, scale)
    else:
        low, high = zip(*(spec.thresholds[lesion] for lesion in task.lesions), strict=True)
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
