import numpy as np
import pytest

from benchmarks.gate import CHALLENGERS, CHAMPION, Holdout, Model, promotion_rate
from mcsdr_core.config.gate import Gate, Margins
from mcsdr_core.data.phantom import TASK
from mcsdr_core.evaluation import gate


@pytest.fixture
def holdout():
    return Holdout(np.random.default_rng(0), 10)


def test_a_challenger_that_is_no_better_is_promoted_in_at_most_5_percent_of_trials():
    assert promotion_rate(CHAMPION, scale=1, trials=300) <= 0.05


def test_the_tests_of_superiority_alone_keep_that_rate():
    lenient = Gate(
        margins=Margins(mean_dice=1, qwk=1, pdr_sensitivity=1, false_positives=1), fewest_patients=3
    )
    holdouts = [Holdout(np.random.default_rng(trial), 1) for trial in range(200)]
    decisions = [
        gate.challenge(own.outcomes(CHAMPION), own.outcomes(CHAMPION), TASK, lenient) for own in holdouts
    ]
    assert np.mean([decision.promote for decision in decisions]) <= 0.05 + 0.015  # A standard error.


@pytest.mark.parametrize(
    ("challenger", "promoted", "reason"),
    [
        (CHALLENGERS["Better masks"], True, "better on “Mean Dice”, and not worse"),
        (CHALLENGERS["Better grades"], True, "better on “QWK”, and not worse"),
        (Model(dice_logit=1, pdr_cut=2.1), False, "“PDR: sensitivity”"),
        (Model(dice_logit=-0.5, grade_noise=0.1), False, "worse on “Mean Dice”"),
    ],
)
def test_a_gain_on_one_task_counts_only_without_a_loss_elsewhere(holdout, challenger, promoted, reason):
    decision = gate.challenge(holdout.outcomes(challenger), holdout.outcomes(CHAMPION), TASK, Gate())
    assert decision.promote == promoted and reason in decision.reason


def test_dice_cannot_be_bought_with_false_positives(holdout):
    def with_alarms(outcome):
        alarmed = [overlap.replace(predicted=overlap.predicted or 1) for overlap in outcome.overlaps or ()]
        return outcome.replace(overlaps=tuple(alarmed) or None, grading=outcome.grading.replace(marked=True))

    eager = list(map(with_alarms, holdout.outcomes(CHALLENGERS["Better on both"])))
    decision = gate.challenge(eager, holdout.outcomes(CHAMPION), TASK, Gate())
    assert not decision.promote and "worse on “False positives" in decision.reason


def test_marking_healthy_eyes_counts_though_none_has_masks(holdout):
    def marking(outcomes, marked):
        return [outcome.replace(grading=outcome.grading.replace(marked=marked)) for outcome in outcomes]

    better, champion = holdout.outcomes(CHALLENGERS["Better on both"]), holdout.outcomes(CHAMPION)
    assert (
        "worse on “False positives"
        in gate.challenge(marking(better, True), marking(champion, False), TASK, Gate()).reason
    )


def test_agreeing_on_a_few_pdr_eyes_rules_out_no_loss(holdout):
    outcomes = holdout.outcomes(CHAMPION)
    kept = sorted({outcome.unit for outcome in outcomes if outcome.grading.truth == 2})[:5]
    few = [outcome for outcome in outcomes if outcome.grading.truth < 2 or outcome.unit in kept]
    decision = gate.challenge(few, few, TASK, Gate(), withdrawn=True)
    assert not decision.promote and "rule out a loss beyond the margin on “PDR" in decision.reason


def test_an_equal_model_replaces_only_a_withdrawn_champion(holdout):
    same = holdout.outcomes(CHAMPION)
    assert "too little evidence that it is better" in gate.challenge(same, same, TASK, Gate()).reason
    assert gate.challenge(same, same, TASK, Gate(), withdrawn=True).promote
    assert not gate.challenge(
        holdout.outcomes(Model(dice_logit=-0.5)), same, TASK, Gate(), withdrawn=True
    ).promote


def test_with_few_patients_the_champion_stays(holdout):
    perfect, champion = holdout.outcomes(Model(9, 0))[:6], holdout.outcomes(CHAMPION)[:6]
    for decision in (gate.challenge(perfect, champion, TASK, Gate()), gate.first(perfect, TASK, Gate())):
        assert not decision.promote and "too little evidence" in decision.reason


def test_a_first_champion_must_pass_both_floors(holdout):
    assert gate.first(holdout.outcomes(CHAMPION), TASK, Gate()).promote
    for weak in (Model(dice_logit=-2), Model(grade_noise=3)):
        assert "below a floor" in gate.first(holdout.outcomes(weak), TASK, Gate()).reason


def test_the_gate_asks_only_what_the_task_has(holdout):
    better, champion = holdout.outcomes(CHALLENGERS["Better on both"]), holdout.outcomes(CHAMPION)

    def compared(task, strip):
        new, old = ([strip(outcome) for outcome in own] for own in (better, champion))
        decision = gate.challenge(new, old, task, Gate())
        assert decision.promote and gate.first(new, task, Gate()).promote
        return [row.metric for row in decision.comparisons]

    def as_vessels(outcome):
        found = tuple(own if own.truth else None for own in outcome.overlaps or ())
        return outcome.replace(grading=None, overlaps=found or None)

    masks_only = TASK.replace(grades=None)
    assert compared(TASK.replace(lesions=()), lambda own: own.replace(overlaps=None)) == [
        "qwk",
        "pdr_sensitivity",
    ]
    assert compared(masks_only, lambda own: own.replace(grading=None)) == ["mean_dice", "false_positives"]
    assert compared(masks_only, as_vessels) == ["mean_dice"]
