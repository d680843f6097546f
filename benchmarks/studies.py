"""What one trial makes of its held-out fold. Each function returns some numbers for each eye."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks import baselines
from benchmarks.folds import LabelledEye
from benchmarks.trials import Trial
from mcsdr_core import tim
from mcsdr_core.config.recipe import Grader, Recipe
from mcsdr_core.data.manifests import Sample
from mcsdr_core.inference.fusion import fuse
from mcsdr_core.inference.networks import TrainedGrader, TrainedMember
from mcsdr_core.models import views
from mcsdr_core.models.runtime import detect
from mcsdr_core.models.weights import read_weights
from mcsdr_core.stages import relabel
from mcsdr_core.training.rounds import Review
from mcsdr_core.workflow.artifacts import ByImage
from mcsdr_core.workflow.settings import ensemble_of

ByEye = dict[str, list[float]]
Segment = Callable[[np.ndarray], np.ndarray]


def masks(trial: Trial, recipe: Recipe) -> ByEye:
    return _score_masks(trial, _ensemble(trial, recipe))


def plain_masks(trial: Trial, steps: int) -> ByEye:
    network = baselines.PlainUnet(len(trial.folds.task.lesions))
    network.load_state_dict(read_weights(trial.plain_unet(steps)))
    detect().place(network).eval()
    return _score_masks(
        trial, lambda pixels: network.probabilities(views.resized(pixels, pixels.shape), detect()) > 0.5
    )


def grades(trial: Trial, recipe: Recipe) -> ByEye:
    """The first grader's own, before TIM."""
    assert recipe.grader
    return _score_grades(_grade(trial, recipe.grader, trial.grader(recipe.grader)))


def plain_grades(trial: Trial, steps: int) -> ByEye:
    return _score_grades(_grade(trial, baselines.GRADER, trial.grader(baselines.GRADER, steps)))


def shipped_grades(trial: Trial, recipe: Recipe) -> ByEye:
    """After the TIM loop. Each half of the fold is the unlabelled pool once, with the other as validation."""
    eyes = trial.folds.graded(trial.fold, held_out=True)

    def measure(path: Path) -> None:
        segment = _ensemble(trial, recipe)
        ByImage(values={eye.key: tuple(tim.scaled_areas(segment(eye.pixels))) for eye in eyes}).save(path)

    areas = ByImage.load(trial.kept("areas", recipe.model_dump(exclude={"grader", "tim"}), measure))
    halves = eyes[::2], eyes[1::2]
    return _score_grades(_loop(trial, recipe, areas, *halves) | _loop(trial, recipe, areas, *halves[::-1]))


def _loop(
    trial: Trial, recipe: Recipe, areas: ByImage, scored: list[LabelledEye], pool: list[LabelledEye]
) -> dict[LabelledEye, int]:
    samples = [Sample(image_hash=eye.key, shape=(1, 1), files=(), grade=eye.grade) for eye in scored]
    assert recipe.grader and recipe.tim
    weights, opinions, review = trial.grader(recipe.grader), [], None
    while True:
        opinions.append(_grade(trial, recipe.grader, weights))
        on_validation, on_pool = ({eye.key: opinions[-1][eye] for eye in side} for side in (scored, pool))
        latest, labels = relabel.inspect(
            recipe.tim, trial.folds.task, samples, on_validation, on_pool, areas, review
        )
        rounds = (*(review.rounds if review else ()), latest)
        review = Review(rounds=rounds, kept=relabel.round_to_ship(recipe.tim, rounds), labels=labels)
        if latest.settled or latest.number == recipe.tim.rounds:
            break
        weights = trial.retrained(recipe, weights, {eye: labels.grades[eye.key] for eye in pool})
    revision = review.rounds[review.kept].thresholds if recipe.tim.revise_predictions else None
    return {
        eye: tim.revise_prediction(opinions[review.kept][eye], areas.values[eye.key], revision)[0]
        for eye in pool
    }


def _ensemble(trial: Trial, recipe: Recipe) -> Segment:
    task, shared = trial.folds.task, (recipe.working_size, recipe.precision)
    ensemble = ensemble_of(recipe, task, recipe.ensemble)
    assert ensemble
    members = {
        name: TrainedMember(spec, trial.member(recipe, name), task, *shared)
        for name, spec in recipe.members_with_encoders().items()
    }
    return lambda pixels: fuse(
        ensemble, lambda term: members[term.member].vote(pixels, term, recipe.fusion), pixels.shape
    )


def _grade(trial: Trial, spec: Grader, weights: Path) -> dict[LabelledEye, int]:
    eyes = trial.folds.graded(trial.fold, held_out=True)
    grader = TrainedGrader(spec, weights, trial.folds.task, trial.folds.profile.shape)
    return {eye: int(np.argmax(grader.probabilities(eye.pixels))) for eye in eyes}


def _score_masks(trial: Trial, segment: Segment) -> ByEye:
    """Each lesion's Dice, then each lesion's false area. An eye has one of the two; the other is NaN."""
    outcome = {}
    for eye in trial.folds.masked(trial.fold, held_out=True):
        assert eye.masks is not None
        found = segment(eye.pixels)
        shared, drawn, true = (maps.sum((1, 2)) for maps in (found & eye.masks, found, eye.masks))
        dice = np.where(true > 0, 2 * shared / np.maximum(1, drawn + true), math.nan)
        outcome[eye.key] = [*dice.tolist(), *np.where(true > 0, math.nan, drawn).tolist()]
    return outcome


def _score_grades(given: dict[LabelledEye, int]) -> ByEye:
    return {eye.key: [eye.grade, grade] for eye, grade in given.items() if eye.grade is not None}
