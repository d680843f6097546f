"""What the readers of images and of masks share: Pillow's formats, the limits, and bit depths."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from mcsdr_core.errors import McsdrError

MAX_PIXELS = 8192 * 8192

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP")

# We refuse at a lower size, with a message. A filter set inside the reader would not be thread-safe.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.|pydicom\.|openpyxl\.")


def check_extent(path: Path, pixels: int, frames: int) -> None:
    """From the header alone, before any memory is spent."""
    if pixels > MAX_PIXELS:
        raise _too_large(path)
    if frames > 1:
        raise McsdrError(f"{path} holds several frames; save one image to a file")


def open_upright(path: Path) -> Image.Image:
    try:
        with Image.open(path, formats=_FORMATS) as image:
            # A camera's JPEG may carry a preview as a second frame (MPO).
            several = getattr(image, "is_animated", False) and image.format != "MPO"
            check_extent(path, image.width * image.height, 1 + several)
            deep_colour = image.mode in ("RGB", "RGBA", "LA") and any(
                ";16" in str(tile.args) for tile in image.tile
            )
            # Pillow keeps only the high byte of 16-bit colour: of a 12-bit scan, next to nothing.
            if deep_colour and 0 < np.asarray(image.convert("L")).max() < 64:
                raise McsdrError(f"{path} is 16-bit colour that uses few of its bits; save it as grey")
            return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise _too_large(path) from None
    except UnidentifiedImageError:
        raise McsdrError(f"{path} is not a PNG, JPEG, TIFF, BMP or DICOM image") from None
    except Exception as error:  # Pillow meets a damaged file with errors of every kind.
        if isinstance(error, McsdrError):
            raise
        raise McsdrError(f"{path} can't be read: {error}") from None


def on_black(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))


def to_8_bits(pixels: np.ndarray, bits: int | None = None) -> np.ndarray:
    """With no depth given, the least that fits: a 12-bit scan in a 16-bit file would else come out black."""
    if bits is None:
        if pixels.max() > 255 and not ((pixels % 257).any() and (pixels % 256).any()):
            return (pixels >> 8).astype(np.uint8)  # Eight bits that were widened, however dark.
        bits = next(bits for bits in (8, 10, 12, 14, 16) if pixels.max() < 2**bits)
    return (pixels * np.float32(255 / (2**bits - 1))).round().clip(0, 255).astype(np.uint8)


def _too_large(path: Path) -> McsdrError:
    return McsdrError(f"{path} has more than {MAX_PIXELS:,} pixels")
