import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from mcsdr_core.data.catalogue import pixel_digest
from mcsdr_core.data.images import read_image, write_mask
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.scorer import Scorer
from tests.support import GRADING_IMAGES, LABELS, MASKS, TESTING_IMAGES, mcsdr


def mask(text):
    return np.array([[letter == "#" for letter in text]])


def test_dice_and_iou():
    predicted, truth = mask("###..."), mask(".####.")
    assert metrics.dice(predicted, truth) == 2 * 2 / (3 + 4)
    assert metrics.iou(predicted, truth) == 2 / 5
    assert metrics.dice(mask(".."), mask("#.")) == 0
    assert metrics.dice(mask("#."), mask("..")) is metrics.iou(mask(".."), mask("..")) is None


@given(arrays(bool, (2, 4, 4)).filter(lambda pair: pair[1].any()))
def test_dice_follows_from_iou(pair):
    assert metrics.dice(*pair) == pytest.approx(2 * metrics.iou(*pair) / (1 + metrics.iou(*pair)))


def test_qwk():
    # Squared errors average 2/4. Over all 16 pairings of a truth with a prediction they average 26/16.
    assert metrics.qwk([0, 0, 1, 2], [0, 1, 2, 2]) == pytest.approx(1 - (2 / 4) / (26 / 16))
    assert metrics.qwk([0, 1, 2], [0, 1, 2]) == 1
    assert metrics.qwk([0, 1, 2], [2, 1, 0]) == pytest.approx(-1)
    assert metrics.qwk([1, 1], [1, 1]) is None


def test_auc_is_macro_one_against_one():
    # Only the last eye misleads: it ranks below the NPDR eye on P2, and above it on P1.
    probabilities = [[0.9, 0.1, 0], [0.1, 0.6, 0.3], [0, 0, 1], [0.1, 0.7, 0.2]]
    assert metrics.auc([0, 1, 2, 2], probabilities) == pytest.approx((1 + 1 + 0.5) / 3)
    assert metrics.auc([0, 1, 1, 1], probabilities) is None


def test_dice_is_averaged_over_images_with_the_lesion_and_then_over_lesions():
    scorer = Scorer(["a", "b", "never"], synthetic=False)
    scorer.add_masks(
        np.stack([mask("##"), mask("#."), mask("..")]), np.stack([mask("##"), mask("#."), mask("..")])
    )
    scorer.add_masks(
        np.stack([mask(".."), mask("##"), mask("..")]), np.stack([mask("#."), mask(".."), mask("..")])
    )
    scores = scorer.scores()
    assert [lesion.dice for lesion in scores.lesions.values()] == [0.5, 1, None]
    assert scores.mean_dice == 0.75
    assert (scores.lesions["b"].false_positive_images, scores.lesions["b"].images_without) == (1, 1)
    assert scores.qwk is None


def evaluate(predictions, dataset):
    return json.loads(mcsdr("evaluate", predictions, dataset, "--json"))


def test_evaluate_takes_masks_alone(phantoms, tmp_path):
    shutil.copytree(phantoms / MASKS, tmp_path / "masks")
    assert evaluate(tmp_path, phantoms)["mean_dice"] == 1
    for path in (tmp_path / "masks" / LESIONS[1]).iterdir():
        write_mask(path, np.zeros((64, 64), bool))
    scores = evaluate(tmp_path, phantoms)
    assert (scores["mean_dice"], scores["qwk"], scores["synthetic"]) == (pytest.approx(2 / 3), None, True)


def test_evaluate_takes_grades_alone_and_skips_images_without_truth(phantoms, tmp_path):
    # The phantoms' first grades are 0, 1, 2, 0; 041 is a testing image.
    (tmp_path / "grades.csv").write_text(
        "case,class\n001.png,0\n002.png,2\n003.png,2\n004.png,1\n041.png,2\n"
    )
    scores = evaluate(tmp_path, phantoms)
    assert (scores["graded_images"], scores["mean_dice"], scores["auc"]) == (4, None, None)
    assert scores["qwk"] == pytest.approx(1 - 8 / 26)
    assert "synthetic" in mcsdr("evaluate", tmp_path, phantoms)


def test_evaluate_refuses_what_it_cannot_score(phantoms, tmp_path):
    assert "neither grades.csv" in mcsdr("evaluate", tmp_path, phantoms, fails=True)
    (tmp_path / "grades.csv").write_text("case,class\nstranger.png,0\n")
    assert "truth for none" in mcsdr("evaluate", tmp_path, phantoms, fails=True)
    for lesion in LESIONS:
        write_mask(tmp_path / "masks" / lesion / "002.png", np.ones((10, 10), bool))
    assert "is 10×10, but should be 64×64" in mcsdr("evaluate", tmp_path, phantoms, fails=True)


def test_a_testing_image_is_not_scored_against_its_namesake(dataset, tmp_path):
    (dataset / TESTING_IMAGES / "041.png").rename(dataset / TESTING_IMAGES / "030.png")
    assert (dataset / GRADING_IMAGES / "030.png").exists() and "030.png" in (dataset / LABELS).read_text()
    (tmp_path / "grades.csv").write_text("case,class\n030.png,0\n")
    assert "could mean" in mcsdr("evaluate", tmp_path, dataset, fails=True)


def test_the_hash_in_our_predictions_tells_namesakes_apart(phantoms, tmp_path):
    first, second = (pixel_digest(read_image(phantoms / GRADING_IMAGES / f"00{n}.png")) for n in (1, 2))
    (tmp_path / "grades.csv").write_text(
        f"case,class,pixels_sha256\n001.png,0,{first}\n002-{second[:8]}.png,1,{second}\n"
    )
    assert evaluate(tmp_path, phantoms)["qwk"] == 1
    (tmp_path / "grades.csv").write_text(f"case,class,pixels_sha256\n001.png,0,{second}\n")
    assert "made from other pixels" in mcsdr("evaluate", tmp_path, phantoms, fails=True)
