"""`Predictor` takes what the command takes, and refuses what it refuses."""

import io
import shutil

import imagecodecs
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageColor

import mcsdr_core
from mcsdr_core import McsdrError, McsdrWarning
from mcsdr_core.bundle import model as bundles
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.images import read_image
from mcsdr_core.inference.intake import pixels_of
from mcsdr_core.inference.overlay import colour
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from tests.support import ROOT, mcsdr, register_variant, rewritten, write_dicom

pytestmark = pytest.mark.filterwarnings("ignore::mcsdr_core.notices.McsdrWarning")

MODEL, FILE = ROOT / "tests/stored/format-2/model", ROOT / "tests/stored/format-1/images/003.png"
BUNDLE, GREY = bundles.read(MODEL), read_image(FILE)[:, 5:]
RGB = np.dstack([GREY, GREY[::-1], GREY // 2])
RGBA = np.dstack([RGB, 255 - GREY // 2])
DIM = (GREY // 5 * (4095 / 255)).round().astype(np.uint16)


def read(scan, **task):
    return pixels_of(scan, BUNDLE.replace(task=BUNDLE.task.replace(**task)), None)


def test_every_form_of_a_file_gets_the_commands_prediction(tmp_path):
    mcsdr("predict", MODEL, FILE, "--out", tmp_path)
    predictor, pixels = mcsdr_core.Predictor(str(MODEL)), read_image(FILE)
    assert type(predictor) is Predictor
    written = [marked(tmp_path / "masks" / lesion / FILE.name) for lesion in BUNDLE.task.lesions]
    forms = [
        FILE,
        str(FILE),
        FILE.read_bytes(),
        Image.open(FILE),
        pixels,
        np.dstack([pixels] * 3),
        pixels.astype(int),
    ]
    for form in forms:
        masks, verdict = predictor(form)
        assert np.array_equal(masks, written) and masks.any()
        assert f"{verdict.probabilities[0]:.6f}" in (tmp_path / "grades.csv").read_text()


def marked(mask):
    return np.asarray(Image.open(mask)) > 0


@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("rgb.jpg", Image.fromarray(RGB)),
        ("cmyk.jpg", Image.fromarray(RGB).convert("CMYK")),
        ("rgba.png", Image.fromarray(RGBA)),
        ("palette.png", Image.fromarray(RGBA).quantize()),
        ("deep.png", Image.fromarray(DIM)),
        ("deep.tif", Image.fromarray(DIM)),
        ("rgb.tif", Image.fromarray(RGB)),
    ],
)
def test_a_pil_image_is_read_as_its_file(name, picture, orientation, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    picture.save(file := tmp_path / name, exif=exif)
    expected = read_image(file, bit_depth=12)
    for opened in (Image.open(file), Image.open(io.BytesIO(file.read_bytes()))):
        for _ in range(2):  # Loading changes it.
            assert np.array_equal(read(opened, bit_depth=12), expected)


def test_what_pillow_drops_is_taken_from_the_file_unless_the_image_was_changed(tmp_path):
    (file := tmp_path / "deep.png").write_bytes(imagecodecs.png_encode(RGB * np.uint16(16)))
    assert np.array_equal(read(Image.open(file)), read_image(file))
    changed = Image.open(FILE)
    changed.paste(255, (0, 0, 9, 9))
    assert np.array_equal(read(changed), np.asarray(changed))


@pytest.mark.parametrize("samples", [RGB, RGBA, DIM, GREY * np.uint16(257), RGB * np.uint16(256) + 200])
def test_an_array_is_read_as_its_png(samples, tmp_path):
    (file := tmp_path / "eye.png").write_bytes(imagecodecs.png_encode(np.ascontiguousarray(samples)))
    assert np.array_equal(read(samples), read_image(file))


def test_deep_pixels_are_read_at_the_models_depth():
    for form in (DIM, DIM.astype(">u2"), DIM.astype(np.int16), Image.fromarray(DIM.astype(np.int32))):
        assert np.array_equal(read(form, bit_depth=12), GREY // 5)


@pytest.mark.parametrize(
    ("scan", "task", "message"),
    [
        (GREY / 255, {}, "float64, whose range is unknown"),
        (GREY.astype(np.float32), {}, "float32, whose range is unknown"),
        (Image.fromarray(GREY).convert("F"), {}, "float32, whose range is unknown"),
        (GREY > 99, {}, "bool, whose range"),
        (GREY.astype(int) - 128, {}, "unknown range"),
        (GREY.astype(np.uint16), {"bit_depth": 12}, "would be nearly black"),
        (GREY * 0, {}, "The image is blank"),
        (GREY[:0], {}, "has the shape"),
        (np.moveaxis(RGB, 2, 0), {}, "has the shape"),
        (RGB[..., :2], {}, "has the shape"),
        (GREY, {"channels": "colour"}, "is grey, but"),
        (RGB, {"channels": ("superficial", "deep")}, "one file for each slab"),
        ({"deep": GREY}, {"channels": ("superficial", "deep")}, "but was given deep"),
        ([GREY, GREY[1:]], {"channels": ("superficial", "deep")}, "its other slab"),
        (b"damaged", {}, "^The image is not a PNG"),
        (Image.open(io.BytesIO(FILE.read_bytes()[:300])), {}, "The image can't be read"),
        ("nowhere.png", {}, "doesn't exist"),
        (FILE.parent, {}, "takes one image"),
        ([FILE], {}, "is a list"),
    ],
)
def test_what_would_be_misread_is_refused(scan, task, message):
    with pytest.raises(McsdrError, match=message):
        read(scan, **task)


def test_slabs_are_told_by_their_names_or_their_order(tmp_path):
    slabs, expected = {"superficial": GREY, "deep": GREY[::-1]}, RGB[..., :2]
    files = [tmp_path / f"1_{slab}.png" for slab in slabs]
    for file, plane in zip(files, slabs.values(), strict=True):
        Image.fromarray(plane).save(file)
    by_name = {"deep": files[1].read_bytes(), "superficial": files[0]}
    for form in (expected, slabs, by_name, list(slabs.values()), files[::-1], tmp_path):
        assert np.array_equal(read(form, channels=tuple(slabs)), expected)
    with pytest.raises(McsdrError, match="has no deep slab"):
        read(files[0], channels=tuple(slabs))


def test_another_field_of_view_is_refused_in_the_commands_words(tmp_path):
    model = rewritten(MODEL, tmp_path / "model", {"format": 3, "field_of_view": FieldOfView(12, 12)})
    predictor, file = Predictor(model), write_dicom(tmp_path / "a.dcm", GREY, PixelSpacing=[0.04] * 2)
    with pytest.raises(McsdrError, match="field of view is 12 × 12") as refusal:
        predictor(file)
    assert str(refusal.value) in mcsdr("predict", model, file, "--out", tmp_path / "out", fails=True)
    assert predictor(file, field_of_view=12)[1] == predictor(GREY)[1]
    for scan, field, message in (
        (file.read_bytes(), None, "^The image covers"),
        (GREY, (15, 9), "covers 15 × 9 mm"),
        *((GREY, wrong, "not in millimetres") for wrong in (0, 200, "wide", (1, 2, 3), float("nan"))),
    ):
        with pytest.raises(McsdrError, match=message):
            predictor(scan, field)


def test_a_registrys_versions_come_with_their_notices(trained, tmp_path):
    registry = Registry(Folder(shutil.copytree(trained / "registry", tmp_path / "registry")))
    event = register_variant(registry, trained / "model", 1)
    champion = Predictor(f"{registry.root}@champion")
    assert champion.bundle.sha256 == event.model and len(champion.notices) == 1
    mcsdr(
        "models", "exclude", registry.root, "--image", "001.png", "--image", "002.png", "--why", "Withdrew."
    )
    with pytest.warns(McsdrWarning) as caught:
        Predictor(f"{registry.root}@1")
    said = " ".join(str(own.message) for own in caught)
    assert "not the champion" in said and "has since been excluded. Retrain" in said and "synthetic" in said


def test_a_student_that_falls_short_warns(tmp_path):
    model = rewritten(
        MODEL, tmp_path, {"format": 3, "student": BUNDLE.student.replace(shortfall="its Dice is lower")}
    )
    with pytest.warns(McsdrWarning, match="falls short of its ensemble"):
        Predictor(model, using="student")


def test_the_overlay_has_the_lesions_and_a_key_to_all_their_colours():
    predictor = Predictor(MODEL)
    page = np.asarray(Image.open(io.BytesIO(predictor.overlay(FILE)._repr_png_())))
    for index, mask in enumerate(predictor(FILE)[0]):
        painted = (page == ImageColor.getrgb(colour(index))).all(2)
        assert painted[:640].any() == mask.any() and painted[640:].any()
