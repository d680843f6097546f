from mcsdr_core import recipe
from mcsdr_core.data.parts import Index, Sample
from mcsdr_core.steps.artifacts import ByImage, Review
from mcsdr_core.steps.relabel import inspect

TRUTH = {"n1": 0, "n2": 0, "m1": 1, "m2": 1, "p1": 2}
VALIDATION = Index(
    lesions=("a", "b"),
    samples=tuple(Sample(pixels=k, shape=(1, 1), file="", grade=g) for k, g in TRUTH.items()),
)
TELLING = {"n1": 0, "n2": 0, "m1": 50, "m2": 50, "p1": 900, "clear": 0, "sick": 50}
SPEC = recipe.load("cpu").tim.replace(settled=0)


def inspected(pool, sizes=TELLING, spec=SPEC, earlier=None):
    areas = ByImage(values={key: (size, size) for key, size in sizes.items()})
    return inspect(spec, VALIDATION, TRUTH, pool, areas, earlier)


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


def test_the_loop_settles_when_the_revised_labels_stop_changing():
    first, labels = inspected({"clear": 1, "sick": 0})
    earlier = Review(rounds=(first,), kept=0, labels=labels, trainings=())
    same, _ = inspected({"clear": 0, "sick": 1}, earlier=earlier)
    moved, _ = inspected({"clear": 0, "sick": 2}, earlier=earlier)
    assert (same.number, same.changed, same.settled) == (1, 0, True)
    assert (moved.changed, moved.settled) == (1, False)
    assert inspected({})[0].settled
