"""Arrays and Pillow's images, read as a file of the same pixels would be."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.data.formats.pillow import orientation_of
from mcsdr_core.data.formats.raster import Raster, check_extent, upright
from mcsdr_core.errors import McsdrError


@dataclass(frozen=True)
class InMemory:
    name: str
    """In messages, where a file has its path."""
    picture: np.ndarray | Image.Image

    def __str__(self) -> str:
        return self.name


def read(image: InMemory) -> Raster:
    if isinstance(picture := image.picture, np.ndarray):
        return _of_array(image.name, picture)
    check_extent(image.name, picture.width * picture.height, 1)
    try:
        picture.load()  # This turns a TIFF upright, and drops its orientation.
        picture = upright(picture, orientation_of(picture))
        if picture.mode.startswith(("I", "F")):
            return _of_array(image.name, np.asarray(picture))
        return Raster(picture.convert("RGBA" if picture.has_transparency_data else "RGB"))
    except (OSError, ValueError, SyntaxError, AssertionError) as error:
        raise McsdrError(f"{image} can't be read: {str(error) or 'its file is closed'}") from None


def file_of(picture: Image.Image) -> Path | None:
    """Its file, if it still shows just that. Pillow drops a declared depth, and deep colour's low byte."""
    with suppress(Exception):  # It has no file, or that is gone or damaged.
        name = picture.filename  # type: ignore[attr-defined]
        with Image.open(name, formats=("PNG", "TIFF")) as fresh:
            if np.array_equal(np.asarray(fresh), np.asarray(picture)) and fresh == picture:
                return Path(name)
    return None


def _of_array(name: str, samples: np.ndarray) -> Raster:
    if samples.dtype.kind not in "ui":
        raise McsdrError(
            f"{name} has pixels of {samples.dtype}, whose range is unknown; give uint8 or uint16, "
            "as skimage.util.img_as_ubyte does for a range of 0 to 1"
        )
    if samples.ndim < 2 or samples.shape[2:] not in ((), (1,), (3,), (4,)) or not samples.size:
        raise McsdrError(
            f"{name} has the shape {samples.shape}; give [height, width], "
            "or [height, width, channel] with RGB or RGBA"
        )
    check_extent(name, samples.shape[0] * samples.shape[1], 1)
    samples = np.atleast_3d(samples)
    several = samples.shape[2] > 1
    if samples.dtype == np.uint8:
        return Raster(Image.fromarray(samples if several else samples[..., 0]))
    # A signed or narrow type would overflow in the arithmetic of depths.
    fits = samples.min() >= 0 and samples.max() < 2**16
    return Raster(samples.astype(np.uint16) if fits else samples, high_byte=several)
