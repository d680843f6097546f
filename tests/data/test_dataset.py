import shutil

import numpy as np
import pytest
from PIL import Image

from mcsdr_core import config
from mcsdr_core.config.environment import Hardware
from mcsdr_core.data import phantom
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.masks import write_mask
from mcsdr_core.stages.ingest import ingest
from mcsdr_core.workflow.subsets import divide
from tests.support import GRADING_IMAGES, LABELS, MASKS, SEGMENTATION_IMAGES, TESTING_IMAGES, checked, mcsdr


def test_a_phantoms_grade_follows_from_its_masks():
    for seed in range(9):
        eye = phantom.draw(np.random.default_rng(seed), 128, seed % 3)
        assert eye.grade == seed % 3 == (2 if eye.masks[2].any() else int(eye.masks.any()))
        if eye.grade == 2:
            assert eye.image[eye.masks[1]].mean() < eye.image.mean() < eye.image[eye.masks[2]].mean()


def test_check_describes_a_sound_set(dataset):
    for litter in (".DS_Store", "._001.png", "Thumbs.db"):
        (dataset / GRADING_IMAGES / litter).write_text("litter")
    output = mcsdr("check", dataset.parent)  # With a wrapping folder.
    assert "with masks 14 3 3" in " ".join(output.split())
    assert "5 images are unlabelled" in output and "Synthetic" in output and "No problems" in output


def test_check_lists_every_problem_at_once(dataset):
    (dataset / GRADING_IMAGES / "030.png").write_text("not an image")
    (dataset / GRADING_IMAGES / "031.png").unlink()
    (dataset / LABELS).write_text((dataset / LABELS).read_text().replace("001.png,0", "001.png,7"))
    write_mask(dataset / MASKS / phantom.LESIONS[0] / "stray.png", np.ones((64, 64), bool))
    write_mask(dataset / MASKS / phantom.LESIONS[1] / "002.png", np.ones((32, 64), bool))
    (dataset / MASKS / "4. Drusen").mkdir()
    write_mask(dataset / MASKS / phantom.LESIONS[1] / "003.png", ~np.eye(64, dtype=bool))
    write_mask(
        dataset / MASKS / phantom.LESIONS[1] / "005.png",
        np.pad(np.zeros((32, 32), bool), 16, constant_values=1),
    )
    (dataset / TESTING_IMAGES).rename(dataset / TESTING_IMAGES.with_name("b. Test Set"))
    output = mcsdr("check", dataset, fails=True)
    for problem in (
        "030.png is not a PNG",
        "there is no image 031.png",
        "line 2: the grade '7'",
        "003.png marks 98% of the image",
        "005.png marks 75% of the image",
        "b. Test Set would be passed over",
        "stray.png has no image",
        "002.png is 64×32",
        "no training image has '4. Drusen'",
    ):
        assert problem in output


def test_sets_that_cannot_train_are_refused(dataset, tmp_path):
    assert "too few for a holdout" in mcsdr("check", dataset, "--set", "split.holdout=0.001", fails=True)
    shutil.rmtree(dataset / MASKS)
    (dataset / LABELS).write_text("image name,DR grade\n001.png,1\n002.png,1\n")
    output = mcsdr("check", dataset, fails=True)
    assert "at least two grades" in output
    (dataset / LABELS).unlink()
    assert "nothing to learn" in mcsdr("check", dataset, fails=True)
    assert "in neither layout" in mcsdr("check", dataset / GRADING_IMAGES, fails=True)


@pytest.mark.parametrize("seed", range(4))
def test_no_copy_of_a_scored_image_reaches_any_training(dataset, seed):
    for path in (dataset / GRADING_IMAGES).iterdir():
        shutil.copy(path, dataset / TESTING_IMAGES / f"copy-{path.name}")
        Image.open(path).save(dataset / TESTING_IMAGES / f"lossy-{path.stem}.jpg", quality=95)
    # With masks but no grade, an image's unlabelled copies would be candidates for pseudo-labels.
    (dataset / LABELS).write_text(
        "".join(np.delete((dataset / LABELS).read_text().splitlines(True), range(1, 21)))
    )
    found = checked(dataset, seed=seed)
    eye_of = {case.image_hash: case.path.stem[-3:] for case in found.cases}
    subsets = divide(found)

    def eyes(*names, split=None):
        return {
            eye_of[sample.image_hash]
            for name in names
            for sample in subsets[name]
            if split in (None, sample.split)
        }

    holdout, validation = eyes("truth", split="holdout"), eyes("truth", split="validation")
    assert len(holdout) == len(validation) == 6
    assert not eyes("masked", "graded", "pool") & (holdout | validation)
    assert not eyes("validation") & holdout
    assert not eyes("pool") & eyes("graded")
    assert sum(sample.name is not None for sample in subsets["truth"]) == 5 + 2 * 40 + 20


def test_the_split_ignores_names_and_unlabelled_images(dataset):
    def splits():
        found = checked(dataset)
        return {case.image_hash: found.split(case) for case in found.cases if case.labelled}

    before = splits()
    shutil.rmtree(dataset / TESTING_IMAGES)
    (dataset / GRADING_IMAGES / "040.png").rename(dataset / GRADING_IMAGES / "000.png")
    (dataset / LABELS).write_text((dataset / LABELS).read_text().replace("040", "000"))
    assert splits() == before


def test_two_unlabelled_images_with_one_name_are_both_predicted(dataset):
    other = dataset / SEGMENTATION_IMAGES.with_name("b. Testing Set")
    other.mkdir()
    (dataset / TESTING_IMAGES / "042.png").rename(other / "041.png")
    names = {sample.name for sample in divide(checked(dataset))["truth"] if sample.name}
    assert len(names) == 5 and "041.png" in names


def test_a_manifest_changes_only_with_what_it_holds(dataset, tmp_path):
    before = ingest(
        dataset, config.load("demo"), str(tmp_path / "out"), Hardware(), tmp_path / "first"
    ).manifests
    name_of = {case.image_hash: case.path for case in checked(dataset).cases}
    name_of[Manifest(before["pool"]).samples[0].image_hash].unlink()
    after = ingest(
        dataset, config.load("demo"), str(tmp_path / "out"), Hardware(), tmp_path / "second"
    ).manifests
    assert {name for name in before if before[name] != after[name]} == {
        "pool",
        "distillation_set",
        "queries",
        "truth",
    }
    masked = Manifest(after["masked"])
    assert masked.masks(masked.samples[0]).shape == (3, 64, 64)


def test_idrids_copies_are_found(shared):
    output = mcsdr("check", shared / "data/idrid")
    assert "118.jpg = 564.jpg" in output and "245.jpg = 720.jpg" in output
    assert "130 images are unlabelled" in output
