import numpy as np
import pytest

from mcsdr_core import config, tim
from mcsdr_core.config.task import Task
from mcsdr_core.data.manifests import Manifest, Sample
from mcsdr_core.inference.networks import TrainedGrader
from mcsdr_core.stages.relabel import inspect, relabel, round_to_ship
from mcsdr_core.training.history import HISTORY, WEIGHTS, Trainings
from mcsdr_core.training.rounds import REVIEW, Review
from mcsdr_core.workflow.artifacts import AREAS, ByImage
from tests.support import tiny_jobs

TRUTH = {"n1": 0, "n2": 0, "m1": 1, "m2": 1, "m3": 1, "p1": 2}
VALIDATION = [Sample(image_hash=key, shape=(1, 1), files=(), grade=grade) for key, grade in TRUTH.items()]
TELLING = {"n1": 0, "n2": 0, "m1": 50, "m2": 50, "m3": 50, "p1": 900, "clear": 0, "sick": 50}
SPEC = config.load("cpu").tim.replace(settled=0)
MISTAKEN = TRUTH | {"n1": 1}


def inspected(pool, sizes=TELLING, spec=SPEC, earlier=None, opinions=MISTAKEN):
    areas = ByImage(values={key: (size, size) for key, size in sizes.items()})
    return inspect(spec, Task(lesions=("a", "b")), VALIDATION, opinions, pool, areas, earlier)


def test_areas_revise_the_pseudo_labels():
    latest, labels = inspected({"clear": 1, "sick": 0})
    assert labels.grades == {"clear": 0, "sick": 1}
    assert (latest.revised, latest.changed, latest.settled) == (2, None, False)


def test_fitted_thresholds_that_harm_validation_are_set_aside_but_given_ones_are_not():
    misleading = TELLING | {"m1": 0, "m2": 0}
    latest, labels = inspected({"clear": 1}, misleading)
    assert latest.revised_qwk < latest.qwk and latest.thresholds is None and labels.grades == {"clear": 1}
    given = SPEC.replace(thresholds={"a": (10, 100), "b": (10, 100)})
    assert inspected({"clear": 1}, misleading, given)[1].grades == {"clear": 0}


def test_revision_without_a_gain_is_set_aside():
    latest, labels = inspected({"clear": 1}, opinions=TRUTH)
    assert latest.revised_qwk == latest.qwk and latest.thresholds is None and labels.grades == {"clear": 1}


def test_a_gain_that_needs_an_eye_to_set_its_own_threshold_does_not_count():
    sizes = TELLING | {"n1": 4}
    assert tim.revise(1, (4, 4), tim.fit([0, 0], [(4, 4), (0, 0)])) == 0
    assert inspected({"clear": 1}, sizes)[0].thresholds is None


def test_when_predictions_are_revised_too_no_pdr_is_lowered():
    assert inspected({"clear": 2})[1].grades == {"clear": 1}
    assert inspected({"clear": 2}, spec=SPEC.replace(revise_predictions=True))[1].grades == {"clear": 2}


def test_rounds_are_compared_as_they_would_be_shipped():
    first = inspected({"clear": 1})[0].replace(qwk=0.7, revised_qwk=0.9)
    rounds = [first, first.replace(number=1, qwk=0.8, revised_qwk=0.6, thresholds=None)]
    assert round_to_ship(SPEC, rounds) == 1
    assert round_to_ship(SPEC.replace(revise_predictions=True), rounds) == 0


def test_the_loop_settles_when_the_revised_labels_stop_changing():
    first, labels = inspected({"clear": 1, "sick": 0})
    earlier = Review(rounds=(first,), kept=0, labels=labels)
    same, _ = inspected({"clear": 0, "sick": 1}, earlier=earlier)
    moved, _ = inspected({"clear": 0, "sick": 2}, earlier=earlier)
    assert (same.number, same.changed, same.settled) == (1, 0, True)
    assert (moved.changed, moved.settled) == (1, False)
    assert inspected({})[0].settled


@pytest.mark.parametrize(("keep", "shipped"), [("best", [0, 0, 2]), ("last", [0, 1, 2])])
def test_a_worse_round_is_not_shipped_unless_the_recipe_keeps_the_last(
    keep, shipped, phantoms, tmp_path, monkeypatch
):
    source = tiny_jobs(phantoms, tmp_path, tmp_path, f"tim.keep={keep}").source
    pool, validation = (Manifest(source.manifests[name]) for name in ("pool", "validation"))
    ByImage(values={own.image_hash: (0, 0, 0) for own in pool.samples + validation.samples}).save(
        tmp_path / AREAS
    )
    monkeypatch.setattr(TrainedGrader, "__init__", lambda *_: None)
    previous = None
    for number, error in enumerate([0, 1, 0]):

        def grade_all(_, images, error=error):
            return {own.image_hash: np.eye(3)[((own.grade or 0) + error) % 3] for own in images.samples}

        monkeypatch.setattr(TrainedGrader, "grade_all", grade_all)
        grader, review = tmp_path / f"grader{number}", tmp_path / f"review{number}"
        Trainings(trainings=()).save(grader / HISTORY)
        (grader / WEIGHTS).write_text(str(number))
        recipe = source.recipe
        relabel(
            recipe.tim,
            recipe.grader,
            pool,
            validation,
            source.setup,
            grader,
            tmp_path,
            tmp_path,
            review,
            previous,
        )
        assert int((review / WEIGHTS).read_text()) == Review.load(review / REVIEW).kept == shipped[number]
        previous = review
