"""One bit depth for all of a set's files that declare none."""

import numpy as np
import pytest
from scipy import ndimage

from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue
from mcsdr_core.data.images import hash_image, read_image, with_bit_depth, write_grey
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.masks import read_mask
from tests.data.test_formats import at_depth, write_png, write_tiff
from tests.data.test_masks import patches
from tests.data.test_readers import GREY
from tests.support import tiny_jobs, write_dicom

DIM = GREY // 5


def write_set(root, scans, write=write_png):
    (root / "images").mkdir()
    for name, samples in scans.items():
        write(root / f"images/{name}.png", samples)
    return root


def hashes(found):
    return {case.path.stem: case.image_hash for case in found.cases}


@pytest.mark.parametrize("write", [write_png, write_tiff])
@pytest.mark.parametrize("bits", [10, 12, 14, 16])
def test_a_dim_scan_is_read_at_its_sets_depth(write, bits, tmp_path):
    scans = {"bright": GREY, "dim": DIM, "dim too": DIM[::-1]}
    write_set(tmp_path, {name: at_depth(scan, bits) | 1 for name, scan in scans.items()}, write)
    found = catalogue.read(tmp_path, Task())
    assert found.task.bit_depth == bits and not found.problems
    for name, scan in scans.items():
        pixels = read_image(tmp_path / f"images/{name}.png", bit_depth=bits)
        assert np.array_equal(pixels, scan) and hashes(found)[name] == hash_image(scan)


def test_training_reads_its_files_as_the_check_did(dataset, tmp_path):
    for path in dataset.glob("*/1*/*/*.png"):
        write_png(path, at_depth(read_image(path) // (5 if path.stem[-1] == "3" else 1), 12))
    for path in dataset.glob("A*/2*/*/*/*.png"):
        write_png(path, ndimage.label(read_mask(path), np.ones((3, 3)))[0].astype(np.uint16))
    write_png(path, np.pad(patches(range(1, 7)), ((0, 56), (0, 0)))[:, :64].astype(np.uint16))
    jobs = tiny_jobs(dataset, tmp_path / "run", tmp_path / "scratch")
    manifest = Manifest(jobs.grader.data)
    assert jobs.source.summary.task.bit_depth == manifest.task.bit_depth == 12
    images = [manifest.image(sample) for sample in manifest.samples]
    assert list(map(hash_image, images)) == [sample.image_hash for sample in manifest.samples]
    masked = Manifest(jobs.source.manifests["masked"])
    assert sum(masked.masks(sample).sum() for sample in masked.samples)
    assert min(image.max() for image in images) <= 255 // 5


def test_a_declared_depth_counts_for_the_others_and_8_bits_count_for_nothing(tmp_path):
    write_grey(tmp_path / "images/plain.png", GREY[::-1])
    assert catalogue.read(tmp_path, Task()).task.bit_depth is None
    write_png(tmp_path / "images/dim.png", at_depth(DIM, 12))
    write_dicom(tmp_path / "images/bright.dcm", at_depth(GREY, 12), bits=12)
    assert hashes(catalogue.read(tmp_path, Task()))["dim"] == hash_image(DIM)


def test_a_stray_of_more_bits_does_not_blacken_the_set(tmp_path):
    write_set(tmp_path, {"a": at_depth(GREY, 12), "b": at_depth(DIM, 12), "c": at_depth(GREY[::-1], 16)})
    expected = {"a": GREY, "b": DIM, "c": GREY[::-1]}
    assert hashes(catalogue.read(tmp_path, Task())) == {k: hash_image(scan) for k, scan in expected.items()}


def test_a_stray_of_fewer_bits_is_refused_and_not_read_as_black(tmp_path):
    write_set(tmp_path, {"a": at_depth(GREY, 16), "b": at_depth(DIM, 16), "c": at_depth(GREY, 12)})
    (problem,) = catalogue.read(tmp_path, Task()).problems
    assert "c.png uses at most 12 bits, where the other scans have 16" in problem


def test_a_models_depth_holds_for_a_dim_batch_and_rises_for_a_deeper_one(tmp_path):
    for samples, expected in ((at_depth(DIM, 12), 12), (GREY, 12), (at_depth(GREY, 14), 14)):
        batch = [[write_png(tmp_path / "eye.png", samples)]]
        assert with_bit_depth(Task(bit_depth=12), batch).bit_depth == expected
