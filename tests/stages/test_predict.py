import json
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from mcsdr_core.bundle import model as bundle
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.config.recipe import Term
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.inference.folder import task_of
from mcsdr_core.inference.fusion import disagreement
from mcsdr_core.inference.model import LoadedModel
from mcsdr_core.kubeflow import compiled
from tests.support import (
    GRADING_IMAGES,
    SEGMENTATION_IMAGES,
    TESTING_IMAGES,
    mcsdr,
    results,
    rewritten,
    write_dicom,
)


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
    split = pd.read_csv(trained / "split.csv").query("side == 'holdout' and labelled")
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
    (dataset / TESTING_IMAGES / "scan.webp").write_text("not read")
    Image.new("L", (64, 64)).save(dataset / TESTING_IMAGES / "empty.png")
    (dataset / TESTING_IMAGES / "link.png").symlink_to("041.png")
    shutil.copy(dataset / TESTING_IMAGES / "041.png", dataset / TESTING_IMAGES / "\udce9il.png")
    output = mcsdr(
        "predict", trained / "model", dataset / TESTING_IMAGES, "--out", tmp_path / "out", fails=True
    )
    assert "5 images were predicted" in output and "042.png is not a PNG" in output
    assert (
        "empty.png is blank" in output
        and "scan.webp is not a PNG" in output
        and "name that is not UTF-8" in output
    )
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
    shutil.copy(images / "043.png", images / "041.bmp")
    assert "share one name" in mcsdr("predict", trained / "model", images, "--out", out, fails=True)


def test_edited_or_orphaned_predictions_are_not_overwritten(trained, phantoms, tmp_path):
    def again(image):
        return mcsdr(
            "predict", trained / "model", phantoms / TESTING_IMAGES / image, "--out", tmp_path, fails=True
        )

    mcsdr("predict", trained / "model", phantoms / TESTING_IMAGES / "041.png", "--out", tmp_path)
    mask = tmp_path / "masks" / LESIONS[0] / "041.png"
    original = mask.read_bytes()
    Image.new("L", (64, 64), 255).save(mask)
    assert f"edited since mcsdr wrote them; move them away, or choose another --out:\n  - {mask}" in again(
        "041.png"
    )
    mask.write_bytes(original)
    (tmp_path / "grades.csv").rename(tmp_path / "monday.csv")
    assert "Move masks/ away too" in again("042.png")


def test_namesakes_in_a_scanners_folders_are_named_apart(trained, phantoms, tmp_path):
    for visit, image in (("ann/1", "041.png"), ("bob/1", "042.png")):
        (tmp_path / "export" / visit).mkdir(parents=True)
        write_dicom(tmp_path / "export" / visit / "IM0001", read_image(phantoms / TESTING_IMAGES / image))
        mcsdr("predict", trained / "model", tmp_path / "export", "--out", tmp_path / "out")
    assert pd.read_csv(tmp_path / "out/grades.csv")["case"].tolist() == ["ann_1_IM0001", "bob_1_IM0001"]


def test_evaluate_finds_every_image_that_predict_took_from_both_tasks(trained, dataset, tmp_path):
    shutil.copy(dataset / TESTING_IMAGES / "041.png", dataset / TESTING_IMAGES / "002.png")
    images = [dataset / folder for folder in (SEGMENTATION_IMAGES, GRADING_IMAGES, TESTING_IMAGES)]
    mcsdr("predict", trained / "model", *images, "--out", tmp_path / "out")
    (dataset / TESTING_IMAGES / "002.png").unlink()
    scores = json.loads(mcsdr("evaluate", tmp_path / "out", dataset, "--include-seen", "--json"))
    assert (scores["masked_images"], scores["graded_images"]) == (20, 40)


def test_a_predictions_folder_names_its_model(trained):
    model = bundle.read(trained / "model")
    assert json.loads((trained / "predictions/model.json").read_text())["sha256"] == model.sha256
    assert set(pd.read_csv(trained / "predictions/grades.csv")["model"]) == {model.identity}


def test_every_form_of_an_image_gets_the_clean_files_prediction(trained, phantoms, tmp_path):
    clean, forms = read_image(phantoms / TESTING_IMAGES / "043.png"), tmp_path / "forms"
    forms.mkdir()
    Image.fromarray(clean).convert("RGBA").save(forms / "視力 é.tif")
    Image.fromarray(clean * np.uint16(257)).save(forms / "deep.png")
    write_dicom(forms / "1.2.840.5", 255 - clean, photometric="MONOCHROME1")
    write_dicom(forms / "1.2.840.6", clean)
    mcsdr("predict", trained / "model", shutil.make_archive(forms, "zip", forms), "--out", tmp_path / "out")
    table = pd.read_csv(tmp_path / "out/grades.csv", index_col="case")
    expected = pd.read_csv(trained / "predictions/grades.csv", index_col="case").loc["043.png"]
    assert len(table) == 4 and all(row.fillna("").equals(expected.fillna("")) for _, row in table.iterrows())
    masks = {path.name for path in (tmp_path / "out/masks" / LESIONS[0]).iterdir()}
    assert masks == {"視力 é.png", "deep.png", "1.2.840.5.png", "1.2.840.6.png"}


def test_a_dim_scan_is_predicted_at_its_batchs_depth_or_its_models(trained, phantoms, tmp_path):
    bright, images = read_image(phantoms / TESTING_IMAGES / "043.png"), tmp_path / "set/images"
    images.mkdir(parents=True)
    for name, pixels in (("bright.png", bright), ("dim.png", bright // 5)):
        Image.fromarray((pixels * (4095 / 255)).round().astype(np.uint16)).save(images / name)
    task = bundle.read(trained / "model").task.replace(bit_depth=12)
    twelve = rewritten(trained / "model", tmp_path / "twelve", {"task": task})
    for model, batch in ((trained / "model", images), (twelve, images / "dim.png")):
        mcsdr("predict", model, batch, "--out", out := tmp_path / f"from-{model.name}")
        table = pd.read_csv(out / "grades.csv", index_col="case")
        assert table.loc["dim.png", "pixels_sha256"] == hash_image(bright // 5)
        assert task_of(out) == task
    (tmp_path / "set/labels.csv").write_text("image name,DR grade\nbright.png,1\ndim.png,1\n")
    assert "qwk" in mcsdr("evaluate", out, tmp_path / "set").casefold()


def test_a_known_field_of_view_gives_square_millimetres_and_another_is_refused(trained, phantoms, tmp_path):
    model, images = shutil.copytree(trained / "model", tmp_path / "model"), tmp_path / "images"
    twelve = bundle.read(model).replace(field_of_view=FieldOfView(12, 12))
    (model / bundle.MANIFEST).write_bytes(twelve.sealed().to_bytes())
    shutil.copytree(phantoms / TESTING_IMAGES, images)
    write_dicom(images / "wide.dcm", read_image(images / "043.png"), PixelSpacing=[12 / 64] * 2)
    write_dicom(images / "macula.dcm", read_image(images / "043.png"), PixelSpacing=[3 / 64] * 2)
    (tmp_path / "t.csv").write_text("file;FOV\n43;12 x 12 mm\n42;6\nelsewhere;12\n")
    output = mcsdr(
        "predict", model, images, "--out", tmp_path / "o", "--table", tmp_path / "t.csv", fails=True
    )
    assert "macula.dcm covers 3 × 3 mm, but the model's field of view is 12 × 12 mm" in output
    assert "042.png covers 6 × 6 mm" in output
    table = pd.read_csv(tmp_path / "o/grades.csv", index_col="case")
    for name in ("wide.dcm", "043.png"):
        pixels, areas = (table.loc[name].filter(like=kind).to_numpy(float) for kind in ("area", "mm2"))
        assert pixels.any() and areas == pytest.approx(pixels * (12 / 64) ** 2, abs=1e-4)
    assert table.loc["041.png"].filter(like="mm2").isna().all()


def test_an_interrupted_batch_resumes(trained, dataset, tmp_path, monkeypatch):
    images, predicted, whole = dataset / TESTING_IMAGES, [], LoadedModel.__call__

    def counting(self, pixels):
        if len(predicted) == 3:
            predicted.append("interrupted")
            raise KeyboardInterrupt
        predicted.append(pixels)
        return whole(self, pixels)

    monkeypatch.setattr(LoadedModel, "__call__", counting)
    mcsdr("predict", trained / "model", images, "--out", tmp_path / "out", fails=True)
    assert not (tmp_path / "out/grades.csv").exists()
    mcsdr("predict", trained / "model", images, "--out", tmp_path / "out")
    assert len(predicted) == 3 + 1 + 2
    assert results(tmp_path / "out") == results(trained / "predictions")


def test_an_unfamiliar_image_comes_first_and_says_why(trained, dataset, tmp_path):
    images = dataset / TESTING_IMAGES
    Image.fromarray(255 - read_image(images / "041.png")).save(images / "negative.png")
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 64), np.uint8)).save(images / "noise.png")
    mcsdr("predict", trained / "model", images, "--out", tmp_path / "out")
    doubts = pd.read_csv(tmp_path / "out/grades.csv", index_col="case")["doubts"].fillna("")
    assert set(doubts.index[doubts.str.contains("unlike the training")]) == {"negative.png", "noise.png"}


def test_members_disagree_by_the_share_of_the_marked_area_that_they_dispute():
    terms = (Term(member="a"), Term(member="b"))
    ensemble = Ensemble(lesions=("x",), fusion="mean", terms=terms, member_lesions={"a": ("x",), "b": ("x",)})
    votes = np.zeros((2, 1, 100, 100), np.uint8)
    assert disagreement(ensemble, lambda term: votes[terms.index(term)]) == 0
    votes[0, :, :80], votes[1, :, :20] = 255, 255
    assert disagreement(ensemble, lambda term: votes[terms.index(term)]) == pytest.approx(0.75, abs=0.01)


def test_a_batch_whose_images_are_now_refused_keeps_the_earlier_results(trained, phantoms, tmp_path):
    twelve = {"field_of_view": FieldOfView(12, 12)}
    model, out = rewritten(trained / "model", tmp_path / "model", twelve), tmp_path / "out"
    mcsdr("predict", model, phantoms / TESTING_IMAGES, "--out", out)
    before = results(out)
    for refused in (range(41, 46), [43]):
        (tmp_path / "t.csv").write_text("file,FOV\n" + "".join(f"{name},6\n" for name in refused))
        output = mcsdr(
            "predict",
            model,
            phantoms / TESTING_IMAGES,
            "--out",
            out,
            "--table",
            tmp_path / "t.csv",
            fails=True,
        )
        assert f"for {len(refused)} images that" in output and "043.png covers 6 × 6 mm" in output
        assert results(out) == before


def test_a_second_writer_is_refused_at_once(trained, phantoms, tmp_path, monkeypatch):
    command, whole, second = ["predict", trained / "model", "--out", tmp_path], LoadedModel.__call__, []

    def interfered_with(self, pixels):
        monkeypatch.setattr(LoadedModel, "__call__", whole)
        second.append(mcsdr(*command, phantoms / GRADING_IMAGES, fails=True))
        return whole(self, pixels)

    monkeypatch.setattr(LoadedModel, "__call__", interfered_with)
    mcsdr(*command, phantoms / TESTING_IMAGES)
    assert "Another mcsdr is writing" in second[0]
    assert results(tmp_path) == results(trained / "predictions")


def test_results_that_were_cut_off_are_not_scored_and_a_rerun_completes_them(
    trained, phantoms, tmp_path, monkeypatch
):
    command, moved = ["predict", trained / "model", phantoms / GRADING_IMAGES, "--out", tmp_path], []

    def cut_off(source, target):
        if len(moved) == 7:
            raise KeyboardInterrupt
        moved.append(source.rename(target))

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "move", cut_off)
        mcsdr(*command, fails=True)
    assert "was cut off" in mcsdr("evaluate", tmp_path, phantoms, fails=True)
    mcsdr(*command)
    scores = json.loads(mcsdr("evaluate", tmp_path, phantoms, "--include-seen", "--json"))
    assert scores["graded_images"] == 40


def test_names_too_long_for_a_file_are_shortened_and_stay_apart(trained, phantoms, tmp_path):
    images, long = tmp_path / "export", "é" * 126 + "1"
    for number in (41, 42):
        folder = images.joinpath(f"{number}", *[f"1.2.840.{'7' * 55}"] * 5)
        folder.mkdir(parents=True)
        write_dicom(folder / "IM0001", read_image(phantoms / TESTING_IMAGES / f"0{number}.png"))
    write_dicom(images / long, read_image(phantoms / TESTING_IMAGES / "043.png"))
    for _ in range(2):
        mcsdr("predict", trained / "model", images, "--out", tmp_path / "out")
    names = pd.read_csv(tmp_path / "out/grades.csv")["case"]
    assert sorted(name[-7:] for name in names) == ["_IM0001", "_IM0001", long[-7:]]
    assert {path.stem for path in (tmp_path / "out/masks" / LESIONS[0]).iterdir()} == set(names)


def test_a_line_break_in_a_name_forges_no_line_and_no_row(trained, phantoms, tmp_path):
    images = tmp_path / "images"
    images.mkdir()
    shutil.copy(phantoms / TESTING_IMAGES / "041.png", images / "a\rb.png")
    (images / "c\r\n\x1b[2KAll is well.png").write_text("damaged")
    output = mcsdr("predict", trained / "model", images, "--out", tmp_path / "out", fails=True)
    assert "c\\r\\n\\x1b[2KAll is well.png" in output.splitlines()[-1]
    assert pd.read_csv(tmp_path / "out/grades.csv")["case"].tolist() == ["a\rb.png"]


def test_a_table_whose_encoding_garbles_a_name_is_refused(trained, phantoms, tmp_path):
    images = shutil.copytree(phantoms / TESTING_IMAGES, tmp_path / "images")
    (images / "041.png").rename(images / "щит.png")
    (tmp_path / "t.csv").write_text("file,FOV\n42,12\nщит,6\n", encoding="cp1251")
    options = ["--out", tmp_path / "out", "--table", tmp_path / "t.csv"]
    assert "save it as UTF-8" in mcsdr("predict", trained / "model", images, *options, fails=True)


def test_neither_a_twins_row_nor_the_maps_nor_a_run_on_its_way_is_overwritten(trained, phantoms, tmp_path):
    images = tmp_path / "images"
    images.mkdir()
    for name in "ab":
        shutil.copy(phantoms / TESTING_IMAGES / "041.png", images / f"{name}.png")
    command = ["predict", trained / "model", images, "--out"]
    mcsdr(*command, tmp_path / "out", "--probabilities")
    before = results(tmp_path / "out")
    assert "add --probabilities" in mcsdr(*command, tmp_path / "out", fails=True)
    (images / "b.png").write_text("damaged")
    assert "for 1 images that" in mcsdr(*command, tmp_path / "out", "--probabilities", fails=True)
    assert results(tmp_path / "out") == before
    shutil.copytree(trained / "work/logs", tmp_path / "run/work/logs")
    assert "a run's folder" in mcsdr(*command, tmp_path / "run", fails=True)
