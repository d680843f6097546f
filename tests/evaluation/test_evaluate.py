import json
import shutil

import numpy as np
import pytest

from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from tests.support import GRADING_IMAGES, LABELS, MASKS, TESTING_IMAGES, mcsdr, write_patients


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


def test_an_image_with_a_grade_and_no_mask_file_has_no_lesion_found(phantoms, tmp_path):
    for lesion in LESIONS:
        (tmp_path / "masks" / lesion).mkdir(parents=True)
    (tmp_path / "grades.csv").write_text("case,class\n003.png,2\n")
    assert evaluate(tmp_path, phantoms)["mean_dice"] == 0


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
    first, second = (hash_image(read_image(phantoms / GRADING_IMAGES / f"00{n}.png")) for n in (1, 2))
    (tmp_path / "grades.csv").write_text(
        f"case,class,pixels_sha256\n001.png,0,{first}\n002-{second[:8]}.png,1,{second}\n"
    )
    assert evaluate(tmp_path, phantoms)["qwk"] == 1
    (tmp_path / "grades.csv").write_text(f"case,class,pixels_sha256\n001.png,0,{second}\n")
    assert "made from other pixels" in mcsdr("evaluate", tmp_path, phantoms, fails=True)


def test_evaluate_resamples_patients_and_breaks_down_by_site(dataset, tmp_path):
    write_patients(
        dataset,
        {n: f"p{n // 4},{('North' if n == 3 else 'north') if n < 12 else 'south'}" for n in range(1, 41)},
        "patient,site",
    )
    shutil.copy(dataset / LABELS, tmp_path / "grades.csv")
    scores = evaluate(tmp_path, dataset)
    assert (scores["figures"]["qwk"]["images"], scores["figures"]["qwk"]["patients"]) == (40, 11)
    assert {site: own["graded_images"] for site, own in scores["by"]["site"].items()} == {
        "north": 11,
        "south": 29,
    }


def test_another_tool_writes_numbered_grades_as_the_data_set_does(dataset, tmp_path):
    (dataset / LABELS).write_text("image,grade\n001,1\n002,2\n003,3")
    (tmp_path / "grades.csv").write_text("case,class\n001,1\n002,2\n003,2")
    scores = json.loads(mcsdr("evaluate", tmp_path, dataset, "--set", "grades=[1, 2, 3]", "--json"))
    assert scores["confusion"] == [[1, 0, 0], [0, 1, 0], [0, 1, 0]]


def test_masks_are_scored_whatever_the_grades_are(dataset, tmp_path):
    (dataset / LABELS).write_text("image,grade\n001,4")
    shutil.copytree(dataset / MASKS, tmp_path / "out/masks")
    assert evaluate(tmp_path / "out", dataset)["mean_dice"] == 1


def test_an_eye_counts_once_and_not_while_its_grades_conflict(dataset, tmp_path):
    for name in ("001", "002", "003"):
        shutil.copy(dataset / GRADING_IMAGES / f"{name}.png", dataset / GRADING_IMAGES / f"copy{name}.png")
    (dataset / LABELS).write_text("image,grade\n001,0\ncopy001,0\n002,1\ncopy002,2\n003,2\ncopy003,1\n004,1")
    (tmp_path / "grades.csv").write_text("case,class\n001,0\ncopy001,0\n002,1\ncopy002,1\n003,2\n004,1")
    assert evaluate(tmp_path, dataset)["confusion"] == [[1, 0, 0], [0, 1, 0], [0, 0, 0]]


def test_out_has_only_what_the_predictions_allow(phantoms, tmp_path):
    tool, out = tmp_path / "tool", tmp_path / "out"
    shutil.copytree(phantoms / MASKS, tool / "masks")
    assert "no maps" in mcsdr("evaluate", tool, phantoms, "--out", out)
    assert "QWK" not in (out / "report.html").read_text() and not (out / "plots").exists()
    shutil.copytree(tool / "masks", tool / "probabilities")
    assert evaluate(tool, phantoms)["lesions"][LESIONS[1]]["aupr"]["value"] == 1
    first = min((tool / "probabilities" / LESIONS[1]).iterdir())
    write_mask(first, np.ones((10, 10), bool))
    assert "should be 64×64 in 8-bit grey" in mcsdr("evaluate", tool, phantoms, fails=True)
    first.unlink()
    assert "has no map" in mcsdr("evaluate", tool, phantoms, fails=True)

    shutil.rmtree(tool / "masks")
    shutil.copy(phantoms / LABELS, tool / "grades.csv")
    mcsdr("evaluate", tool, phantoms, "--out", out)
    assert "Dice" not in (out / "report.html").read_text()
