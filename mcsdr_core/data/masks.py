"""The one reader of masks: any one value or colour on black."""

import io
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from mcsdr_core.data import formats
from mcsdr_core.data.formats.raster import on_black, without_alpha
from mcsdr_core.data.names import format_of
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import Folder

# Values up to this are class numbers. More values than this come from JPEG or from resizing.
_FEW = 16
# As shares of the lesion's level: the ripple within one label, and the distance between two.
_RIPPLE, _APART = 0.06, 0.25
# Fewer numbers than this, each on one patch, may as well be classes as lesions.
_SURELY_LESIONS = 5
# Of `_touching`: below the first, the edges are hard; above the second, the values are no separate lesions.
_HARD, _SEPARATE = 0.1, 0.5


def read_mask(path: Path, shape: tuple[int, ...] | None = None, *, numbered: bool = False) -> np.ndarray:
    """A lesion's pixels [height, width] as bool. `numbered` says that its set gives each lesion a number."""
    raster = formats.read(path)
    colours = _colours(raster.pixels)
    levels = np.maximum.reduce(colours)
    if shape is not None and levels.shape != shape:
        raise McsdrError(
            f"{path} is {levels.shape[1]}×{levels.shape[0]}, but should be {shape[1]}×{shape[0]}"
        )
    top = levels.max()
    if not np.inf > top >= levels.min() >= 0:
        raise McsdrError(f"{path} has negative or undefined values; a mask is one lesion on black")
    if 0 < top < 2 * _FEW and format_of(path) == "JPEG":
        raise McsdrError(f"{path} is too faint to tell from JPEG's noise; save it as PNG")
    if raster.zero_is_light and (levels > top / 2).mean() > 0.5:
        raise McsdrError(f"{path} shows its zeros as white, as ImageJ's inverting LUT does; save it without")
    fractions = levels.dtype.kind == "f" and top <= 1
    if fractions and 0 < top <= 0.5:
        raise McsdrError(f"{path} holds probabilities that peak at {top:g}; threshold them first")
    drawn, brightest = levels > 0, colours[:, *np.unravel_index(levels.argmax(), levels.shape)]
    if not any((drawn & (channel != value)).any() for channel, value in zip(colours, brightest, strict=True)):
        return drawn
    touching = _touching(packed := _packed(colours))
    if _are_lesions(numbers := _patch_numbers(packed, touching)):
        return drawn
    marked = colours[:, drawn]
    values = marked[:, np.unique(packed[drawn], return_index=True)[1]].T
    mask, shaded = levels > (0.5 if fractions else top / 2), len(values) > _FEW
    if shaded and fractions:
        return mask
    # With hardly a soft edge, what the threshold would drop is other labels, however small their patches.
    hard = touching < _HARD and np.count_nonzero(mask) < 0.9 * marked.shape[1]
    other = values[values.max(1).argmin()] if hard else _second_label(colours, marked, values, brightest)
    if not (hard or fractions) and (shaded or other is None) and _is_faint_map(levels, mask):
        raise McsdrError(
            f"{path} looks like probabilities that peak at {top:g}, or like numbered lesions that mostly "
            "touch; threshold it first"
        )
    if other is None:
        return mask
    if numbered and len(numbers):
        return drawn
    names = ", ".join(sorted(map(_name, (brightest, other))))
    raise McsdrError(f"{path} has several labels ({names}); a mask is one lesion on black")


def numbers_its_lesions(path: Path) -> bool:
    """Whether a mask shows beyond doubt that its values count lesions, and not classes."""
    with suppress(McsdrError):
        packed = _packed(_colours(formats.read(path).pixels))
        return _are_lesions(_patch_numbers(packed, _touching(packed)))
    return False


def encode_mask(mask: np.ndarray) -> bytes:
    """A PNG of 0 and 255."""
    buffer = io.BytesIO()
    Image.fromarray(mask.astype(np.uint8) * 255).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def write_mask(path: Path, mask: np.ndarray) -> None:
    Folder(path).write(encode_mask(mask))


def _colours(image: Image.Image | np.ndarray) -> np.ndarray:
    """[channel, height, width], with zero for the background."""
    if isinstance(image, np.ndarray):
        colours = np.moveaxis(without_alpha(image), 2, 0)
        if colours.any():
            return colours[:1] if (colours == colours[0]).all() else colours
        return (image[..., -1] - image[..., -1].min())[None]  # Black strokes on a clear layer.
    if (
        image.mode not in ("P", "PA", "LA", "RGB", "RGBA", "CMYK", "YCbCr")
        and not image.has_transparency_data
    ):
        return np.asarray(image.convert("L") if image.mode == "1" else image)[None]
    colours = np.stack([np.asarray(band) for band in on_black(image).convert("RGB").split()])
    if colours.any():
        return colours[:1] if (colours == colours[0]).all() else colours
    # Black on black: strokes on a clear layer, or classes whose palette was never filled in.
    hidden = np.asarray(image.convert("RGBA").getchannel("A") if image.has_transparency_data else image)
    return (hidden - hidden.min())[None] if hidden.ndim == 2 else colours


def _packed(colours: np.ndarray) -> np.ndarray:
    """One number for each colour."""
    if len(colours) == 1:
        return colours[0]
    wide, shift = (np.uint32, 8) if colours.itemsize == 1 else (np.uint64, 16)
    return (colours[0].astype(wide) << shift | colours[1].astype(wide)) << shift | colours[2].astype(wide)


def _touching(values: np.ndarray) -> float:
    """The length of the borders between values, over that of their border with the background."""
    borders, outer = (
        np.count_nonzero(own[1:] != own[:-1]) + np.count_nonzero(own[:, 1:] != own[:, :-1])
        for own in (values, values > 0)
    )
    return int(borders - outer) / max(int(outer), 1)


def _patch_numbers(packed: np.ndarray, touching: float) -> np.ndarray:
    """The values, if each marks a patch of its own. A class recurs, and the values of a soft edge touch."""
    if touching > _SEPARATE:
        return np.empty(0)
    drawn = packed > 0
    values, which = np.unique(packed[drawn], return_inverse=True)
    patches = np.unique(
        ndimage.label(drawn, np.ones((3, 3)))[0][drawn].astype(np.int64) * len(values) + which
    )
    # A vessel may cut a lesion in two.
    return values if len(patches) <= 1.25 * len(values) and not (values % 1).any() else np.empty(0)


def _are_lesions(numbers: np.ndarray) -> bool:
    """They are too many for classes, or are counted up."""
    return len(numbers) > _FEW or (len(numbers) >= _SURELY_LESIONS and numbers[-1] <= 2 * len(numbers))


def _is_faint_map(levels: np.ndarray, mask: np.ndarray) -> bool:
    """A lesion in a dark colour has a plateau, or is a speck that is visible and has steep sides on black."""
    top = float(levels.max())
    peak = top / (2**8 if top < 2**8 else 2**16)
    if peak >= 0.5 or np.median(levels[mask]) >= 0.8 * top:
        return False
    steep = ndimage.morphological_gradient(levels, 2).max() >= top / 2
    return not (peak >= 0.25 and steep and np.count_nonzero(levels) < levels.size / 2)


def _second_label(
    colours: np.ndarray, drawn: np.ndarray, values: np.ndarray, brightest: np.ndarray
) -> np.ndarray | None:
    """A colour that is no soft edge of the brightest. Edges are ramps; a label is flat."""
    others = values[(values != brightest).any(1)]
    top = float(brightest.max())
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
    flat = colours[:, (spread <= ripple).all(0) & (colours > apart / 2).any(0)].T.astype(float)
    if not len(flat):
        return None
    # JPEG overshoots at edges, so its brightest pixel may be far from the label's own colour.
    label = flat[flat.max(1).argmax()] if len(colours) > 1 and apart else brightest
    distance = np.abs(flat - label).max(1)
    return flat[distance.argmax()] if distance.max() > apart else None


def _name(colour: np.ndarray) -> str:
    return f"{colour[0]:g}" if len(colour) == 1 else "#" + "".join(f"{int(part):02x}" for part in colour)
