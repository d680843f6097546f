import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as reference

from mcsdr_core.config.task import ICDR, THREE_GRADES, Task
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.outcomes import Grading, Outcome, overlaps
from mcsdr_core.evaluation.scoring import score


def masks(*rows):
    return np.array([[[letter == "#" for letter in row]] for row in rows])


def segmented(predicted, truth, unit="p"):
    return Outcome(unit=unit, overlaps=overlaps(masks(*predicted), masks(*truth)))


def graded(truth, predicted, probabilities=None, units=None):
    return [
        Outcome(
            unit=str(units[index] if units else index),
            grading=Grading(
                truth=true, predicted=said, probabilities=probabilities and tuple(probabilities[index])
            ),
        )
        for index, (true, said) in enumerate(zip(truth, predicted, strict=True))
    ]


def figures(outcomes):
    return score(outcomes, Task(), synthetic=False).figures


def test_dice_iou_and_lesion_wise_sensitivity():
    own = score([segmented(["###......"], [".####.#.#"])], Task(lesions=("a",)), False).lesions["a"]
    assert (own["dice"].value, own["iou"].value) == (2 * 2 / (3 + 6), 2 / 7)
    assert own["sensitivity"].value == 1 / 3


def test_dice_is_averaged_over_images_with_the_lesion_and_then_over_lesions():
    outcomes = [
        segmented(["##", "#.", ".."], ["##", "#.", ".."]),
        segmented(["..", "##", ".."], ["#.", "..", ".."]),
    ]
    scores = score(outcomes, Task(lesions=("a", "b", "never")), synthetic=False)
    assert [own["dice"].value for own in scores.lesions.values()] == [0.5, 1, None]
    assert [own["false_positives"].value for own in scores.lesions.values()] == [None, 1, 0]
    assert (scores.mean_dice, scores.figures["false_positives"].value) == (0.75, 1 / 3)


def test_qwk():
    # Squared errors average 2/4. Over all 16 pairings of a truth with a prediction they average 26/16.
    assert metrics.qwk([0, 0, 1, 2], [0, 1, 2, 2]) == pytest.approx(1 - (2 / 4) / (26 / 16))
    assert metrics.qwk([0, 1, 2], [2, 1, 0]) == pytest.approx(-1)
    assert metrics.qwk([1, 1], [1, 1]) is metrics.qwk([], []) is None


def test_sensitivity_specificity_and_calibration():
    probabilities = [[0.95, 0.05, 0], [0.25, 0.75, 0], [0.25, 0.75, 0], [0, 0.25, 0.75], [0, 0.75, 0.25]]
    values = {
        key: own.value
        for key, own in figures(graded([0, 0, 1, 2, 2], [0, 1, 1, 2, 1], probabilities)).items()
    }
    assert (values["any_dr_sensitivity"], values["any_dr_specificity"]) == (1, 0.5)
    assert (values["pdr_sensitivity"], values["pdr_specificity"]) == (0.5, 1)
    # Four eyes are called with 75% confidence and two of them rightly; one with 95%, rightly.
    assert values["calibration_error"] == pytest.approx((4 * 0.25 + 0.05) / 5)


@given(st.integers(0, 999), st.sampled_from([THREE_GRADES, ICDR]))
def test_weighted_metrics_agree_with_scikit_learn_on_the_repeated_images(seed, scale):
    rng, count = np.random.default_rng(seed), len(scale.names)
    truth, said, times = np.resize(range(count), 20), rng.integers(0, count, 20), rng.integers(1, 4, 20)
    probabilities = rng.multinomial(8, [1 / count] * count, 20) / 8  # With ties.
    own = metrics.of_grades(graded(truth.tolist(), said.tolist(), probabilities.tolist()), scale)
    truth, said, probabilities = (array.repeat(times, 0) for array in (truth, said, probabilities))
    expected = {
        "qwk": reference.cohen_kappa_score(truth, said, weights="quadratic"),
        "auc": reference.roc_auc_score(truth, probabilities, multi_class="ovo"),
        "any_dr_auc": reference.roc_auc_score(truth > 0, 1 - probabilities[:, 0]),
        "pdr_auc": reference.roc_auc_score(truth == count - 1, probabilities[:, -1]),
        "brier": reference.brier_score_loss(truth, probabilities),
    }
    if scale == ICDR:
        expected["refer_auc"] = reference.roc_auc_score(truth >= 2, probabilities[:, 2:].sum(1))
    assert {key: own[key].statistic(times[None].astype(float))[0] for key in expected} == pytest.approx(
        expected
    )


def test_a_lesion_that_nobody_looked_for_is_neither_missed_nor_false():
    partly = Outcome(unit="p", overlaps=overlaps(masks("##", "##"), masks("##", ".."), (True, False)))
    scores = score([partly], Task(lesions=("a", "b")), synthetic=False)
    assert scores.mean_dice == 1 and scores.figures["false_positives"].value is None
    assert {estimate.images for estimate in scores.lesions["b"].values()} == {0}


def test_an_undefined_figure_says_why():
    own = figures(graded([1] * 5, [1] * 5))
    assert {key: own[key].why for key in ("qwk", "auc", "pdr_sensitivity", "mean_dice")} == {
        "qwk": "it takes two true grades",
        "auc": "the predictions have no probabilities",
        "pdr_sensitivity": "no eye has PDR",
        "mean_dice": "no image has a lesion mask",
    }
    assert {own[key].value for key in ("qwk", "auc", "pdr_sensitivity", "mean_dice")} == {None}


def test_five_of_five_is_not_certainty():
    found = figures(graded([2] * 5, [2] * 5))["pdr_sensitivity"]
    assert (found.value, found.low, found.high) == pytest.approx((1, 0.478, 1), abs=1e-3)  # Clopper-Pearson.


def test_more_images_of_the_same_patients_do_not_narrow_an_interval():
    truth, said = [0, 1, 2] * 10, np.random.default_rng(0).integers(0, 3, 30).tolist()
    once, repeated, independent = (
        figures(graded(truth * times, said * times, units=units))["qwk"]
        for times, units in ((1, None), (9, list(range(30)) * 9), (9, None))
    )
    assert (repeated.low, repeated.high) == pytest.approx((once.low, once.high))
    assert independent.high - independent.low < (once.high - once.low) / 2


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(300):
        outcomes = graded([2] * 40, (1 + (rng.random(40) < 0.7)).tolist())
        found = bootstrap.estimate(metrics.of_grades(outcomes, THREE_GRADES)["pdr_sensitivity"])
        covered += found.low <= 0.7 <= found.high
    assert 0.92 <= covered / 300 <= 0.99
