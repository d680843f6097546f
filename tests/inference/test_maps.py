"""`predict --probabilities`."""

import numpy as np
import pytest
from PIL import Image

from mcsdr_core.data.images import read_image
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.inference.student import StudentSession
from tests.support import ROOT, mcsdr, results

MODEL, IMAGES = ROOT / "tests/stored/format-2/model", ROOT / "tests/stored/format-1/images"


@pytest.mark.parametrize("using", ["student", "ensemble"])
def test_the_maps_give_the_masks_and_change_nothing_else(using, tmp_path):
    command = ("predict", MODEL, IMAGES, "--using", using, "--out", tmp_path)
    mcsdr(*command, "--probabilities")
    masks, levels = sorted(tmp_path.glob("masks/*/*")), set()
    for mask in masks:
        own = np.asarray(Image.open(tmp_path / "probabilities" / mask.parent.name / mask.name))
        assert np.array_equal(own > 127, np.asarray(Image.open(mask)) > 0)
        levels.update(own.ravel())
    assert len(masks) == 6 and len(levels) > 50
    others = {path: own for path, own in results(tmp_path).items() if path.parts[0] != "probabilities"}
    mcsdr(*command[:-1], tmp_path / "plain")
    assert results(tmp_path / "plain") == others


def test_the_students_maps_are_its_probabilities():
    pixels = read_image(IMAGES / "003.png")
    (exact,) = StudentSession(MODEL / "student.onnx").outputs(pixels, ["lesion_probabilities"])
    assert np.abs(Predictor(MODEL, "student").with_maps(pixels)[2] - 255 * exact).max() <= 0.5001


def test_a_batch_with_maps_resumes_and_one_without_them_is_not_taken_for_it(tmp_path, monkeypatch):
    command = ("predict", MODEL, IMAGES, "--out")
    mcsdr(*command, tmp_path / "whole", "--probabilities")
    for options in ([], ["--probabilities"]):
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr("mcsdr_core.workflow.batch.Batch.write", lambda *_: 1 / 0)
            mcsdr(*command, tmp_path / "resumed", *options)
    monkeypatch.setattr("mcsdr_core.inference.model.LoadedModel.with_maps", None)
    mcsdr(*command, tmp_path / "resumed", "--probabilities")
    assert results(tmp_path / "resumed") == results(tmp_path / "whole")
