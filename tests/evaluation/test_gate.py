import numpy as np
import pytest
from scipy import special

from benchmarks.gate import CHALLENGERS, CHAMPION, Holdout, Model, hopeful, measured, promotion_rate
from mcsdr_core.config.gate import Gate, Margins
from mcsdr_core.data.phantom import TASK
from mcsdr_core.evaluation import gate


@pytest.fixture
def holdout():
    return Holdout(np.random.default_rng(0), 10)


def test_a_challenger_that_is_no_better_is_promoted_in_at_most_5_percent_of_trials():
    assert promotion_rate(CHAMPION, scale=1, trials=300) <= 0.05


def test_twelve_that_are_no_better_win_at_most_one_year_in_ten():
    """As two normal tests, which are the bootstrap's limit. All challengers share the champion's luck."""
    luck = np.random.default_rng(0).normal(size=(20_000, 13, 2))
    gains = ((luck[:, 1:] - luck[:, :1]) / np.sqrt(2)).max(2)
    demanded = -special.ndtri([gate.error_rate(earlier) for earlier in range(12)])
    assert (gains > demanded).any(1).mean() < 0.085


def test_luck_that_would_crown_a_first_challenger_does_not_crown_a_twelfth():
    holdout = Holdout(np.random.default_rng(27), 10)  # A seed with such luck.
    champion, lucky = holdout.outcomes(CHAMPION), holdout.outcomes(CHAMPION)
    first, twelfth = (gate.challenge(lucky, champion, TASK, Gate(), earlier=count) for count in (0, 11))
    assert first.promote and "at the 95% level" in first.reason
    assert not twelfth.promote and not any(row.better for row in twelfth.comparisons[:2])
    assert "too little evidence that it is better" in twelfth.reason
    assert "number 12, it had to show a gain at the 99.5% level" in twelfth.reason
    assert [row.gain for row in twelfth.comparisons] == [row.gain for row in first.comparisons]
    assert gate.Decision.model_validate_json(twelfth.model_dump_json()) == twelfth


@pytest.mark.parametrize("earlier", [11, 39])
@pytest.mark.parametrize("name", ["Slightly better masks", "Better grades"])
def test_a_better_model_is_promoted_though_it_comes_late(holdout, name, earlier):
    better, champion = holdout.outcomes(CHALLENGERS[name]), holdout.outcomes(CHAMPION)
    assert gate.challenge(better, champion, TASK, Gate(), earlier=earlier).promote


def test_a_fortieth_challenger_has_a_chance_on_a_small_holdout():
    assert promotion_rate(CHALLENGERS["Better on both"], scale=1, trials=30, earlier=39) >= 0.4


def test_a_decision_stored_without_a_level_was_made_at_95_percent():
    row = {
        "figure": "qwk",
        "champion": 0.7,
        "challenger": 0.9,
        "patients": 9,
        "margin": 0.08,
        "gain": [0.1, 0.3],
    }
    decision = gate.Decision.model_validate({"promote": True, "reason": "", "comparisons": [row]})
    assert decision.level == 0.95 and decision.comparisons[0].better


@pytest.mark.parametrize("earlier", [0, 11])
def test_the_simulation_passes_over_no_challenger_that_shows_a_gain(earlier):
    holdouts = [Holdout(np.random.default_rng(trial), 2) for trial in range(40)]
    pairs = [(own.outcomes(Model(0.3, 0.33)), own.outcomes(CHAMPION)) for own in holdouts]
    dropped = [pair for pair in pairs if not hopeful(*map(measured, pair), earlier)]
    assert 0 < len(dropped) < len(pairs)
    for pair in dropped:
        assert not any(
            row.better for row in gate.challenge(*pair, TASK, Gate(), earlier=earlier).comparisons[:2]
        )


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
    assert gate.challenge(same, same, TASK, Gate(), withdrawn=True, earlier=39).promote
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
