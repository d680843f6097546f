"""Masks that are deep, numbered, or no masks at all."""

import numpy as np
import pytest
from PIL import Image

from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue
from mcsdr_core.data.images import write_grey
from mcsdr_core.data.masks import read_mask
from mcsdr_core.errors import McsdrError
from tests.data.test_formats import write_png, write_tiff
from tests.data.test_readers import GREY, MASK, with_palette
from tests.support import write_dicom


def patches(numbers, side=6):
    """A square for each number, twenty to a row."""
    grid = np.pad(numbers, (0, -len(numbers) % 20)).reshape(-1, 20)
    return np.kron(grid, np.pad(np.ones((side, side), int), 1))


@pytest.mark.parametrize("write", [write_png, write_tiff])
@pytest.mark.parametrize("colour", [(1, 1, 1), (255, 0, 0), (0, 0, 65535), (1, 1, 1, 65535), (0, 0, 0, 1)])
def test_a_16_bit_colour_mask(write, colour, tmp_path):
    assert np.array_equal(read_mask(write(tmp_path / "mask", MASK[..., None] * np.uint16(colour))), MASK)


def test_a_mask_in_dicom_or_in_any_of_tiffs_types(tmp_path):
    assert np.array_equal(read_mask(write_dicom(tmp_path / "mask.dcm", MASK.astype(np.uint16))), MASK)
    for kind in ("?", "i1", "u4", "i8", "f2", "f8"):
        path = write_tiff(tmp_path / "mask.tif", MASK.astype(kind), photometric="minisblack")
        assert np.array_equal(read_mask(path), MASK), kind


@pytest.mark.parametrize("side", [1, 6])
@pytest.mark.parametrize(
    "numbers", [range(1, 6), range(1, 25), range(24, 0, -1), [1, 2, 4, 7, 8, 9], [*range(1, 13), 3]], ids=str
)
def test_numbered_lesions_are_all_kept(numbers, side, tmp_path):
    labels = patches(numbers, side)
    for kind in ("u1", "u2", "i4", "f4"):
        assert np.array_equal(read_mask(write_tiff(tmp_path / "mask.tif", labels.astype(kind))), labels > 0)


def test_lesions_that_are_hundreds_touch_or_have_a_colour_each(tmp_path):
    labels = patches(range(1, 601)).astype(np.uint16)
    labels[1:7, 7:9] = 1
    for samples in (labels, np.dstack([labels] * 3)):
        assert np.array_equal(read_mask(write_png(tmp_path / "many.png", samples)), labels > 0)
    labels, colours = patches(range(1, 25)), np.random.default_rng(0).integers(1, 256, 72).tolist()
    with_palette(labels, [0, 0, 0, *colours]).save(tmp_path / "coloured.png")
    assert np.array_equal(read_mask(tmp_path / "coloured.png"), labels > 0)


@pytest.mark.parametrize(
    "classes",
    [
        patches([1, 2, 3]),
        patches([1, 2, 3] * 8),
        patches([*range(1, 9)] * 3),
        patches([*range(1, 25)] * 2),
        patches([*range(1, 25)] * 2, side=2),
        patches([50, 100, 150, 200, 250]),
        np.arange(8).repeat(8)[:, None].repeat(64, 1),
    ],
)
def test_a_map_of_classes_is_refused(classes, tmp_path):
    for samples in (classes.astype(np.uint8), np.dstack([classes.astype(np.uint16)] * 3)):
        with pytest.raises(McsdrError, match="several labels"):
            read_mask(write_png(tmp_path / "mask.png", samples))


def test_a_few_numbers_count_lesions_in_a_set_that_numbers_them(tmp_path):
    def problems(name, numbers):
        write_grey(tmp_path / f"images/{name}.png", np.resize(GREY, patches(numbers).shape))
        write_grey(tmp_path / f"masks/spot/{name}.png", patches(numbers).astype(np.uint8))
        return catalogue.read(tmp_path, Task()).problems

    assert "few.png has several labels" in problems("few", [1, 2])[0]
    assert not problems("many", range(1, 12))
    assert np.array_equal(read_mask(tmp_path / "masks/spot/few.png", numbered=True), patches([1, 2]) > 0)
    (problem,) = problems("classes", [1, 2] * 4)
    assert "classes.png has several labels" in problem


def test_probabilities_are_cut_at_a_half_or_refused(tmp_path):
    peak = np.exp(-(np.hypot(*np.mgrid[-48:48, -48:48]) ** 2) / 600)
    assert np.array_equal(read_mask(write_tiff(tmp_path / "sure.tif", 0.7 * peak)), 0.7 * peak > 0.5)
    faint = [0.12 * peak, 0.12 * (peak > 0.5), (30 * peak).astype("u1"), (7800 * peak).astype("u2")]
    faint += [(30 * peak[::8, ::8] ** 4 * (1 + np.arange(12) / 12)).astype("u1")]
    for samples in faint:
        with pytest.raises(McsdrError, match="probabilities"):
            read_mask(write_tiff(tmp_path / "faint.tif", samples))


def test_one_soft_stroke_among_hard_ones_is_no_second_label(tmp_path):
    clean = patches([255] * 40).astype(np.uint8)
    touched = clean.copy()
    touched[0, 1:4] = [30, 60, 90]
    assert np.array_equal(read_mask(write_png(tmp_path / "mask.png", touched)), clean > 0)


def test_dark_specks_with_soft_edges_are_no_map_of_probabilities(tmp_path):
    specks = np.pad(np.random.default_rng(0).random((32, 32)) > 0.95, 8).repeat(4, 0).repeat(4, 1)
    Image.fromarray(specks * np.uint8(100)).resize((70, 70), Image.Resampling.BILINEAR).save(
        tmp_path / "m.png"
    )
    assert read_mask(tmp_path / "m.png").mean() == pytest.approx(specks.mean(), rel=0.3)


def test_a_dark_lesion_with_soft_edges_is_no_map_of_probabilities(tmp_path):
    Image.fromarray(MASK * np.uint8(76)).resize((320, 240), Image.Resampling.BICUBIC).save(tmp_path / "m.png")
    assert (read_mask(tmp_path / "m.png") != np.kron(MASK, np.ones((10, 10)))).mean() < 0.01
