"""The one reader of images. Pixels are uint8 [height, width], or [height, width, channel] with several."""

import functools
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.config.task import Task
from mcsdr_core.data import depths, formats
from mcsdr_core.data.details import Details
from mcsdr_core.data.formats import in_memory
from mcsdr_core.data.formats.in_memory import InMemory
from mcsdr_core.data.formats.raster import Raster, on_black, without_alpha
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import sha256

# A failed scan is flat but for sensor noise or a caption: this share of it lies within so many grey levels.
_BLANK_SHARE, _BLANK_LEVELS = 0.98, 6


def read_image(path: Path, *, colour: bool = False, bit_depth: int | None = None) -> np.ndarray:
    """Upright pixels: grey [height, width], or red, green and blue [height, width, 3]."""
    return read_scan([path], Task(channels="colour" if colour else "grey", bit_depth=bit_depth))[0]


def read_scan(files: Sequence[Path | InMemory], task: Task) -> tuple[np.ndarray, Details]:
    """An image's pixels from its one file or its slabs' files, and what DICOM headers say about them."""
    rasters = [_decode(path) for path in files]
    own = max((_depth(raster) for raster in rasters if _is_undeclared(raster)), default=8)
    bits = max(own, task.bit_depth or 8)
    if _is_undeclared(rasters[0]) and bits - own >= depths.GAP:
        raise McsdrError(
            f"{files[0]} uses at most {own} bits, where the other scans have {bits}, and would be nearly "
            "black; if it is no failed scan, save it with 8 bits"
        )
    planes = [_in_8_bits(*pair, bits, task.channels == "colour") for pair in zip(files, rasters, strict=True)]
    headers = [raster.details for raster in rasters]
    for path, plane, header in zip(files, planes, headers, strict=True):
        if plane.shape != planes[0].shape:
            sizes = [f"{own.shape[1]}×{own.shape[0]}" for own in (plane, planes[0])]
            raise McsdrError(f"{path} is {sizes[0]}, but its other slab {files[0]} is {sizes[1]}")
        if differing := header.contradictions(headers[0]):
            raise McsdrError(f"{path} has another {differing[0]} than its other slab {files[0]}")
    pixels = np.dstack(planes) if planes[1:] else planes[0]
    _refuse_blank(files[0], grey(pixels, task))  # A later slab, such as the avascular one, may well be dark.
    return pixels, functools.reduce(Details.filled_from, headers)


def with_bit_depth(task: Task, scans: Iterable[Sequence[Path]]) -> Task:
    """With one depth for all these scans, so that a dim one stays dim. A depth that it has is only raised."""

    def found(files: Sequence[Path]) -> int:
        with suppress(McsdrError):  # It is reported when it is read.
            return max((_depth(_decode(path)) for path in files if formats.is_deep(path)), default=0)
        return 0

    deep = [min(bits, 16) for bits in map(found, scans) if bits]
    return task.replace(bit_depth=max(depths.common(deep), task.bit_depth or 8)) if deep else task


def grey(pixels: np.ndarray, task: Task) -> np.ndarray:
    """What stands for an image where one channel must do: its luminance, or its first slab."""
    if pixels.ndim == 2:
        return pixels
    return pixels[..., 0] if task.slabs else np.array(Image.fromarray(pixels).convert("L"))


def planes_of(pixels: np.ndarray) -> np.ndarray:
    """[channel, height, width]."""
    return np.moveaxis(np.atleast_3d(pixels), -1, 0)


def _decode(path: Path | InMemory) -> Raster:
    if any("\ud800" <= letter <= "\udfff" for letter in path.name):
        raise McsdrError(f"{str(path)!a} has a name that is not UTF-8; rename it")
    raster = in_memory.read(path) if isinstance(path, InMemory) else formats.read(path)
    if isinstance(samples := raster.pixels, Image.Image):
        return raster
    if samples.dtype.kind not in "ui" or samples.min() < 0 or (not raster.bits and samples.max() >= 2**16):
        raise McsdrError(f"{path} has pixels of unknown range; save it with 8 or 16 unsigned bits")
    return replace(raster, pixels=without_alpha(samples))


def _is_undeclared(raster: Raster) -> bool:
    return isinstance(raster.pixels, np.ndarray) and not raster.bits


def _depth(raster: Raster) -> int:
    """Zero for one that has come to 8 bits already, as through a palette."""
    return raster.bits or depths.needed(raster.pixels) if isinstance(raster.pixels, np.ndarray) else 0


def _in_8_bits(path: Path | InMemory, raster: Raster, bits: int, colour: bool) -> np.ndarray:
    if isinstance(image := raster.pixels, np.ndarray):
        bits = raster.bits or bits
        levels = (
            (image >> 8).astype(np.uint8)
            if raster.high_byte and bits == 16
            else depths.to_8_bits(image, bits)
        )
        image = Image.fromarray(levels if levels.shape[2] > 1 else levels[..., 0])
    image, mode = on_black(image), "RGB" if colour else "L"
    pixels = np.array(image if image.mode == mode else image.convert(mode))
    if colour and (pixels == pixels[..., :1]).all():
        raise McsdrError(f"{path} is grey, but `channels` is colour")
    return pixels


def _refuse_blank(path: Path | InMemory, plane: np.ndarray) -> None:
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
