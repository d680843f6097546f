"""TIFF, through tifffile."""

import itertools
import math
from pathlib import Path

import numpy as np
from PIL import Image
from tifffile import EXTRASAMPLE, PHOTOMETRIC, TiffFile, TiffPage

from mcsdr_core.data import depths
from mcsdr_core.data.formats.raster import Raster, check_extent, upright
from mcsdr_core.errors import McsdrError

_MODES = {
    PHOTOMETRIC.MINISWHITE: "L",
    PHOTOMETRIC.MINISBLACK: "L",
    PHOTOMETRIC.PALETTE: "P",
    PHOTOMETRIC.RGB: "RGB",
    PHOTOMETRIC.YCBCR: "RGB",
    PHOTOMETRIC.SEPARATED: "CMYK",
}
_MOST_PAGES, _MOST_SAMPLES = 32, 5


def is_deep(path: Path) -> bool:
    with TiffFile(path) as file:
        return _picture(path, file).bitspersample > 8


def read(path: Path) -> Raster:
    with TiffFile(path) as file:
        page = _picture(path, file)
        orientation, highest = page.tags.valueof("Orientation"), page.tags.valueof("MaxSampleValue", 0)
        if page.photometric == PHOTOMETRIC.YCBCR:
            return Raster(_through_pillow(path))
        # Planes or not, as [height, width, sample].
        samples = np.moveaxis(page.asarray(squeeze=False, maxworkers=1)[:, 0], 0, 2)
        samples = samples.reshape(page.imagelength, page.imagewidth, -1)
        colours = page.colormap
    mode, bits = _MODES[PHOTOMETRIC(page.photometric)], page.bitspersample
    extra = page.extrasamples[0] if page.extrasamples else EXTRASAMPLE.UNASSALPHA
    if mode == "L" and extra == EXTRASAMPLE.UNSPECIFIED and (samples != samples[..., :1]).any():
        raise McsdrError(f"{path} holds several grey channels; save one image to a file")
    # Associated alpha has been applied already.
    samples = samples[..., : len(mode) + (extra == EXTRASAMPLE.UNASSALPHA and mode in ("L", "RGB"))]
    declared = bits if bits < 16 else _holding(int(np.max(highest)), samples)
    if mode == "P":
        if colours is None:
            raise ValueError("its palette is missing")
        return _with_palette(upright(samples, orientation), colours)
    zero_is_light = page.photometric == PHOTOMETRIC.MINISWHITE
    if zero_is_light:
        if samples.dtype.kind not in "ub" or bits > 16:
            raise McsdrError(f"{path} counts down from white, over an unknown range; save black as zero")
        # Black is the highest value here, so that even a dim scan shows its depth.
        own = declared or depths.needed(samples[..., 0])
        samples = samples.astype(np.uint16)
        samples[..., 0] = 2**own - 1 - samples[..., 0].clip(max=2**own - 1)
        declared = declared or (own if own < 16 else None)
    if mode == "CMYK" and bits == 16:
        samples, bits = samples >> 8, 8
    if bits > 8 or samples.dtype.kind == "i":
        return Raster(upright(samples, orientation), declared, zero_is_light, high_byte=mode == "RGB")
    samples = samples.astype(np.uint8) if bits == 8 else depths.to_8_bits(samples, bits)
    image = Image.frombytes(
        mode + "A" * (samples.shape[2] - len(mode)), samples.shape[1::-1], samples.tobytes()
    )
    return Raster(upright(image, orientation), zero_is_light=zero_is_light)


def _picture(path: Path, file: TiffFile) -> TiffPage:
    """Thumbnails, a pyramid's lower levels and transparency masks are no frames."""
    pages = [page.aspage() for page in itertools.islice(file.pages, _MOST_PAGES)]
    if not pages:
        raise ValueError("it is cut short, or holds no image")
    page, *others = [page for page in pages if not (page.is_reduced or page.is_mask)] or pages[:1]
    # ImageJ lists only the first frame of a large stack.
    frames = max(1 + len(others), page.imagedepth, (file.imagej_metadata or {}).get("images", 1))
    tile = page.tilewidth * page.tilelength * page.tiledepth
    check_extent(path, max(page.imagewidth * page.imagelength, tile), frames)
    if page.samplesperpixel > _MOST_SAMPLES:
        raise McsdrError(f"{path} holds {page.samplesperpixel} channels; save it as grey or RGB")
    if page.photometric not in _MODES:
        kind = getattr(page.photometric, "name", "an unknown kind of")
        raise McsdrError(f"{path} is in {kind} colour; save it as grey or RGB")
    # Tifffile would fill in what is missing with black.
    ends = [at + size for at, size in zip(page.dataoffsets, page.databytecounts, strict=False) if at and size]
    if len(ends) < math.prod(page.chunked) or max(ends) > file.filehandle.size:
        raise ValueError("part of its pixels is missing")
    return page


def _through_pillow(path: Path) -> Image.Image:
    """Pillow knows every layout of YCbCr."""
    # Given a path, Pillow maps a plain TIFF into memory, and scrambles it if it is also to be turned.
    with path.open("rb") as file, Image.open(file, formats=["TIFF"]) as image:
        image.load()
        return image


def _with_palette(indices: np.ndarray, colours: np.ndarray) -> Raster:
    """Some writers leave the colours at 8 bits."""
    palette = (colours.T >> 8 if colours.max() > 255 else colours.T).astype(np.uint8)
    if len(palette) > 256:
        return Raster(Image.fromarray(palette[indices[..., 0]]), zero_is_light=bool(palette[0].any()))
    image = Image.fromarray(indices[..., 0].astype(np.uint8))
    image.putpalette(palette.tobytes())
    return Raster(image, zero_is_light=bool(palette[0].any()))


def _holding(highest: int, samples: np.ndarray) -> int | None:
    """MaxSampleValue declares a depth if it is all ones. Else it is a statistic."""
    return highest.bit_length() if not highest & (highest + 1) and 255 < highest >= samples.max() else None
