"""Dealing patients into folds."""

from collections import Counter

import pytest

from mcsdr_core import config
from mcsdr_core.config import folds as folding
from mcsdr_core.data.folds import deal, held_out
from mcsdr_core.errors import McsdrError
from tests.support import checked, mcsdr, write_patients


def dealt(dataset, folds, *overrides):
    whole = checked(dataset)
    views = deal(whole, folds, config.load("demo", overrides))
    return whole, views, {int(case.path.stem): name for name, own in views.items() for case in held_out(own)}


def test_folds_are_even_in_size_and_in_grades(clinic):
    whole, views, fold_of = dealt(clinic.dataset, 3)
    assert list(views) == ["1", "2", "3"]
    outside = [case for case in whole.cases if case.labelled and whole.split(case) != "holdout"]
    assert set(fold_of) == {int(case.path.stem) for case in outside}
    sizes = Counter(fold_of.values()).values()
    assert max(sizes) - min(sizes) <= 1
    assert all({case.grade for case in held_out(own)} == {0, 1, 2} for own in views.values())


def test_the_tables_folds_are_honoured_and_the_empty_rows_are_dealt(clinic):
    stated = {number: f"{'Fold ' * (number % 2)}{number % 3}," for number in range(1, 31)}
    write_patients(clinic.dataset, stated | {3: "0.0,ann", 41: ",ann", 31: "-1,"}, "fold,patient")
    _, views, fold_of = dealt(clinic.dataset, 4)
    assert list(views) == ["0", "1", "2", "3"] and fold_of[41] == "0" and "3" in fold_of.values()
    assert all(fold_of[number] == str(number % 3) for number in stated)


def test_folds_on_every_row_leave_no_holdout_and_say_so(clinic):
    write_patients(clinic.dataset, {number: number % 4 for number in range(1, 41)}, "fold")
    said = mcsdr("check", clinic.dataset, "--recipe", "demo", "--folds", 4)
    assert "No image with grades is left for holdout." in said and "Fold 3 holds out 10 labelled" in said


def test_a_whole_site_is_held_out_with_its_unlabelled_images(clinic):
    sites = {number: ("North", "south", "north", "south")[number % 4] for number in range(1, 46)}
    write_patients(clinic.dataset, sites, "site")
    whole, views, fold_of = dealt(clinic.dataset, "site")
    assert list(views) == ["north", "south"]
    usable = [int(case.path.stem) for case in whole.cases if whole.split(case) != "holdout"]
    assert fold_of == {number: sites[number].lower() for number in usable} and max(usable) > 40


@pytest.mark.parametrize(
    ("rows", "columns", "folds", "cause"),
    [
        ({1: "1,ann", 2: "2,ann"}, "fold,patient", 2, r"differ in their fold: 001.png \(1\), 002.png \(2\)"),
        ({1: "1,test"}, "fold,split", 2, "puts 001.png in fold 1, but it is 'holdout'"),
        ({1: "a", 2: "b", 3: "c"}, "fold", 2, "the table has 3 folds: a, b, c"),
        ({n: n % 2 for n in range(1, 41)}, "fold", 3, "no patient is left for fold 2"),
        (
            {n: f"{n % 2},train" for n in range(2, 41)} | {1: ",train"},
            "device,split",
            "device",
            "001.png has no device",
        ),
        (dict.fromkeys(range(1, 46), "north"), "site", "site", "there are 1 sites"),
        (
            {n: n > 20 for n in range(1, 46)},
            "site",
            "site",
            "without fold false, there are no training images with",
        ),
    ],
)
def test_folds_that_cannot_be_are_refused_by_name(clinic, rows, columns, folds, cause):
    write_patients(clinic.dataset, rows, columns)
    with pytest.raises(McsdrError, match=cause):
        dealt(clinic.dataset, folds)


@pytest.mark.parametrize("text", ["1", "21", "-3", "2.5", "patient", "9" * 5000])
def test_another_number_of_folds_is_refused(text):
    with pytest.raises(McsdrError, match="from 2 to 20"):
        folding.parse(text)
