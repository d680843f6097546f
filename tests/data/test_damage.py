"""Whatever is done to a file, its reader gives pixels or a message that names it."""

import functools
import random

import numpy as np
import pytest
from PIL import Image

from mcsdr_core.data.images import read_image
from mcsdr_core.data.masks import read_mask
from mcsdr_core.errors import McsdrError
from tests.data.test_dicom import CODECS, FORMS, write_compressed
from tests.data.test_formats import COLOUR, at_depth, exif, write_png, write_tiff
from tests.data.test_masks import patches
from tests.data.test_readers import GREY
from tests.support import write_dicom

ROUNDS, DEEP = 60, at_depth(COLOUR, 12)
WRITERS = {
    "PNG": lambda path: write_png(path, patches(range(1, 25)).astype(np.uint8)),
    "deep PNG": lambda path: write_png(path, DEEP, sBIT=b"\x0c" * 3),
    "JPEG": lambda path: Image.fromarray(COLOUR).save(path, "JPEG", exif=exif((274, 3, 1, 6))),
    "BMP": lambda path: Image.fromarray(GREY).save(path, "BMP"),
    "white TIFF": lambda path: write_tiff(path, DEEP[..., 0], photometric="miniswhite"),
    "LZW planes": lambda path: write_tiff(
        path, DEEP, photometric="rgb", planarconfig="separate", compression="lzw"
    ),
    "JPEG tiles": lambda path: write_tiff(path, COLOUR, tile=(16, 16), compression="jpeg"),
    "float TIFF": lambda path: write_tiff(path, GREY / np.float32(255)),
    "fax TIFF": lambda path: Image.fromarray(GREY > 200).save(path, "TIFF", compression="group4"),
    "palette TIFF": lambda path: Image.fromarray(COLOUR).convert("P").save(path, "TIFF"),
    "DICOM": lambda path: write_dicom(path, GREY, PatientID="1", PixelSpacing=[0.2, 0.2]),
    **{name: functools.partial(write_dicom, **FORMS[name]) for name in ("palette", "modality LUT", "signed")},
    **{
        syntax.keyword: functools.partial(write_compressed, syntax=syntax, pixels=DEEP, bits=12)
        for syntax in CODECS
    },
}


def mutated(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        # Headers lie at either end.
        at = rng.choice([rng.randrange(40), rng.randrange(700), -rng.randrange(200), rng.randrange(10**4)])
        content[at % len(content)] = rng.choice([0, 1, 255, rng.randrange(256)])
    return content[: rng.randrange(len(content))] if rng.random() < 0.1 else content


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("form", WRITERS)
def test_a_damaged_file_gives_pixels_or_a_message(form, tmp_path):
    WRITERS[form](path := tmp_path / "eye")
    whole, rng = path.read_bytes(), random.Random(form)
    for _ in range(ROUNDS):
        path.write_bytes(mutated(whole, rng))
        for read, kind in ((read_image, np.uint8), (read_mask, bool)):
            try:
                pixels = read(path)
            except McsdrError as error:
                assert str(path) in str(error)
            else:
                assert pixels.ndim == 2 and pixels.dtype == kind
