"""How a data set and a recipe together say what is learnt."""

import shutil

import numpy as np
import pytest
from scipy import ndimage

from mcsdr_core.data import marks
from mcsdr_core.data.images import write_grey
from mcsdr_core.data.layout import annotation
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from tests.support import LABELS, as_plain, checked, mcsdr, write_patients

NAMES = ("1. Hard Exudates", "2. Blots, dots and flames", "NV")


@pytest.fixture
def plain(phantoms, tmp_path):
    return as_plain(phantoms, tmp_path / "plain")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("nv", [2]),
        ("hard_exudates; NV;", [0, 2]),
        ("1. Hard Exudates, NV", [0, 2]),
        ("Hard Exudates and NV", [0, 2]),
        ("NV | Blots, dots and flames", [1, 2]),
        ("['Hard Exudates', 'NV']", [0, 2]),
    ],
)
def test_a_cell_names_the_lesions_that_were_looked_for(cell, expected):
    assert np.flatnonzero(annotation.looked_for(cell, NAMES)).tolist() == expected


@pytest.mark.parametrize("cell", ["Exudates", "NV; drusen", "maybe", "2", ";"])
def test_any_other_text_is_refused(cell):
    with pytest.raises(ValueError, match="not yes, no or a lesion"):
        annotation.looked_for(cell, NAMES)


def test_a_mask_of_a_lesion_that_was_not_looked_for_is_not_used(dataset):
    write_patients(dataset, {"003.png": "Nonperfusion Areas"}, "annotated")
    (case,) = (case for case in checked(dataset).cases if case.name == "003.png" and case.masks)
    assert case.entry.looked_for == tuple(map(bool, case.masks)) == (False, True, False)
    (dataset / LABELS).write_text("image,grade,annotated\n001,0,Nonperfusion Areas\n002,1,")
    assert "move 'annotated' to patients.csv" in mcsdr("check", dataset, fails=True)


def test_a_grade_outside_the_scale_names_the_key(plain):
    (plain / "labels.csv").write_text((plain / "labels.csv").read_text().replace("003.png,2", "003.png,4"))
    assert (
        "the grade '4' is not 0, 1, 2, normal, NPDR or PDR; for another scale, set the key `grades`"
        in mcsdr("check", plain, fails=True)
    )
    assert "severe NPDR" in mcsdr("check", plain, "--set", "grades=icdr")


def test_grades_are_never_passed_over_in_silence(plain):
    table = (plain / "labels.csv").read_text()
    (plain / "labels.csv").write_text(table.replace("DR grade", "DR level"))
    assert "If 'DR level' holds the grades" in mcsdr("check", plain, fails=True)
    assert "no grades to learn" in mcsdr("check", plain, "--set", "grader=null")
    (plain / "labels.csv").unlink()
    (plain / "grades.csv").write_text(table)
    assert "grades.csv has grades, which are read from labels.csv alone" in mcsdr("check", plain, fails=True)


def test_a_title_that_starts_like_a_header_is_passed_over(plain):
    (plain / "labels.csv").write_text("File,our export\n" + (plain / "labels.csv").read_text())
    assert "with grades" in mcsdr("check", plain)


def test_check_says_which_stages_are_skipped(plain):
    shutil.rmtree(plain / "masks")
    output = mcsdr("check", plain)
    assert "the segmenters and TIM are skipped" in output and LESIONS[0] not in output


@pytest.mark.parametrize("degrees", [0, 20, 45])
def test_the_width_of_a_line_at_any_angle(degrees):
    y, x = np.mgrid[-100:100, -100:100] + 0.3
    line = np.abs(x * np.sin(np.radians(degrees)) + y * np.cos(np.radians(degrees))) < 3
    assert marks.measure(line, line).width == pytest.approx(6, rel=0.25)


@pytest.mark.parametrize("shift", [0, 0.3])
def test_check_sees_thin_marks_and_whether_their_masks_are_shifted(tmp_path, shift):
    rng = np.random.default_rng(0)
    for number in range(30):
        mask = np.abs(ndimage.gaussian_filter(rng.normal(size=(96, 160)), 6)) < 0.005
        image = ndimage.shift(ndimage.gaussian_filter(mask * 160.0, 0.7), (0, shift), order=1) + rng.uniform(
            0, 60, mask.shape
        )
        write_grey(tmp_path / f"images/{number}.png", image.astype(np.uint8))
        write_mask(tmp_path / f"masks/vessel/{number}.png", mask)
    output = mcsdr("check", tmp_path, "--recipe", "cpu")
    assert "are seen at 160 × 96" in output and "convnext decodes at full resolution" in output
    assert ("lie to one side" in output) == ("never turned" in output) == bool(shift)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("rossa", ["seen at 320 × 320", "full resolution", "never turned"]), ("idrid", ["quarter resolution"])],
)
def test_the_plans_for_the_real_sets(shared, name, expected):
    output = mcsdr("check", shared / "data" / name, "--recipe", "cpu")
    assert all(line in output for line in expected)
