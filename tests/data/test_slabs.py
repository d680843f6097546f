import shutil

import numpy as np
import pytest
from PIL import Image

from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue
from mcsdr_core.data.images import hash_image, read_image, write_grey
from mcsdr_core.errors import McsdrError
from tests.support import as_plain, as_slabs, mcsdr, write_dicom

SLABS = Task(channels=("superficial", "deep"))
DECLARED = ("--set", "channels=[superficial, deep]")


@pytest.fixture
def plain(phantoms, tmp_path):
    return as_plain(phantoms, tmp_path / "plain")


@pytest.mark.parametrize(
    "pattern",
    [
        "{slab}/{name}.png",
        "{name}_{slab}.png",
        "{name} - {Slab}.tif",
        "{name}/{Slab}.png",
        "{Slab}/{name}_{slab}.bmp",
    ],
)
def test_slabs_are_told_by_their_folder_or_their_name(plain, pattern):
    first = read_image(plain / "images/002.png")
    found = catalogue.read(as_slabs(plain, pattern), SLABS)
    case = next(case for case in found.cases if case.name.startswith("002."))
    assert (found.problems, len(found.cases), case.grade) == ([], 45, 1) and any(case.masks)
    assert case.image_hash == hash_image(np.dstack([first, first[::-1]]))


def test_a_missing_mis_sized_doubled_or_stray_slab_is_named(plain):
    images = as_slabs(plain) / "images"
    (images / "deep/003.png").unlink()
    Image.open(images / "deep/004.png").resize((32, 64)).save(images / "deep/004.png")
    shutil.copy(images / "deep/005.png", images / "005_deep.png")
    shutil.copy(images / "deep/006.png", images / "other.png")
    for slab, patient in (("superficial", "ann"), ("deep", "bob")):
        write_dicom(images / slab / "mixed.dcm", read_image(images / "deep/007.png"), PatientID=patient)
    output = mcsdr("check", plain, *DECLARED, fails=True)
    for problem in (
        "superficial/003.png has no deep slab",
        "deep/004.png is 32×64, but its other slab",
        "are both one image's deep slab",
        "other.png names none of the slabs",
        "deep/mixed.dcm has another patient",
    ):
        assert problem in output


def test_slabs_that_are_not_declared_say_how_to_and_a_later_one_may_be_dark(plain):
    assert "--set 'channels=[" in mcsdr("check", as_slabs(plain), fails=True)
    write_grey(plain / "images/deep/003.png", np.zeros((64, 64), np.uint8))
    assert "one file for each slab (superficial, deep)" in mcsdr("check", plain, *DECLARED)


def test_colour_is_kept_when_it_is_declared(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (24, 32, 3), np.uint8)
    Image.fromarray(pixels).convert("RGBA").save(tmp_path / "eye.png")
    for path in (tmp_path / "eye.png", write_dicom(tmp_path / "eye.dcm", pixels, photometric="RGB")):
        assert np.array_equal(read_image(path, colour=True), pixels)
    write_grey(tmp_path / "grey.png", pixels[..., 0])
    with pytest.raises(McsdrError, match=r"grey\.png is grey"):
        read_image(tmp_path / "grey.png", colour=True)
