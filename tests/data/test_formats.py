"""TIFF, and the forms of PNG and JPEG that Pillow alone doesn't read."""

import io
import struct
import zlib

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageOps, PngImagePlugin

from mcsdr_core.data.images import read_image
from mcsdr_core.errors import McsdrError
from tests.data.test_readers import GREY

COLOUR = np.dstack([GREY, GREY[::-1], GREY[:, ::-1]])


def at_depth(pixels, bits):
    return (pixels * ((2**bits - 1) / 255)).round().astype(np.uint16 if bits > 8 else np.uint8)


def write_png(path, samples, **chunks):
    content = imagecodecs.png_encode(samples)
    extra = b"".join(
        struct.pack(">I", len(data))
        + kind.encode()
        + data
        + struct.pack(">I", zlib.crc32(kind.encode() + data))
        for kind, data in chunks.items()
    )
    path.write_bytes(content[:33] + extra + content[33:])
    return path


def write_tiff(path, samples, **options):
    if options.get("planarconfig") == "separate":
        samples = np.moveaxis(samples, 2, 0)
    tifffile.imwrite(path, samples, **options)
    return path


LAYOUTS = [
    {},
    {"byteorder": ">", "bigtiff": True},
    {"compression": "lzw", "predictor": True, "rowsperstrip": 5},
    {"compression": "zlib", "tile": (16, 16)},
    {"compression": "packbits"},
    {"compression": "zstd"},
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
def test_tiff_of_any_depth_layout_and_photometric(bits, layout, tmp_path):
    path, top = tmp_path / "eye.tif", 2**bits - 1
    grey, colour = at_depth(GREY, bits), at_depth(COLOUR, bits)
    opaque = np.full_like(grey, top)
    for samples, photometric in ((grey, "minisblack"), (top - grey, "miniswhite")):
        assert np.array_equal(read_image(write_tiff(path, samples, photometric=photometric, **layout)), GREY)
    for planes in ("contig", "separate"):
        options = layout | {"planarconfig": planes}
        write_tiff(path, np.dstack([grey, opaque]), photometric="minisblack", extrasamples=[2], **options)
        assert np.array_equal(read_image(path), GREY)
        for samples in (colour, np.dstack([colour, opaque])):
            write_tiff(path, samples, photometric="rgb", **options)
            assert np.array_equal(read_image(path, colour=True), COLOUR)


def test_a_depth_that_a_file_declares_keeps_a_dim_scan_dim(tmp_path):
    dim = GREY // 5
    twelve = at_depth(dim, 12)
    paths = [
        write_tiff(tmp_path / "packed.tif", twelve, bitspersample=12),
        write_tiff(tmp_path / "highest.tif", twelve, extratags=[(281, "H", 1, 4095)]),
        write_tiff(tmp_path / "white.tif", 4095 - twelve, photometric="miniswhite"),
        write_png(tmp_path / "unscaled.png", twelve, sBIT=b"\x0c"),
        write_png(tmp_path / "shifted.png", twelve << 4, sBIT=b"\x0c"),
        write_png(tmp_path / "stretched.png", twelve << 4 | twelve >> 8, sBIT=b"\x0c"),
        write_png(tmp_path / "colour.png", np.dstack([twelve] * 3), sBIT=b"\x0c" * 3),
    ]
    for path in paths:
        assert np.array_equal(read_image(path), dim), path
        assert np.array_equal(read_image(path, bit_depth=14), dim), path


@pytest.mark.parametrize("bits", [12, 16])
def test_16_bit_png_in_colour_or_with_alpha(bits, tmp_path):
    opaque, path = np.full(GREY.shape, 65535, np.uint16), tmp_path / "eye.png"
    for samples in (at_depth(COLOUR, bits), np.dstack([at_depth(COLOUR, bits), opaque])):
        assert np.array_equal(read_image(write_png(path, samples), colour=True), COLOUR)
    assert np.array_equal(read_image(write_png(path, np.dstack([at_depth(GREY, bits), opaque]))), GREY)


@pytest.mark.parametrize("write", [write_png, write_tiff])
def test_16_bit_colour_keeps_the_pixels_that_registries_know_it_by(write, tmp_path):
    path = write(tmp_path / "eye", np.random.default_rng(0).integers(0, 2**16, (24, 32, 3), np.uint16))
    assert np.array_equal(read_image(path), Image.open(path).convert("L"))


@pytest.mark.parametrize(
    ("mode", "compression"),
    [
        *(("1", "group4"), ("1", "raw"), ("P", "tiff_lzw"), ("CMYK", "raw")),
        *(("L", "jpeg"), ("RGB", "jpeg"), ("YCbCr", "jpeg"), ("YCbCr", "tiff_lzw"), ("RGBA", "raw")),
    ],
)
def test_tiff_that_pillow_wrote_reads_as_pillow_reads_it(mode, compression, tmp_path):
    Image.fromarray(COLOUR).convert(mode).save(path := tmp_path / "eye.tif", compression=compression)
    assert np.array_equal(read_image(path), Image.open(path).convert("L"))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_at_every_depth(orientation, tmp_path):
    stored = Image.fromarray(GREY)
    stored.getexif()[274] = orientation
    paths = [
        write_tiff(tmp_path / f"{bits}.tif", at_depth(GREY, bits), extratags=[(274, "H", 1, orientation)])
        for bits in (8, 16)
    ]
    paths.append(write_png(tmp_path / "16.png", at_depth(GREY, 16), eXIf=stored.getexif().tobytes()[6:]))
    for path in paths:
        assert np.array_equal(read_image(path), ImageOps.exif_transpose(stored)), path


def test_a_pyramid_is_one_image_and_what_is_not_says_why(tmp_path):
    with tifffile.TiffWriter(tmp_path / "pyramid.tif") as file:
        for step in (4, 1, 2):
            file.write(GREY[::step, ::step], subfiletype=int(step > 1))
    assert np.array_equal(read_image(tmp_path / "pyramid.tif"), GREY)
    whole = write_tiff(tmp_path / "whole.tif", GREY, compression="lzw").read_bytes()
    (tmp_path / "cut.tif").write_bytes(whole[:-100])
    write_tiff(tmp_path / "lab.tif", COLOUR, photometric="cielab")
    write_tiff(tmp_path / "float.tif", GREY / 255)
    write_tiff(tmp_path / "slabs.tif", COLOUR, photometric="minisblack", planarconfig="separate")
    causes = {
        "cut": "is missing",
        "lab": "CIELAB",
        "float": "unknown range",
        "slabs": "several grey channels",
    }
    for name, cause in causes.items():
        with pytest.raises(McsdrError, match=f"{name}.tif .*{cause}"):
            read_image(tmp_path / f"{name}.tif")


def exif(*entries):
    fields = b"".join(struct.pack("<HHII", *entry) for entry in entries)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(entries)) + fields + bytes(4)


@pytest.mark.parametrize(
    ("block", "turns"),
    [
        (exif((274, 3, 1, 6), (282, 2, 3, 0x3237)), -1),  # A resolution in words.
        (exif((274, 3, 1, 8), (34665, 4, 1, 10**9)), 1),  # A pointer to nowhere.
        (exif((274, 3, 1, 0)), 0),
        (exif((274, 2, 4, 0x706F74)), 0),
        (b"Exif\0\0no TIFF header", 0),
        (b"Exif\0\0II*\0", 0),
    ],
)
def test_odd_exif_hides_neither_the_picture_nor_its_orientation(block, turns, tmp_path):
    for kind in ("JPEG", "PNG"):
        Image.fromarray(GREY).save(plain := io.BytesIO(), kind)
        Image.fromarray(GREY).save(tmp_path / "eye", kind, exif=block)
        assert np.array_equal(read_image(tmp_path / "eye"), np.rot90(Image.open(plain), turns))


def test_large_metadata_in_png_is_passed_over_up_to_a_limit(tmp_path):
    large = zlib.compress(bytes(5 << 20))
    chunks = {"zTXt": b"Comment\0\0", "iTXt": b"XML:com.adobe.xmp\0\1\0\0\0", "iCCP": b"ICC\0\0"}
    for kind, head in chunks.items():
        assert np.array_equal(read_image(write_png(tmp_path / "eye.png", GREY, **{kind: head + large})), GREY)
    vast = zlib.compress(bytes(PngImagePlugin.MAX_TEXT_MEMORY + 1), 1)
    with pytest.raises(McsdrError, match="over 64 MiB of metadata"):
        read_image(write_png(tmp_path / "eye.png", GREY, zTXt=chunks["zTXt"] + vast))
