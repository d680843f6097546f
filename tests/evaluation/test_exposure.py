"""`evaluate` leaves out what would flatter the model, and says when it can't know."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image

from mcsdr_core.bundle import model as bundles
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from tests.support import GRADING_IMAGES, TESTING_IMAGES, as_plain, mcsdr, rewritten, write_dicom


def evaluate(*arguments):
    return json.loads(mcsdr("evaluate", *arguments, "--json"))


def counts(found):
    return [found["coverage"][key] for key in ("training", "validation", "unlabelled", "not_predicted")]


@pytest.fixture(scope="module")
def names(trained):
    """The labelled images of each split."""
    split = pd.read_csv(trained / "split.csv").query("labelled")
    return {side: sorted({Path(file).name for file in own.file}) for side, own in split.groupby("side")}


def small_set(root, images, rows, header="image,grade"):
    (root / "images").mkdir(parents=True)
    for name, source in images.items():
        Image.open(source).save(root / "images" / name, quality=95)
    (root / "labels.csv").write_text("\n".join([header, *rows]))
    return root


def test_a_whole_set_gets_the_holdouts_figures(trained, phantoms, names, tmp_path):
    said = mcsdr("predict", trained / "model", phantoms / GRADING_IMAGES, "--out", tmp_path)
    assert "trained on synthetic images" in said
    assert set(pd.read_csv(tmp_path / "grades.csv")["synthetic model"]) == {"yes"}
    found, own = evaluate(tmp_path, phantoms), bundles.read(trained / "model").scores["holdout"]
    assert (found["mean_dice"], found["qwk"]) == pytest.approx((own.mean_dice, own.qwk))
    assert counts(found) == [len(names["training"]), len(names["validation"]), 0, 0]
    assert (found["caveat"], found["synthetic_model"]) == (None, True)
    text = mcsdr("evaluate", tmp_path, phantoms)
    assert (
        f"Left out: {len(names['training'])} images whose labels" in text and "trained on synthetic" in text
    )

    whole = evaluate(tmp_path, phantoms, "--include-seen")
    assert whole["graded_images"] == 40 and whole["coverage"] == found["coverage"] | {"seen_included": True}
    assert "INCLUDED, so the figures flatter" in mcsdr("evaluate", tmp_path, phantoms, "--include-seen")

    # As the last release wrote it.
    origin = json.loads((tmp_path / "model.json").read_text())
    (tmp_path / "model.json").write_text(
        json.dumps({k: origin[k] for k in ("model", "sha256", "using", "task")})
    )
    earlier = evaluate(tmp_path, phantoms)
    assert earlier["graded_images"] == 40 and counts(earlier) == [None, None, None, 0]
    assert "can't be told which" in mcsdr("evaluate", tmp_path, phantoms)


def test_a_patients_other_image_is_left_out_though_only_it_was_predicted(trained, phantoms, names, tmp_path):
    plain, holdout = as_plain(phantoms, tmp_path / "set"), names["holdout"]
    rows = [f"{names['training'][0]},a", f"{holdout[0]},a", f"{names['validation'][0]},b", f"{holdout[1]},b"]
    (plain / "patients.csv").write_text("\n".join(["image,patient", *rows]))
    mcsdr("predict", trained / "model", *(plain / "images" / n for n in holdout), "--out", tmp_path / "out")
    found = evaluate(tmp_path / "out", plain)
    assert counts(found) == [1, 1, 0, 40 - len(holdout)] and found["graded_images"] == len(holdout) - 2


def test_a_copy_is_known_without_its_original_where_the_registry_is(trained, phantoms, names, tmp_path):
    images = {f"{side}.jpg": phantoms / GRADING_IMAGES / own[0] for side, own in names.items()}
    copies = small_set(tmp_path / "set", images, [f"{name},1" for name in images])
    mcsdr("predict", trained / "model", copies / "images", "--out", tmp_path / "near")
    found = evaluate(tmp_path / "near", copies)
    assert (counts(found), found["graded_images"], found["caveat"]) == ([1, 1, 0, 0], 1, None)

    away = shutil.copytree(trained / "model", tmp_path / "elsewhere/model")
    mcsdr("predict", away, copies / "images", "--out", tmp_path / "far")
    found = evaluate(tmp_path / "far", copies)
    assert found["graded_images"] == 3 and "copies of images" in found["caveat"]

    Registry(Folder(trained / "registry")).enlist(Folder(phantoms))
    found = evaluate(tmp_path / "far", copies)
    assert (counts(found), found["caveat"]) == ([1, 1, 0, 0], None)


def test_a_known_patient_is_recognised_without_their_training_image(trained, phantoms, names, tmp_path):
    run = tmp_path / "run"
    for part in ("model", "registry"):
        shutil.copytree(trained / part, run / part)
    registry = Registry(Folder(run / "registry"))
    learnt = hash_image(read_image(phantoms / GRADING_IMAGES / names["training"][0]))
    known = {"patients": [registry.pseudonyms.patient("ann")], "sites": ["north"]}
    registry.remember(lambda memory: {learnt: memory.seen[learnt].replace(**known)})
    images = {f"{n}.png": phantoms / GRADING_IMAGES / name for n, name in enumerate(names["holdout"][:2])}
    rows = ["0,1,ann,north", "1,1,bob,north"]
    visit = small_set(tmp_path / "set", images, rows, "image,grade,patient,site")
    mcsdr("predict", run / "model", visit / "images", "--out", run / "visit")
    assert counts(evaluate(run / "visit", visit))[0] == 1
    moved = evaluate(shutil.copytree(run / "visit", tmp_path / "moved"), visit)
    assert counts(moved)[0] == 0 and "of patients that" in moved["caveat"]
    (visit / "labels.csv").write_text((visit / "labels.csv").read_text().replace("north", "south"))
    assert counts(evaluate(run / "visit", visit))[0] == 0

    (visit / "images/0.png").unlink()
    write_dicom(visit / "images/0.dcm", read_image(images["0.png"]) // 2, PatientID="ann")
    mcsdr("predict", run / "model", visit / "images", "--out", tmp_path / "dicom")
    assert counts(evaluate(tmp_path / "dicom", visit))[0] == 1
    written = (tmp_path / "dicom/model.json").read_text()
    assert learnt[:16] not in written and known["patients"][0] not in written and '"ann"' not in written


def test_images_seen_only_unlabelled_are_scored_and_counted_apart(trained, phantoms, tmp_path):
    images = {path.name: path for path in (phantoms / TESTING_IMAGES).iterdir()}
    later = small_set(tmp_path / "set", images, [f"{name},1" for name in images])
    pool = [
        use for use in bundles.lineage_of(Folder(trained / "model")).images if "pseudo-labels" in use.uses
    ]
    found = evaluate(trained / "predictions", later)
    assert pool and counts(found) == [0, 0, len(pool), 0] and found["graded_images"] == 5


def test_nothing_but_training_images_is_refused(trained, phantoms, names, tmp_path):
    real = rewritten(trained / "model", tmp_path / "model", {"synthetic": False})
    said = mcsdr("predict", real, phantoms / GRADING_IMAGES / names["training"][0], "--out", tmp_path / "out")
    assert "trained on synthetic" not in said
    assert "synthetic model" not in pd.read_csv(tmp_path / "out/grades.csv")
    assert "--include-seen" in mcsdr("evaluate", tmp_path / "out", phantoms, fails=True)


def test_the_table_marks_what_was_brought_back(trained, phantoms, names, tmp_path):
    predictions, out = tmp_path / "predictions", tmp_path / "out"
    mcsdr("predict", trained / "model", phantoms / GRADING_IMAGES, "--out", predictions)
    mcsdr("evaluate", predictions, phantoms, "--include-seen", "--out", out)
    table = pd.read_csv(out / "images.csv")
    marked = {seen: sorted(Path(file).name for file in own.file) for seen, own in table.groupby("seen")}
    assert marked == {"no": names["holdout"], **{side: names[side] for side in ("training", "validation")}}
    assert "INCLUDED" in (out / "report.html").read_text()
    for taken in (predictions, trained):
        assert "would be lost" in mcsdr("evaluate", predictions, phantoms, "--out", taken, fails=True)
