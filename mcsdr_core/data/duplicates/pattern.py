"""An image's pattern of local contrast, which recognises whole copies: re-encoded, resized or turned."""

import numpy as np
from PIL import Image
from scipy import ndimage

_GRID = 64

PATTERN = np.dtype((np.uint8, (2, _GRID * _GRID // 8)))

_CELLS = np.arange(_GRID * _GRID).reshape(_GRID, _GRID)
_TURNS = np.array([np.rot90(cells, turn) for cells in (_CELLS, _CELLS.T) for turn in range(4)])
# Cells apart from each other and from the margins, where images have frames and captions.
_SAMPLES = np.array([_TURNS[:, at : at + 32 : 4, at : at + 32 : 4] for at in range(16, 20)]).reshape(-1, 64)


def describe(pixels: np.ndarray) -> np.ndarray:
    """Which cells of a coarse grid are brighter, and which are darker, than their neighbours."""
    cells = np.asarray(Image.fromarray(pixels).resize((_GRID, _GRID), Image.Resampling.BOX), float)
    contrast = (cells - ndimage.uniform_filter(cells, 3)).round(3)
    return np.packbits([contrast > 0, contrast < 0]).reshape(PATTERN.shape)


def codes(patterns: np.ndarray) -> np.ndarray:
    """[image, code]. Flipping, turning or inverting an image only reorders its codes."""
    bits = np.take(patterns, _SAMPLES // 8, axis=2)
    bits &= (128 >> _SAMPLES % 8).astype(np.uint8)
    return np.packbits(bits).view("<u8").reshape(-1, 2 * len(_SAMPLES))


def similarity(one: np.ndarray, other: np.ndarray) -> float:
    """The cosine under the best flip or turn, with or without inverting the grey levels."""
    this, that = (np.subtract(*np.unpackbits(own, axis=1), dtype=np.float32) for own in (one, other))
    products = np.einsum("tc,c->t", this[_TURNS.reshape(8, -1)], that)
    return float(np.abs(products).max() / max(1, np.linalg.norm(this) * np.linalg.norm(that)))
