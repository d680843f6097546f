import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import tim
from mcsdr_core.config.task import ICDR, Scale

LOW, HIGH = (676, 16_900, 784), (6_084, 562_500, 10_000)
AREAS = {"L": (0, 100, 700), "M": (3_000, 200_000, 5_000), "H": (7_000, 600_000, 20_000)}

# What grades 0, 1 and 2 become when the three areas are Low, Middle or High, in any order.
EXPECTED = {
    "LLL": (0, 0, 1),
    "LLM": (0, 1, 1),
    "HLL": (1, 1, 2),
    "LMM": (1, 1, 2),
    "HLM": (1, 1, 2),
    "HHL": (1, 1, 2),
    "MMM": (1, 1, 2),
    "HMM": (1, 1, 2),
    "HHM": (1, 1, 2),
    "HHH": (1, 2, 2),
}


@pytest.mark.parametrize("levels", ["".join(levels) for levels in itertools.product("LMH", repeat=3)])
def test_every_grade_with_every_combination_of_areas(levels):
    areas = [AREAS[level][lesion] for lesion, level in enumerate(levels)]
    assert tuple(tim.revise(grade, areas) for grade in range(3)) == EXPECTED["".join(sorted(levels))]


@pytest.mark.parametrize("lesion", range(3))
def test_an_area_on_a_threshold_is_neither_below_nor_above_it(lesion):
    def only(area):
        return [area if index == lesion else 0 for index in range(3)]

    assert tim.revise(1, only(LOW[lesion] - 1)) == 0
    assert tim.revise(1, only(LOW[lesion])) == 1
    assert (tim.revise(0, only(HIGH[lesion])), tim.revise(2, only(HIGH[lesion]))) == (0, 1)
    assert (tim.revise(0, only(HIGH[lesion] + 1)), tim.revise(2, only(HIGH[lesion] + 1))) == (1, 2)
    assert tim.revise(1, [high + (index != lesion) for index, high in enumerate(HIGH)]) == 1
    assert tim.revise(1, [high + 1 for high in HIGH]) == 2


areas = st.tuples(st.integers(0, 12_000), st.integers(0, 10**6), st.integers(0, 20_000))


@given(st.integers(0, 2), areas, areas)
def test_more_lesion_never_lowers_a_grade_and_no_grade_jumps(grade, some, more):
    assert abs(tim.revise(grade, some) - grade) <= 1
    assert tim.revise(grade, np.add(some, more)) >= tim.revise(grade, some)


@pytest.mark.parametrize(
    ("grade", "areas"), [(3, [0, 0, 0]), (0, [0, 0]), (0, [0, -1, 0]), (0, [0, np.nan, 0])]
)
def test_nonsense_is_refused(grade, areas):
    with pytest.raises(ValueError):
        tim.revise(grade, areas)


def test_a_predicted_pdr_is_flagged_and_never_lowered():
    grade, reason = tim.revise_prediction(2, [0, 0, 0], tim.PAPER)
    assert grade == 2 and reason.startswith("review")
    assert tim.revise_prediction(0, AREAS["M"], tim.PAPER)[0] == 1
    assert tim.revise_prediction(0, AREAS["M"], None) == (0, "")


def test_areas_are_scaled_to_1024():
    masks = np.zeros((1, 256, 512), bool)
    masks[0, :2, :5] = True
    assert tim.scaled_areas(masks) == [10 * 4 * 2]


def test_cross_fitted_thresholds_never_depend_on_the_eye_that_they_judge():
    grades, sizes = [0, 0, 1, 2], [[0], [40], [50], [900]]
    fitted = tim.cross_fit(grades, sizes)
    assert [thresholds.low for thresholds in fitted] == [(41,), (1,), (37,), (37,)]
    assert tim.cross_fit([0, 1], [[0], [9]])[0] is None


def test_fitted_thresholds_separate_the_grades_that_they_saw():
    fitted = tim.fit([0, 0, 1, 1, 2], [[0, 0], [0, 0], [50, 500], [60, 600], [900, 9000]])
    assert tim.revise(1, [0, 0], fitted) == 0
    assert tim.revise(0, [50, 500], fitted) == 1
    assert tim.revise(1, [900, 9000], fitted) == 2
    assert tim.fit([1, 2], [[1, 1], [2, 2]]) is None


@pytest.mark.parametrize(
    ("level", "expected"), [("L", [0, 0, 1, 2, 3]), ("M", [1, 1, 2, 3, 4]), ("H", [1, 2, 3, 4, 4])]
)
def test_on_five_grades_the_middle_ones_follow_the_rule_for_npdr(level, expected):
    assert [tim.revise(grade, AREAS[level], scale=ICDR) for grade in range(5)] == expected


@given(st.integers(2, 7).flatmap(lambda n: st.tuples(st.just(n), st.integers(1, n - 1))), areas, areas)
def test_on_any_scale_grades_stay_in_order_and_no_urgent_prediction_is_lowered(shape, some, more):
    count, urgent = shape
    scale = Scale(names=tuple("abcdefg"[:count]), refer=1, urgent=urgent)
    revised = [tim.revise(grade, some, scale=scale) for grade in range(count)]
    assert revised == sorted(revised) and set(revised) <= set(range(count))
    for grade in range(count):
        assert (
            abs(revised[grade] - grade) <= 1
            and tim.revise(grade, np.add(some, more), scale=scale) >= revised[grade]
        )
        assert grade < urgent or tim.revise_prediction(grade, some, tim.PAPER, scale)[0] == grade


def test_severe_is_fitted_on_all_eyes_that_are_not_urgent():
    assert tim.fit([0, 2, 3, 3, 4], [[0], [10], [500], [500], [9000]], ICDR).high == (500,)
