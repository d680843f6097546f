"""What the readers of every format share: their result, the limits, orientation and transparency."""

import logging
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image

from mcsdr_core.data.details import Details
from mcsdr_core.errors import McsdrError

MAX_PIXELS = 8192 * 8192

_Pixels = TypeVar("_Pixels", Image.Image, np.ndarray)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# We refuse at a lower size, with a message. A filter set inside the reader would not be thread-safe.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.|pydicom\.")
for _library in ("imagecodecs", "tifffile", "PIL"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Raster:
    """A file's upright picture, with as many bits as the file gives it."""

    pixels: Image.Image | np.ndarray
    """Pillow's image if it has 8 bits or fewer. Else [height, width, grey or RGB, and maybe alpha]."""
    bits: int | None = None
    """Of an array, if the file declares them."""
    zero_is_light: bool = False
    details: Details = field(default_factory=Details)
    high_byte: bool = False
    """Whether 16 bits are cut to 8, as by Pillow, and not rounded. Stored hashes depend on it."""


def check_extent(path: Path | str, pixels: int, frames: int) -> None:
    """From the header alone, before any memory is spent."""
    if pixels > MAX_PIXELS:
        raise too_large(path)
    if frames > 1:
        raise McsdrError(f"{path} holds several frames; save one image to a file")


def too_large(path: Path | str) -> McsdrError:
    return McsdrError(f"{path} has more than {MAX_PIXELS:,} pixels")


def upright(pixels: _Pixels, orientation: object) -> _Pixels:
    if not isinstance(orientation, int) or orientation not in _TURNS:
        return pixels
    if isinstance(pixels, Image.Image):
        return pixels.transpose(_TURNS[orientation])
    pixels = pixels.swapaxes(0, 1) if orientation > 4 else pixels
    return pixels[:: -1 if orientation in (3, 4, 7, 8) else 1, :: -1 if orientation in (2, 3, 6, 7) else 1]


def on_black(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))


def without_alpha(samples: np.ndarray) -> np.ndarray:
    """What `on_black` does, for an array. Alpha's depth is unknown too, so its top counts as opaque."""
    if samples.shape[2] in (1, 3):
        return samples
    shown = samples[..., :-1] * (samples[..., -1:] / np.float32(samples[..., -1].max() or 1))
    return shown if samples.dtype.kind == "f" else shown.round().astype(samples.dtype)
