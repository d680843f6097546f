"""The one reader of masks: any one value or colour on black."""

import io
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from mcsdr_core.data import decoding
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import Folder

# Values up to this are class numbers. More values than this come from JPEG or from resizing.
_FEW = 16
# As shares of the lesion's level: the ripple within one label, and the distance between two.
_RIPPLE, _APART = 0.06, 0.25


def read_mask(path: Path, shape: tuple[int, ...] | None = None) -> np.ndarray:
    """A lesion's pixels [height, width] as bool."""
    image = decoding.open_upright(path)
    if shape is not None and (image.height, image.width) != shape:
        raise McsdrError(f"{path} is {image.width}×{image.height}, but should be {shape[1]}×{shape[0]}")
    colours = _colours(image)
    levels = np.maximum.reduce(colours)
    top = levels.max()
    if not top >= levels.min() >= 0:
        raise McsdrError(f"{path} has negative or undefined values; a mask is one lesion on black")
    if 0 < top < 2 * _FEW and "jfif" in image.info:
        raise McsdrError(f"{path} is too faint to tell from JPEG's noise; save it as PNG")
    drawn, brightest = levels > 0, colours[:, *np.unravel_index(levels.argmax(), levels.shape)]
    varied = any(
        (drawn & (channel != value)).any() for channel, value in zip(colours, brightest, strict=True)
    )
    if varied and (other := _second_label(colours, levels, brightest)) is not None:
        names = ", ".join(sorted(map(_name, (brightest, other))))
        raise McsdrError(f"{path} has several labels ({names}); a mask is one lesion on black")
    mask = levels > top / 2 if varied else drawn
    if _shows_zero_as_light(image) and mask.mean() > 0.5:
        raise McsdrError(f"{path} shows its zeros as white, as ImageJ's inverting LUT does; save it without")
    return mask


def encode_mask(mask: np.ndarray) -> bytes:
    """A PNG of 0 and 255."""
    buffer = io.BytesIO()
    Image.fromarray(mask.astype(np.uint8) * 255).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def write_mask(path: Path, mask: np.ndarray) -> None:
    Folder(path).write(encode_mask(mask))


def _colours(image: Image.Image) -> np.ndarray:
    """[channel, height, width], with zero for the background."""
    if image.mode not in ("P", "PA", "LA", "RGB", "RGBA", "CMYK") and not image.has_transparency_data:
        return np.asarray(image.convert("L") if image.mode == "1" else image)[None]
    colours = np.stack([np.asarray(band) for band in decoding.on_black(image).convert("RGB").split()])
    if colours.any():
        return colours[:1] if (colours == colours[0]).all() else colours
    # Black on black: strokes on a clear layer, or classes whose palette was never filled in.
    hidden = np.asarray(image.convert("RGBA").getchannel("A") if image.has_transparency_data else image)
    return (hidden - hidden.min())[None] if hidden.ndim == 2 else colours


def _shows_zero_as_light(image: Image.Image) -> bool:
    return any((image.getpalette() or ())[:3]) or image.info.get(decoding.WHITE_IS_ZERO, False)


def _second_label(colours: np.ndarray, levels: np.ndarray, brightest: np.ndarray) -> np.ndarray | None:
    """A colour that is no soft edge of the brightest. Edges are ramps; a label is flat."""
    drawn = colours[:, levels > 0]
    packed = np.array([1 << 16, 1 << 8, 1]) @ drawn if len(drawn) == 3 else drawn[0]
    values = drawn[:, np.unique(packed, return_index=True)[1]].T
    others = values[(values != brightest).any(1)]
    top = float(levels.max())
    # However thin and soft a line is, its hue is its own.
    foreign = drawn[brightest < top / 4].max(0, initial=0) > top * 0.6
    if foreign.sum() > _FEW:
        return drawn[:, foreign][:, 0]
    if len(values) <= _FEW:
        numbered = top <= _FEW and colours.dtype.kind != "f"
        if len(values) == 2 or numbered or others.max() == top:
            return others[others.max(1).argmax()]
        side, ripple, apart = 3, 0.0, 0.0
    else:
        side, ripple, apart = 5, _RIPPLE * top, _APART * top
    window = (1, side, side)
    spread = ndimage.maximum_filter(colours, window) - ndimage.minimum_filter(colours, window)
    flat = colours[:, (spread <= ripple).all(0) & (levels > apart / 2)].T.astype(float)
    if not len(flat):
        return None
    # JPEG overshoots at edges, so its brightest pixel may be far from the label's own colour.
    label = flat[flat.max(1).argmax()] if len(colours) > 1 and apart else brightest
    distance = np.abs(flat - label).max(1)
    return flat[distance.argmax()] if distance.max() > apart else None


def _name(colour: np.ndarray) -> str:
    return f"{colour[0]:g}" if len(colour) == 1 else "#" + "".join(f"{int(part):02x}" for part in colour)
