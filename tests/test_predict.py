import json
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from mcsdr_core import compiled
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.registry import bundle
from tests.support import GRADING_IMAGES, TESTING_IMAGES, contents, mcsdr


def results(folder):
    return {path: content for path, content in contents(folder).items() if not path.name.startswith(".")}


def test_predict_gives_exactly_what_the_pipeline_gave(trained, phantoms, tmp_path):
    mcsdr("predict", trained / "model", phantoms / TESTING_IMAGES, "--out", tmp_path)
    assert results(tmp_path) == results(trained / "predictions")
    table = pd.read_csv(tmp_path / "grades.csv")
    assert list(table.columns[:6]) == ["case", "class", "P0", "P1", "P2", "grader class"]
    assert np.allclose(table[["P0", "P1", "P2"]].sum(axis=1), 1, atol=1e-5)
    assert table.filter(like="area").to_numpy().any()


def test_the_predict_pipeline_runs_on_stock_kfp_local(trained, phantoms, tmp_path):
    script = """if True:
        import sys
        from kfp import components, local
        local.init(local.SubprocessRunner(use_venv=False))
        pipeline = components.load_component_from_file(sys.argv[1])
        pipeline(model=sys.argv[2], images=sys.argv[3], out=sys.argv[4])
    """
    arguments = [compiled.path("predict"), trained / "model", phantoms / TESTING_IMAGES, tmp_path / "out"]
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=tmp_path, check=True)
    assert results(tmp_path / "out") == results(trained / "predictions")


def test_evaluate_agrees_with_the_runs_own_scores(trained, phantoms, tmp_path):
    split = pd.read_csv(trained / "split.csv").query("side == 'holdout'")
    holdout = {phantoms / GRADING_IMAGES / file.split("/")[-1] for file in split["file"]}
    mcsdr("predict", trained / "model", *holdout, "--out", tmp_path)
    scores = json.loads(mcsdr("evaluate", tmp_path, phantoms, "--json"))
    own = bundle.read(trained / "model").scores["holdout"]
    assert (scores["mean_dice"], scores["qwk"]) == pytest.approx((own.mean_dice, own.qwk))
    assert scores["confusion"] == own.confusion


def test_masks_have_the_images_own_size_and_names_stay_text(trained, phantoms, tmp_path):
    name = "=1+1 <b>œil.v2"
    Image.open(phantoms / TESTING_IMAGES / "043.png").resize((150, 90)).save(tmp_path / f"{name}.tif")
    for _ in range(2):  # The second time, our own masks lie inside the folder of images.
        mcsdr("predict", trained / "model", tmp_path, "--out", tmp_path / "out")
    row = pd.read_csv(tmp_path / "out/grades.csv").squeeze()
    assert row["case"] == f"'{name}.tif"
    for lesion in LESIONS:
        mask = np.asarray(Image.open(tmp_path / "out/masks" / lesion / f"{name}.png"))
        assert mask.shape == (90, 150) and set(np.unique(mask)) <= {0, 255}
        assert row[f"area {lesion}"] == np.count_nonzero(mask)
    assert "<b>œil" not in (tmp_path / "out/report.html").read_text()


def test_a_bad_file_does_not_stop_the_others(trained, dataset, tmp_path):
    (dataset / TESTING_IMAGES / "042.png").write_text("damaged")
    (dataset / TESTING_IMAGES / "scan.dcm").write_text("not read yet")
    (dataset / TESTING_IMAGES / "link.png").symlink_to("041.png")
    shutil.copy(dataset / TESTING_IMAGES / "041.png", dataset / TESTING_IMAGES / "\udce9il.png")
    output = mcsdr(
        "predict", trained / "model", dataset / TESTING_IMAGES, "--out", tmp_path / "out", fails=True
    )
    assert "5 images were predicted" in output and "042.png is not a PNG" in output
    assert "scan.dcm is not a PNG" in output and "name that is not UTF-8" in output
    assert len(pd.read_csv(tmp_path / "out/grades.csv")) == 5


def test_nothing_is_overwritten_or_lost(trained, dataset, tmp_path):
    images, out = dataset / TESTING_IMAGES, tmp_path / "out"
    mcsdr("predict", trained / "model", images / "041.png", "--out", out)
    (out / "masks/notes.txt").write_text("mine")
    assert "would be lost" in mcsdr(
        "predict", trained / "model", images / "042.png", "--out", out, fails=True
    )
    mcsdr("predict", trained / "model", images, "--out", out)
    assert (out / "masks/notes.txt").read_text() == "mine"
    shutil.copy(images / "042.png", images / "041.png")  # Another visit's image, under the same name.
    assert "an earlier 041.png" in mcsdr("predict", trained / "model", images, "--out", out, fails=True)
    assert "a run's folder" in mcsdr("predict", trained / "model", images, "--out", trained, fails=True)
    assert "a predictions folder" in mcsdr("run", dataset, "--out", out, fails=True)
    shutil.copy(images / "042.png", images / "041.bmp")
    assert "share one name" in mcsdr("predict", trained / "model", images, "--out", out, fails=True)


def test_a_changed_or_newer_bundle_is_refused(trained, phantoms, tmp_path):
    model = shutil.copytree(trained / "model", tmp_path / "model")

    def refusal(folder=model):
        return mcsdr("predict", folder, phantoms / TESTING_IMAGES, "--out", tmp_path / "out", fails=True)

    assert "Did you mean" in refusal(tmp_path)
    with (model / "members/vit.safetensors").open("ab") as file:
        file.write(b"\0")
    assert "vit.safetensors is missing or has changed" in refusal()
    (model / "bundle.json").write_text('{"format": 2}')
    assert "has format 2" in refusal()
