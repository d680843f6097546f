import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mcsdr_core.data import images
from mcsdr_core.data.tables import as_text, name_key, read_grades
from mcsdr_core.errors import McsdrError

GREY = np.random.default_rng(0).permutation(np.arange(24 * 32) % 256).astype(np.uint8).reshape(24, 32)
MASK = np.zeros((24, 32), bool)
MASK[4:16, 8:24] = True


def with_palette(indices, colours):
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(colours)
    return image


IMAGE_FORMS = {
    "grey.bmp": lambda: Image.fromarray(GREY),
    "grey.tif": lambda: Image.fromarray(GREY),
    "rgb.png": lambda: Image.fromarray(GREY).convert("RGB"),
    "rgba.png": lambda: Image.fromarray(GREY).convert("RGBA"),
    "palette.png": lambda: with_palette(255 - GREY, [255 - level for level in range(256) for _ in "rgb"]),
    "16-bit.png": lambda: Image.fromarray(GREY * np.uint16(257)),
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
    "lossy.jpg": lambda: Image.fromarray(MASK * np.uint8(255)),
}


@pytest.mark.parametrize("name", IMAGE_FORMS)
def test_an_image_reads_the_same_in_any_form(name, tmp_path):
    IMAGE_FORMS[name]().save(tmp_path / name)
    assert np.array_equal(images.read_image(tmp_path / name), GREY)


@pytest.mark.parametrize("name", MASK_FORMS)
def test_a_mask_reads_the_same_in_any_form(name, tmp_path):
    MASK_FORMS[name]().save(tmp_path / name)
    assert np.array_equal(images.read_mask(tmp_path / name, MASK.shape), MASK)


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(GREY)).save(tmp_path / "turned.png", exif=exif)
    assert np.array_equal(images.read_image(tmp_path / "turned.png"), GREY)


def test_soft_edges_are_not_labels_but_a_second_value_is(tmp_path):
    Image.fromarray(MASK * np.uint8(255)).resize((64, 48), Image.Resampling.BILINEAR).save(
        tmp_path / "soft.png"
    )
    assert np.array_equal(images.read_mask(tmp_path / "soft.png"), MASK.repeat(2, 0).repeat(2, 1))
    images.write_grey(tmp_path / "two.png", (MASK * (1 + (np.arange(32) > 15))).astype(np.uint8))
    with pytest.raises(McsdrError, match=r"two\.png has several labels \(1, 2\)"):
        images.read_mask(tmp_path / "two.png")
    Image.fromarray(MASK[..., None] * np.eye(3, dtype=np.uint8)[np.arange(32) // 16] * 255).save(
        tmp_path / "rg.png"
    )
    with pytest.raises(McsdrError, match=r"several labels \(#00ff00, #ff0000\)"):
        images.read_mask(tmp_path / "rg.png")


def test_a_12_bit_scan_in_16_bit_colour_is_refused_and_not_read_as_black(tmp_path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    for name, factor in (("full.png", 257), ("dark.png", 16)):  # Pillow can't write these.
        rows = b"".join(b"\0" + (row.repeat(3) * np.uint16(factor)).astype(">u2").tobytes() for row in GREY)
        header = chunk(b"IHDR", struct.pack(">IIBBBBB", 32, 24, 16, 2, 0, 0, 0))
        (tmp_path / name).write_bytes(
            b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
        )
    assert np.array_equal(images.read_image(tmp_path / "full.png"), GREY)
    with pytest.raises(McsdrError, match="save it as grey"):
        images.read_image(tmp_path / "dark.png")


def test_bad_images_are_named(tmp_path, monkeypatch):
    images.write_grey(tmp_path / "whole.png", GREY)
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:200])
    (tmp_path / "text.png").write_text("hello")
    images.write_grey(tmp_path / "blank.png", np.zeros_like(GREY))
    for name, cause in {"cut": "can't be read", "text": "is not a PNG", "blank": "is blank"}.items():
        with pytest.raises(McsdrError, match=f"{name}.png {cause}"):
            images.read_image(tmp_path / f"{name}.png")
    monkeypatch.setattr(images, "MAX_PIXELS", GREY.size - 1)
    with pytest.raises(McsdrError, match="more than 767 pixels"):
        images.read_image(tmp_path / "whole.png")


def grades(tmp_path, text):
    (tmp_path / "labels.csv").write_bytes(text.encode())
    problems = []
    rows = read_grades(tmp_path / "labels.csv", "image name", "DR grade", problems)
    return {key: row.grade for key, row in rows.items()}, problems


@pytest.mark.parametrize(
    "text",
    [
        "image name,DR grade\n001.png,0\nb.png,2\nc.png,\n",
        ",image name,DR grade\n0,001.png,0E+00\n1,\uff42.png,2.000\n2,c.png\u00a0,\n",
        "\ufeffImage Name;DR Grade;;\r\n1;0,0;;\r\n;;;\r\nB.PNG;PDR;;\r\nc;;;\r\n",
        'Our grades, 2026\n\n"dr_grade"\t image name \n0.0\t001\n pdr \t"b.png"\n\tc.png',
    ],
)
def test_a_table_reads_the_same_in_any_form(text, tmp_path):
    assert grades(tmp_path, text) == ({"1": 0, "b": 2, "c": None}, [])


def test_every_bad_row_is_named(tmp_path):
    _, problems = grades(tmp_path, "image name,DR grade\na.png,3\nb.png,1\nb.png,2\n,1\n")
    assert [problem.split("labels.csv, ")[1][:27] for problem in problems] == [
        "line 2: the grade '3' is no",
        "line 4: b.png already has a",
        "line 5: the image's name is",
    ]


@given(st.text("=+-@'aé 0.", min_size=1).map(lambda stem: f"{stem}.png".strip()))
def test_a_name_is_never_a_formula_and_reads_back(tmp_path_factory, name):
    assert as_text(name)[0] not in "=+-@"
    assert grades(tmp_path_factory.mktemp("t"), f"image name,DR grade\n{as_text(name)},1") == (
        {name_key(name): 1},
        [],
    )


def test_dracs_own_files(shared):
    rows = read_grades(next((shared / "data/drac").glob("a. *.csv")), "image name", "DR grade", [])
    assert np.bincount([row.grade for row in rows.values()]).tolist() == [329, 212, 70]
    assert images.read_image(shared / "data/drac/samples/pdr.png").shape == (1024, 1024)
