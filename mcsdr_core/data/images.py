"""The one reader of images and masks."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from mcsdr_core.errors import McsdrError

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp")
MAX_PIXELS = 8192 * 8192

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP")
_SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")


def visible(folder: Path) -> list[Path]:
    """A folder's entries in name order, without what operating systems and Excel leave behind."""
    entries = folder.iterdir() if folder.is_dir() else ()
    return sorted(p for p in entries if p.name not in _SYSTEM_FILES and p.name[0] not in ".~")


def is_image(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.is_dir()


def read_image(path: Path) -> np.ndarray:
    """Grey pixels [height, width] as uint8, upright."""
    image = _open(path)
    if image.mode.startswith("I;16"):
        pixels = np.asarray(image)
        # 10-, 12- and 14-bit scans are stored in 16-bit files, and would otherwise come out black.
        bits = next(bits for bits in (8, 10, 12, 14, 16) if pixels.max() < 2**bits)
        grey = (pixels * (255 / (2**bits - 1))).round().astype(np.uint8)
    elif image.mode in ("I", "F"):
        raise McsdrError(f"{path} has 32-bit pixels, whose range is unknown; save it with 8 or 16 bits")
    else:
        grey = np.array(_on_black(image).convert("L"))
    if grey.min() == grey.max():
        raise McsdrError(f"{path} is blank: every pixel is {grey.min()}")
    return grey


def read_mask(path: Path, shape: tuple[int, ...] | None = None) -> np.ndarray:
    """A lesion's pixels [height, width] as bool: any one value or colour on black."""
    image = _open(path)
    if shape is not None and (image.height, image.width) != shape:
        raise McsdrError(f"{path} is {image.width}×{image.height}, but should be {shape[1]}×{shape[0]}")
    if image.mode in ("P", "PA", "LA", "RGB", "RGBA", "CMYK") or image.has_transparency_data:
        colours = np.asarray(_on_black(image).convert("RGB"), np.uint32)
        levels, labels = colours.max(axis=2), colours @ np.array([1 << 16, 1 << 8, 1], np.uint32)
        if not levels.any():
            levels = labels = _drawn_in_black(image)
    else:
        levels = labels = np.asarray(image)
    lossy = path.suffix.lower() in (".jpg", ".jpeg")
    if not lossy and ((labels != 0) & (labels != labels.max())).any():
        _refuse_several_labels(path, labels, levels)
    return levels > levels.max() / 2


def write_mask(path: Path, mask: np.ndarray) -> None:
    write_grey(path, mask.astype(np.uint8) * 255)


def write_grey(path: Path, pixels: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, "PNG", compress_level=3)


def resize(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    if pixels.shape == (height, width):
        return pixels
    return np.array(Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR))


def _open(path: Path) -> Image.Image:
    if any("\ud800" <= letter <= "\udfff" for letter in path.name):
        raise McsdrError(f"{str(path)!a} has a name that is not UTF-8; rename it")
    too_large = McsdrError(f"{path} has more than {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            # A camera's JPEG may carry a preview as a second frame (MPO).
            if getattr(image, "n_frames", 1) > 1 and image.format != "MPO":
                raise McsdrError(f"{path} holds several frames; save one image to a file")
            deep_colour = image.mode in ("RGB", "RGBA", "LA") and any(
                ";16" in str(tile.args) for tile in image.tile
            )
            # Pillow keeps only the high byte of 16-bit colour: of a 12-bit scan, next to nothing.
            if deep_colour and 0 < np.asarray(image.convert("L")).max() < 64:
                raise McsdrError(f"{path} is 16-bit colour that uses few of its bits; save it as grey")
            return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise McsdrError(f"{path} is not a PNG, JPEG, TIFF or BMP image") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise McsdrError(f"{path} can't be read: {error}") from None


def _on_black(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))


def _drawn_in_black(image: Image.Image) -> np.ndarray:
    """Black strokes on a clear layer. A layer that is opaque all over is an empty mask."""
    alpha = np.asarray(image.convert("RGBA").getchannel("A"))
    return alpha - alpha.min()


def _refuse_several_labels(path: Path, values: np.ndarray, levels: np.ndarray) -> None:
    """Soft edges are thin ramps. A value that fills a 3×3 block is a label of its own."""
    centre = values[1:-1, 1:-1]
    flat = np.ones(centre.shape, bool)
    for row, column in np.ndindex(3, 3):
        flat &= values[row : row + centre.shape[0], column : column + centre.shape[1]] == centre
    labels = np.setdiff1d(np.append(centre[flat], values.flat[levels.argmax()]), [0])
    if len(labels) > 1:
        names = ", ".join(str(label) if values is levels else f"#{label:06x}" for label in labels[:6])
        raise McsdrError(f"{path} has several labels ({names}); a mask is one lesion on black")
