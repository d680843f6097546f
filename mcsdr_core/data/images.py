"""The one reader of images. Pixels are uint8 [height, width], or [height, width, channel] with several."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.config.task import Task
from mcsdr_core.data import decoding
from mcsdr_core.data.details import Details
from mcsdr_core.data.names import is_dicom
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import sha256

# A failed scan is flat but for sensor noise or a caption: this share of it lies within so many grey levels.
_BLANK_SHARE, _BLANK_LEVELS = 0.98, 6


def read_image(path: Path, *, colour: bool = False) -> np.ndarray:
    """Upright pixels: grey [height, width], or red, green and blue [height, width, 3]."""
    return read_scan([path], Task(channels="colour" if colour else "grey"))[0]


def read_scan(files: Sequence[Path], task: Task) -> tuple[np.ndarray, Details]:
    """An image's pixels from its one file or its slabs' files, and what DICOM headers say about them."""
    planes, headers = zip(*(_decode(path, task.channels == "colour") for path in files), strict=True)
    for path, plane, header in zip(files, planes, headers, strict=True):
        if plane.shape != planes[0].shape:
            sizes = [f"{own.shape[1]}×{own.shape[0]}" for own in (plane, planes[0])]
            raise McsdrError(f"{path} is {sizes[0]}, but its other slab {files[0]} is {sizes[1]}")
        if differing := header.contradictions(headers[0]):
            raise McsdrError(f"{path} has another {differing[0]} than its other slab {files[0]}")
    pixels = np.dstack(planes) if planes[1:] else planes[0]
    _refuse_blank(files[0], grey(pixels, task))  # A later slab, such as the avascular one, may well be dark.
    return pixels, functools.reduce(Details.filled_from, headers)


def grey(pixels: np.ndarray, task: Task) -> np.ndarray:
    """What stands for an image where one channel must do: its luminance, or its first slab."""
    if pixels.ndim == 2:
        return pixels
    return pixels[..., 0] if task.slabs else np.array(Image.fromarray(pixels).convert("L"))


def planes_of(pixels: np.ndarray) -> np.ndarray:
    """[channel, height, width]."""
    return np.moveaxis(np.atleast_3d(pixels), -1, 0)


def _decode(path: Path, colour: bool) -> tuple[np.ndarray, Details]:
    if any("\ud800" <= letter <= "\udfff" for letter in path.name):
        raise McsdrError(f"{str(path)!a} has a name that is not UTF-8; rename it")
    try:
        from_scanner = is_dicom(path)
    except OSError as error:
        raise McsdrError(f"{path} can't be read: {error.strerror}") from None
    if from_scanner:
        from mcsdr_core.data import dicom  # A quarter of a second, which most sets needn't pay.

        pixels, details = dicom.read(path)
        image = Image.fromarray(pixels)
    else:
        image, details = _in_8_bits(path), Details()
    pixels = np.array(image.convert("RGB" if colour else "L"))
    if colour and (pixels == pixels[..., :1]).all():
        raise McsdrError(f"{path} is grey, but `channels` is colour")
    return pixels, details


def _refuse_blank(path: Path, plane: np.ndarray) -> None:
    smoothed = Image.fromarray(plane).reduce(max(1, min(plane.shape) // 64))
    counts = np.convolve(smoothed.histogram(), np.ones(_BLANK_LEVELS))
    if counts.max() >= _BLANK_SHARE * smoothed.width * smoothed.height:
        raise McsdrError(f"{path} is blank: nearly every pixel is about {np.median(plane):.0f}")


def hash_image(pixels: np.ndarray) -> str:
    """An image's identity, whatever file holds it."""
    return sha256(str(pixels.shape).encode() + pixels.tobytes())


def write_grey(path: Path, pixels: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, "PNG", compress_level=3)


def resize(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    if pixels.shape[:2] == (height, width):
        return pixels
    if pixels.ndim == 3:
        return np.dstack([resize(plane, height, width) for plane in planes_of(pixels)])
    return np.array(Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR))


def _in_8_bits(path: Path) -> Image.Image:
    image = decoding.open_upright(path)
    if image.mode == "F" or image.mode.startswith("I"):
        pixels = np.asarray(image)
        if image.mode == "F" or pixels.min() < 0 or pixels.max() >= 2**16:
            raise McsdrError(f"{path} has pixels of unknown range; save it with 8 or 16 unsigned bits")
        return Image.fromarray(decoding.to_8_bits(pixels))
    if image.mode == "LAB":
        raise McsdrError(f"{path} is in Lab colour; save it as grey or RGB")
    return decoding.on_black(image)
