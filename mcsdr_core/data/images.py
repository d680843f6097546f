"""The one reader of images."""

from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.data import decoding
from mcsdr_core.data.details import Details
from mcsdr_core.data.names import is_dicom
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import sha256

# A failed scan is flat but for sensor noise or a caption: this share of it lies within so many grey levels.
_BLANK_SHARE, _BLANK_LEVELS = 0.98, 6


def read_image(path: Path) -> np.ndarray:
    """Grey pixels [height, width] as uint8, upright."""
    return read_scan(path)[0]


def read_scan(path: Path) -> tuple[np.ndarray, Details]:
    """The pixels, and what a DICOM header says about them."""
    if any("\ud800" <= letter <= "\udfff" for letter in path.name):
        raise McsdrError(f"{str(path)!a} has a name that is not UTF-8; rename it")
    try:
        from_scanner = is_dicom(path)
    except OSError as error:
        raise McsdrError(f"{path} can't be read: {error.strerror}") from None
    if from_scanner:
        from mcsdr_core.data import dicom  # A quarter of a second, which most sets needn't pay.

        grey, details = dicom.read(path)
    else:
        grey, details = _grey(path), Details()
    smoothed = Image.fromarray(grey).reduce(max(1, min(grey.shape) // 64))
    counts = np.convolve(smoothed.histogram(), np.ones(_BLANK_LEVELS))
    if counts.max() >= _BLANK_SHARE * smoothed.width * smoothed.height:
        raise McsdrError(f"{path} is blank: nearly every pixel is about {np.median(grey):.0f}")
    return grey, details


def pixel_digest(pixels: np.ndarray) -> str:
    """An image's identity, whatever file holds it."""
    return sha256(str(pixels.shape).encode() + pixels.tobytes())


def write_grey(path: Path, pixels: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, "PNG", compress_level=3)


def resize(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    if pixels.shape == (height, width):
        return pixels
    return np.array(Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR))


def _grey(path: Path) -> np.ndarray:
    image = decoding.open_upright(path)
    if image.mode == "F" or image.mode.startswith("I"):
        pixels = np.asarray(image)
        if image.mode == "F" or pixels.min() < 0 or pixels.max() >= 2**16:
            raise McsdrError(f"{path} has pixels of unknown range; save it with 8 or 16 unsigned bits")
        return decoding.to_8_bits(pixels)
    if image.mode == "LAB":
        raise McsdrError(f"{path} is in Lab colour; save it as grey or RGB")
    return np.array(decoding.on_black(image).convert("L"))
