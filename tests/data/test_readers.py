import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image
from scipy import ndimage

from mcsdr_core.data import images
from mcsdr_core.data.formats import raster
from mcsdr_core.data.masks import read_mask
from mcsdr_core.errors import McsdrError

GREY = np.random.default_rng(0).permutation(np.arange(24 * 32) % 256).astype(np.uint8).reshape(24, 32)
MASK = np.zeros((24, 32), bool)
MASK[4:16, 8:24] = True


def with_palette(indices, colours):
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(colours)
    return image


def through_jpeg(image):
    image.save(buffer := io.BytesIO(), "JPEG")
    return Image.open(buffer)


IMAGE_FORMS = {
    "grey.bmp": lambda: Image.fromarray(GREY),
    "grey.tif": lambda: Image.fromarray(GREY),
    "rgb.png": lambda: Image.fromarray(GREY).convert("RGB"),
    "rgba.png": lambda: Image.fromarray(GREY).convert("RGBA"),
    "palette.png": lambda: with_palette(255 - GREY, [255 - level for level in range(256) for _ in "rgb"]),
    "16-bit.png": lambda: Image.fromarray(GREY * np.uint16(257)),
    "16-bit-shifted.png": lambda: Image.fromarray(GREY * np.uint16(256)),
    "16-bit-big-endian.tif": lambda: Image.fromarray((GREY * np.uint16(257)).astype(">u2")),
    "16-in-32-bit.tif": lambda: Image.fromarray(GREY * np.int32(257)),
    "grey-alpha.png": lambda: Image.fromarray(GREY).convert("LA"),
    "CAPITALS.TIFF": lambda: Image.fromarray(GREY),
    "12-in-16-bit.tif": lambda: Image.fromarray((GREY * (4095 / 255)).round().astype(np.uint16)),
}
MASK_FORMS = {
    "ones.png": lambda: Image.fromarray(MASK.astype(np.uint8)),
    "1-bit.png": lambda: Image.fromarray(MASK),
    "16-bit.png": lambda: Image.fromarray(MASK * np.uint16(65535)),
    "palette.png": lambda: with_palette(MASK, [0, 0, 0, 0, 0, 128]),
    "blue.png": lambda: Image.fromarray(MASK[..., None] * np.uint8([0, 0, 255])),
    "opaque.png": lambda: Image.fromarray(MASK * np.uint8(255)).convert("RGBA"),
    "alpha-alone.png": lambda: Image.fromarray(
        np.dstack([np.full(MASK.shape, 255), MASK * 255]).astype(np.uint8)
    ),
    "black-on-clear.png": lambda: Image.fromarray(MASK[..., None] * np.uint8([0, 0, 0, 255])),
    "blank-palette.png": lambda: with_palette(MASK, [0] * 6),
    "red-on-clear.png": lambda: Image.fromarray(MASK[..., None] * np.uint8([255, 0, 0, 128])),
    "float.tif": lambda: Image.fromarray(MASK.astype(np.float32)),
    "plain.bmp": lambda: Image.fromarray(MASK * np.uint8(255)),
    "once-lossy.png": lambda: through_jpeg(Image.fromarray(MASK * np.uint8(255))),
    "red.jpg": lambda: Image.fromarray(MASK[..., None] * np.uint8([255, 0, 0])),
    "lossy.jpg": lambda: Image.fromarray(MASK * np.uint8(255)),
}


@pytest.mark.parametrize("name", IMAGE_FORMS)
def test_an_image_reads_the_same_in_any_form(name, tmp_path):
    IMAGE_FORMS[name]().save(tmp_path / name)
    assert np.array_equal(images.read_image(tmp_path / name), GREY)


@pytest.mark.parametrize("name", MASK_FORMS)
def test_a_mask_reads_the_same_in_any_form(name, tmp_path):
    MASK_FORMS[name]().save(tmp_path / name)
    assert np.array_equal(read_mask(tmp_path / name, MASK.shape), MASK)


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(GREY)).save(tmp_path / "turned.png", exif=exif)
    assert np.array_equal(images.read_image(tmp_path / "turned.png"), GREY)


def test_tiffs_that_are_turned_inverted_or_carry_a_thumbnail(tmp_path):
    Image.fromarray(np.rot90(GREY)).save(tmp_path / "turned.tif", tiffinfo={274: 6})
    Image.fromarray(~(GREY * np.uint16(257))).save(tmp_path / "inverted.tif", tiffinfo={262: 0})
    thumbnail = Image.fromarray(GREY[::4, ::4])
    thumbnail.encoderinfo = {"tiffinfo": {254: 1}}
    Image.fromarray(GREY).save(tmp_path / "thumbnail.tif", append_images=[thumbnail])
    for path in tmp_path.iterdir():
        assert np.array_equal(images.read_image(path), GREY), path
    Image.fromarray(GREY).save(tmp_path / "stack.tif", append_images=[Image.fromarray(GREY)])
    with pytest.raises(McsdrError, match="several frames"):
        images.read_image(tmp_path / "stack.tif")


def test_a_caption_does_not_darken_a_12_bit_scan(tmp_path):
    scan = (GREY * (4095 / 255)).round().astype(np.uint16)
    scan[0] = 65535
    Image.fromarray(scan).save(tmp_path / "scan.png")
    assert np.array_equal(images.read_image(tmp_path / "scan.png")[1:], GREY[1:])


def test_soft_edges_are_not_labels_but_a_second_value_is(tmp_path):
    Image.fromarray(MASK * np.uint8(255)).resize((64, 48), Image.Resampling.BILINEAR).save(
        tmp_path / "soft.png"
    )
    assert np.array_equal(read_mask(tmp_path / "soft.png"), MASK.repeat(2, 0).repeat(2, 1))
    images.write_grey(tmp_path / "two.png", (MASK * (1 + (np.arange(32) > 15))).astype(np.uint8))
    with pytest.raises(McsdrError, match=r"two\.png has several labels \(1, 2\)"):
        read_mask(tmp_path / "two.png")
    Image.fromarray(MASK[..., None] * np.eye(3, dtype=np.uint8)[np.arange(32) // 16] * 255).save(
        tmp_path / "rg.png"
    )
    with pytest.raises(McsdrError, match=r"several labels \(#00ff00, #ff0000\)"):
        read_mask(tmp_path / "rg.png")


def test_bad_images_are_named(tmp_path, monkeypatch):
    images.write_grey(tmp_path / "whole.png", GREY)
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:200])
    (tmp_path / "text.png").write_text("hello")
    images.write_grey(tmp_path / "blank.png", np.zeros_like(GREY))
    (tmp_path / "head.png").write_bytes((tmp_path / "whole.png").read_bytes()[:20])
    (tmp_path / "none.png").touch()
    causes = {"cut": "can't be read", "head": "can't be read as PNG", "text": "is not a PNG"}
    for name, cause in (causes | {"blank": "is blank", "none": "is empty"}).items():
        with pytest.raises(McsdrError, match=f"{name}.png {cause}"):
            images.read_image(tmp_path / f"{name}.png")
    monkeypatch.setattr(raster, "MAX_PIXELS", GREY.size - 1)
    with pytest.raises(McsdrError, match="more than 767 pixels"):
        images.read_image(tmp_path / "whole.png")


def test_a_jpeg_reads_as_its_own_pixels_and_a_dark_16_bit_scan_stays_dark(tmp_path):
    smooth = np.add.outer(np.arange(24), np.arange(32)).astype(np.uint8)
    Image.fromarray(smooth).convert("RGB").save(tmp_path / "eye.jpeg", quality=95)
    assert np.abs(images.read_image(tmp_path / "eye.jpeg") - smooth.astype(int)).max() <= 2
    Image.fromarray(smooth * np.uint16(257)).save(tmp_path / "dark.png")
    assert np.array_equal(images.read_image(tmp_path / "dark.png"), smooth)


def test_a_failed_scan_is_blank_despite_noise_and_a_caption(tmp_path):
    failed = np.random.default_rng(0).integers(0, 20, (512, 512), np.uint8)
    failed[:3, :40] = 255
    images.write_grey(tmp_path / "failed.png", failed)
    with pytest.raises(McsdrError, match="is blank"):
        images.read_image(tmp_path / "failed.png")


TWO_LABELS = np.kron(np.uint8([[0, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 0]]), np.ones((24, 24), np.uint8))
SPECK = MASK.astype(np.uint8) * 2
SPECK[20, 2] = 1
THIN_GREEN = (TWO_LABELS == 1)[..., None] * np.uint8([255, 0, 0])
THIN_GREEN[8:11, :, 1] = 255


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("speck.png", Image.fromarray(SPECK)),
        ("void-border.png", Image.fromarray(np.choose(SPECK, [0, 255, 1]).astype(np.uint8))),
        ("thin-green.png", Image.fromarray(THIN_GREEN).resize((125, 95), Image.Resampling.BILINEAR)),
        ("greys.jpg", Image.fromarray(TWO_LABELS * 127)),
        ("colours.jpg", Image.fromarray(np.uint8([[0, 0, 0], [255, 0, 0], [0, 255, 0]])[TWO_LABELS])),
        ("resized.png", Image.fromarray(TWO_LABELS * 127).resize((250, 190), Image.Resampling.LANCZOS)),
    ],
)
def test_a_second_label_is_found_however_small_or_soft(name, image, tmp_path):
    image.save(tmp_path / name)
    with pytest.raises(McsdrError, match=f"{name} has several labels"):
        read_mask(tmp_path / name)


def test_an_inverting_lookup_table_is_refused(tmp_path):
    with_palette(MASK, [255] * 3 + [0] * 3).save(tmp_path / "imagej.png")
    Image.fromarray(~MASK * np.uint8(255)).save(tmp_path / "imagej.tif", tiffinfo={262: 0})
    for path in tmp_path.iterdir():
        with pytest.raises(McsdrError, match="shows its zeros as white"):
            read_mask(path)


def test_a_jpeg_of_zeros_and_ones_is_refused(tmp_path):
    Image.fromarray(MASK.astype(np.uint8)).save(tmp_path / "ones.jpg")
    with pytest.raises(McsdrError, match="too faint"):
        read_mask(tmp_path / "ones.jpg")


SHAPES = st.tuples(st.integers(2, 40), st.integers(2, 40))


@given(SHAPES, st.sampled_from(["L", "RGB", "RGBA", "LA", "P"]), st.sampled_from(["png", "tif"]))
def test_any_size_and_aspect_reads_back(tmp_path_factory, shape, mode, suffix):
    pixels, path = np.resize(GREY, shape), tmp_path_factory.mktemp("i") / f"eye.{suffix}"
    Image.fromarray(pixels).convert(mode).save(path)
    assert np.array_equal(images.read_image(path), pixels)


@given(arrays(bool, SHAPES), arrays(np.uint8, 3).filter(np.any), st.sampled_from(["png", "bmp", "tif"]))
def test_any_mask_in_any_one_colour_reads_back(tmp_path_factory, mask, colour, suffix):
    path = tmp_path_factory.mktemp("m") / f"mask.{suffix}"
    Image.fromarray(mask[..., None] * colour).save(path)
    assert np.array_equal(read_mask(path, mask.shape), mask)


@given(
    st.integers(0, 99),
    st.sampled_from([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]),
    st.sampled_from([96, 192, 300, 512]),
    st.sampled_from(["png", "jpg"]),
    st.sampled_from([(255,), (255, 255, 255), (255, 0, 0), (0, 200, 90)]),
)
def test_a_resized_lesion_keeps_its_shape(tmp_path_factory, seed, method, side, suffix, colour):
    lesions = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(128, 128)), 5) > 0.04
    path = tmp_path_factory.mktemp("m") / f"mask.{suffix}"
    Image.fromarray((lesions[..., None] * np.uint8(colour)).squeeze()).resize((side, side), method).save(path)
    clean = images.resize(lesions * np.uint8(255), side, side) > 127
    assert (read_mask(path) != clean).mean() < 0.02


def test_the_forms_that_users_have_reported(shared):
    for folder in (shared / "data/forms/images").iterdir():
        variant, clean = images.read_image(next(folder.glob("variant.*"))), Image.open(folder / "clean.png")
        assert np.abs(variant - np.asarray(clean, int)).max() <= (folder.name == "jpeg-odd-exif"), folder
    masks = shared / "data/forms/masks"
    for name in ("16-bit-colour", "numbered-lesions"):
        assert np.array_equal(read_mask(masks / name / "variant.png"), read_mask(masks / name / "clean.png"))
    with pytest.raises(McsdrError, match="holds probabilities"):
        read_mask(masks / "faint-probabilities/variant.tif")


def test_dracs_own_images(shared):
    for path in (shared / "data/drac/samples").iterdir():
        assert np.array_equal(images.read_image(path), np.asarray(Image.open(path).convert("L")))
