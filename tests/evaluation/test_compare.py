import json
import shutil

import numpy as np
import pandas as pd
import pytest

from mcsdr_core.bundle import model as bundles
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.outcomes import Grading, Outcome, Overlap
from tests.support import GRADING_IMAGES, LABELS, MASKS, mcsdr


def compare(*arguments):
    return json.loads(mcsdr("compare", *arguments, "--json"))


def perfect(phantoms, folder):
    shutil.copytree(phantoms / MASKS, folder / "masks")
    shutil.copy(phantoms / LABELS, folder / "grades.csv")
    return folder


def test_two_tools_are_compared_on_the_eyes_that_both_predicted(phantoms, tmp_path):
    a, b = perfect(phantoms, tmp_path / "a"), perfect(phantoms, tmp_path / "b")
    for path in (b / "masks" / LESIONS[1]).iterdir():
        write_mask(path, np.zeros((64, 64), bool))
    table = pd.read_csv(b / "grades.csv")[:-4]
    table.iloc[0, 1], table.iloc[1, 1] = 2, 2  # Truly 0 and 1.
    table.to_csv(b / "grades.csv", index=False)
    found = compare(a, b, phantoms)
    dice, kappa = (found["figures"][key]["difference"] for key in ("mean_dice", "qwk"))
    assert [dice[key] for key in ("low", "value", "high")] == pytest.approx([-1 / 3] * 3)
    assert kappa["low"] < kappa["value"] < 0 <= kappa["high"]  # Two eyes show nothing.
    assert found["graded_images"] == 36 and found["coverage"]["not_predicted"] == 4
    assert [pair["grades"] for pair in found["most_different"]["grade"]] == [[0, 2], [1, 2]]
    assert found["most_different"]["dice"][0]["dice"] == [1, 0]
    assert compare(b, a, phantoms)["figures"]["qwk"]["difference"]["low"] == pytest.approx(-kappa["high"])
    text = mcsdr("compare", a, b, phantoms)
    assert "001.png: A normal, B PDR, truly normal" in text and "B: It can't be told" in text


def test_a_model_equals_its_own_predictions(trained, phantoms, tmp_path):
    mcsdr("predict", trained / "model", phantoms / GRADING_IMAGES, "--out", tmp_path)
    found = compare(f"{trained / 'registry'}@1", tmp_path, phantoms)
    gaps = [own["difference"]["value"] for own in found["figures"].values()]
    assert np.abs([gap for gap in gaps if gap is not None]).max() < 1e-5
    assert found["most_different"] == {"dice": [], "grade": []}


def test_what_either_learnt_from_is_left_out_for_both(trained, phantoms, tmp_path):
    tool, own = perfect(phantoms, tmp_path), bundles.read(trained / "model").scores["holdout"]
    found = compare(tool, trained / "model", phantoms)
    assert (found["masked_images"], found["graded_images"]) == (own.masked_images, own.graded_images)
    assert found["figures"]["mean_dice"]["difference"]["value"] == pytest.approx(own.mean_dice - 1)
    assert found["figures"]["brier"]["difference"]["why"] == "the predictions have no probabilities"
    assert found["synthetic_models"] == [None, True]
    assert compare(tool, trained / "model", phantoms, "--include-seen")["graded_images"] == 40


def test_they_are_compared_on_what_both_give(trained, phantoms, tmp_path):
    masks, grades = perfect(phantoms, tmp_path / "masks"), perfect(phantoms, tmp_path / "grades")
    (masks / "grades.csv").unlink()
    shutil.rmtree(grades / "masks")
    assert "qwk" not in compare(masks, trained / "model", phantoms)["figures"]
    assert "mean_dice" not in compare(trained / "model", grades, phantoms)["figures"]
    assert "neither masks nor grades in common" in mcsdr("compare", masks, grades, phantoms, fails=True)
    assert "Did you mean" in mcsdr("compare", trained, grades, phantoms, fails=True)


def test_false_positives_keep_the_order_that_pairing_relies_on():
    clear = Overlap(truth=0, predicted=0, shared=0, spots=0, spots_found=0)
    outcomes = [
        Outcome(unit="annotated", overlaps=(clear,)),
        Outcome(unit="normal", grading=Grading(truth=0, predicted=0, marked=True)),
    ]
    once, twice = (metrics.of_masks(own)["false_positives"] for own in (outcomes, outcomes * 2))
    assert twice.units == once.units * 2
