"""Copies of an image are found, and different eyes are not joined."""

import io
import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mcsdr_core.data import phantom
from mcsdr_core.data.duplicates import connect, copies, fingerprint, hashing, landmarks
from mcsdr_core.data.images import read_image

STORED = 1024
"""The length of the release's fingerprints."""


def jpeg(pixels):
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=85)
    return np.asarray(Image.open(file))


def resized(pixels, width, height):
    return np.asarray(Image.fromarray(pixels).resize((width, height)))


def cropped(pixels, *shares):
    top, bottom, left, right = (round(share * len(pixels)) for share in shares)
    return pixels[top : len(pixels) - bottom, left : len(pixels) - right]


def turns(pixels):
    return [np.rot90(own, turn) for own in (pixels, pixels.T) for turn in range(4)]


def whole_copies(pixels):
    levels = [255 - pixels, pixels // 4, 255 - pixels // 16, 2 * pixels.clip(max=127)]
    return [*turns(pixels), jpeg(pixels), resized(pixels, 300, 200), *levels]


def crops(pixels, rng):
    sides = [cropped(pixels, *shares) for shares in itertools.product((0, 0.1), repeat=4)]
    uneven = [cropped(pixels, *rng.uniform(0, 0.1, 4)) for _ in range(8)]
    mixed = [jpeg(turns(own)[turn]) for turn, own in enumerate(uneven)]
    return [*sides, *mixed, resized(uneven[0], *pixels.shape), 255 - uneven[1]]


def groups(fingerprints):
    return connect([()] * len(fingerprints), copies(fingerprints))


def noise(count, seed=0):
    return np.random.default_rng(seed).integers(0, 256, (count, 64, 64), np.uint8)


@pytest.fixture(scope="module", params=[64, 256])
def eyes(request):
    return [phantom.draw(np.random.default_rng([7, at]), request.param, at % 3).image for at in range(12)]


def test_a_whole_copy_finds_only_its_image_also_by_a_stored_fingerprint(eyes):
    known = list(map(fingerprint, eyes))
    for copy in map(fingerprint, whole_copies(eyes[3])):
        for ours, theirs in itertools.product((None, STORED), repeat=2):
            assert copies([copy[:ours]], [own[:theirs] for own in known]) == [(0, 3)]


def test_a_crop_and_its_image_find_only_each_other(eyes):
    known = list(map(fingerprint, eyes))
    for crop in map(fingerprint, crops(eyes[4], np.random.default_rng(0))):
        assert copies([crop], known) == [(0, 4)]
        assert copies(known, [crop]) == [(4, 0)]


def test_the_groups_are_the_eyes_in_any_order(eyes):
    rng = np.random.default_rng(1)
    images = [(at, fingerprint(own)) for at, eye in enumerate(eyes) for own in (eye, *crops(eye, rng)[-4:])]
    for _ in range(2):
        owners, fingerprints = zip(*(images[at] for at in rng.permutation(len(images))), strict=True)
        found = groups(fingerprints)
        assert len(set(found)) == len(set(zip(owners, found, strict=True))) == len(eyes)


def test_a_much_copied_image_is_found_in_full_and_with_few_pairs():
    image, stranger = noise(2)
    variants = [fingerprint(image ^ own % 2) for own in noise(100, seed=1)]
    crop = fingerprint(cropped(image, 0.1, 0, 0.05, 0.05))
    known = [*variants, *[variants[0]] * 2000, crop, fingerprint(stranger)]
    assert len(copies(known)) == 2100 and groups(known) == [0] * 2101 + [1]
    for one in (fingerprint(image), crop):
        assert copies([one], known) == [(0, at) for at in range(2101)]


def test_a_shared_caption_neither_joins_images_nor_hides_a_crop():
    images = noise(100)
    images[:, 16:30] = images[0, 16:30]
    known = [fingerprint(own) for own in (*images, cropped(images[50], 0.05, 0.05, 0.1, 0))]
    assert groups(known) == [*range(100), 50]


def test_the_work_for_each_image_is_bounded(monkeypatch):
    codes = np.full((5000, 1), 12345, np.uint64)
    assert hashing.candidates(codes, np.ones(5000, bool), distance=0).nnz == 2 * 4999
    images, compared = noise(150), []
    images[:, 16:36] = images[0, 16:36]
    monkeypatch.setattr(landmarks, "similarity", lambda *pair: compared.append(pair) or 0)
    assert not copies(list(map(fingerprint, images))) and 150 <= len(compared) <= 5 * 150


@pytest.mark.parametrize("shape", [(1, 1), (3, 500), (64, 64), (700, 500)])
def test_featureless_images_resemble_nothing(shape):
    blanks = [fingerprint(np.full(shape, level, np.uint8)) for level in (0, 90, 255)]
    assert not copies(blanks) and not copies(blanks, blanks)
    assert copies([*blanks, one := fingerprint(noise(1)[0])], [one, *blanks]) == [(3, 0)]


def test_an_empty_list_has_no_copies():
    known = list(map(fingerprint, noise(2))) * 2
    assert copies([]) == copies([], known) == copies(known, []) == []


def test_a_stored_fingerprint_is_still_matched_by_a_crop():
    """The file pins how landmarks are described, on which registries depend."""
    image = (np.arange(4096, dtype=np.int64) ** 3 % 9973 % 256).astype(np.uint8).reshape(64, 64)
    stored = Path(__file__).with_name("fingerprint.bin").read_bytes()
    assert copies([fingerprint(cropped(image, 0.1, 0, 0.05, 0.05).T)], [stored]) == [(0, 0)]


@pytest.mark.parametrize(
    ("name", "pattern", "distinct"), [("idrid", "*.jpg", 531), ("rossa", "images/*", 493)]
)
def test_real_copies_are_found_and_no_eyes_are_joined(shared, name, pattern, distinct):
    files, rng = sorted((shared / "data" / name).rglob(pattern)), np.random.default_rng(2)
    known = [fingerprint(read_image(file)) for file in files]
    assert len(set(before := groups(known))) == distinct
    made = [
        fingerprint(jpeg(turns(cropped(read_image(file), *rng.uniform(0, 0.1, 4)))[at % 8]))
        for at, file in enumerate(files[-40:])
    ]
    assert groups(known + made) == before + before[-40:]
