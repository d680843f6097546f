"""What the readers of images and of masks share: Pillow's formats, the limits, and bit depths."""

import warnings
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from mcsdr_core.errors import McsdrError

MAX_PIXELS = 8192 * 8192
WHITE_IS_ZERO = "white is zero"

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
        # Given a path, Pillow maps a plain TIFF into memory, and scrambles it if it is also to be turned.
        with path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            check_extent(path, image.width * image.height, _frames(image))
            deep_colour = image.mode in ("RGB", "RGBA", "LA") and any(
                ";16" in str(tile.args) for tile in image.tile
            )
            # Pillow keeps only the high byte of 16-bit colour: of a 12-bit scan, next to nothing.
            if deep_colour and 0 < np.asarray(image.convert("L")).max() < 64:
                raise McsdrError(f"{path} is 16-bit colour that uses few of its bits; save it as grey")
            upright = ImageOps.exif_transpose(image)
            if image.getexif().get(ExifTags.Base.PhotometricInterpretation) == 0:
                if image.mode.startswith("I;16"):  # Pillow inverts only 8 bits and fewer.
                    upright = Image.fromarray(~np.asarray(upright))
                upright.info[WHITE_IS_ZERO] = True
            return upright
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
        # Hot pixels and a burnt-in caption must not darken the rest.
        top = np.quantile(np.where(pixels < 2**16 - 1, pixels, 0), 0.999)
        bits = next(bits for bits in (8, 10, 12, 14, 16) if top < 2**bits)
    return (pixels * np.float32(255 / (2**bits - 1))).round().clip(0, 255).astype(np.uint8)


def _frames(image: Image.Image) -> int:
    """Up to two. A camera's preview (MPO) and a TIFF's thumbnail are none."""
    if image.format == "MPO" or not getattr(image, "is_animated", False):
        return 1
    if image.format == "TIFF" and image.n_frames == 2:  # type: ignore[attr-defined]
        image.seek(1)
        reduced = image.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1
        image.seek(0)
        return 2 - reduced
    return 2


def _too_large(path: Path) -> McsdrError:
    return McsdrError(f"{path} has more than {MAX_PIXELS:,} pixels")
