"""PNG, JPEG and BMP, through Pillow."""

import re
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, PngImagePlugin, UnidentifiedImageError

from mcsdr_core.data.formats.raster import Raster, check_extent, too_large, upright
from mcsdr_core.errors import McsdrError

# An editor's history or a colour profile may exceed Pillow's 1 MiB. Its limit for all text together stays.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def is_deep(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(25)
    return header[12:16] == b"IHDR" and header[24:] == bytes([16])


def read(path: Path) -> Raster:
    try:
        with path.open("rb") as file, Image.open(file, formats=("PNG", "JPEG", "BMP")) as image:
            # A camera's preview (MPO) is no frame.
            frames = getattr(image, "n_frames", 1) if image.format == "PNG" else 1
            check_extent(path, image.width * image.height, frames)
            deep = image.format == "PNG" and ";16" in str(image.tile)
            image.load()
            orientation = orientation_of(image)
    except Image.DecompressionBombError:
        raise too_large(path) from None
    except UnidentifiedImageError:
        raise ValueError("its header is damaged, or is of a rare kind such as 12-bit JPEG") from None
    except ValueError as error:
        if "MAX_TEXT" not in str(error):
            raise
        raise McsdrError(f"{path} has over {PngImagePlugin.MAX_TEXT_MEMORY >> 20} MiB of metadata") from None
    if not deep:
        return Raster(upright(image, orientation), zero_is_light=any((image.getpalette() or ())[:3]))
    content = path.read_bytes()
    if image.mode == "I;16":
        samples = np.asarray(image)[..., None]
    else:
        import imagecodecs  # Of 16-bit colour, Pillow keeps only the high byte.

        samples = imagecodecs.png_decode(content)
    return Raster(upright(samples, orientation), _declared(content, samples), high_byte=samples.shape[2] > 1)


def orientation_of(image: Image.Image) -> object:
    with suppress(Exception):  # Like a viewer, we show the picture whatever its EXIF holds.
        return image.getexif().get(ExifTags.Base.Orientation)
    return None


def _declared(content: bytes, samples: np.ndarray) -> int | None:
    """With sBIT, PNG has the samples scaled up to 16 bits. Some writers leave them as they are."""
    if not (found := re.search(rb"\0\0\0[\x01-\x04]sBIT([\x01-\x10])", content.partition(b"IDAT")[0])):
        return None
    bits, colours = found[1][0], samples[..., : 3 if samples.shape[2] > 2 else 1]
    high = colours >> (16 - bits)
    shifted = (colours == high << (16 - bits)).all()
    stretched = np.abs(colours - high * np.float32((2**16 - 1) / (2**bits - 1))).max() <= 1
    return 16 if shifted or stretched or colours.max() >= 2**bits else bits
