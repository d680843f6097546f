"""An image's landmarks, which recognise cropped copies and say how they line up with the image.

Registries store them, so a change to how they are described needs a new format.
"""

import functools
import itertools

import numpy as np
from PIL import Image
from scipy import ndimage, sparse

_GRID = 96
_AXIS = np.arange(_GRID) - (_GRID - 1) / 2
# A crop looks like the image stretched along one axis or both, so landmarks are also taken from such views.
_ZOOMS = (1, 1.17)
_PER_VIEW = 48
_MARGIN = 18
_SIGMAS = (1.3, 2.1)
_STEPS = 2.5  # Places are stored in this many steps to a cell.

_LATTICE = np.mgrid[-6:6, -6:6].reshape(2, -1).T + 0.5
_AROUND = 2.8 * _LATTICE[np.argsort((_LATTICE**2).sum(axis=1), kind="stable")[:68]].T
_TURNS = np.array(
    [np.diag(signs)[::order] for signs in itertools.product((1, -1), repeat=2) for order in (1, -1)]
)

_COUNT = _PER_VIEW * len(_ZOOMS) ** 2
LANDMARKS = np.dtype(
    [("codes", "<u8", _COUNT), ("places", "i1", (_COUNT, 2)), ("signs", "u1", _GRID**2 // 8)]
)
"""A code of zero is no landmark. The signs are those of the fine detail, by which a match is confirmed."""


def describe(pixels: np.ndarray) -> np.ndarray:
    image = Image.fromarray(pixels)
    image = image.reduce((max(1, image.width // (2 * _GRID)), max(1, image.height // (2 * _GRID))))
    cells = np.asarray(image.convert("F").resize((_GRID, _GRID), Image.Resampling.BILINEAR), float)
    found = np.zeros((), LANDMARKS)
    across = {zoom: [(_blur(sigma, zoom) @ cells.T).T.copy() for sigma in _SIGMAS] for zoom in _ZOOMS}
    for view, zooms in enumerate(itertools.product(_ZOOMS, repeat=2)):
        narrow, wide = (
            _blur(sigma, zooms[0]) @ own for sigma, own in zip(_SIGMAS, across[zooms[1]], strict=True)
        )
        detail = narrow - wide
        # Evening out the contrast keeps rims and captions from taking all the landmarks.
        detail /= np.sqrt(ndimage.uniform_filter(detail**2, 15) + 1e-4)
        places = _blobs(detail)
        own = slice(view * _PER_VIEW, view * _PER_VIEW + len(places))
        found["codes"][own], found["places"][own] = _codes(detail, places), np.rint(places / zooms * _STEPS)
        if not view:
            found["signs"] = np.packbits(detail > 1e-6)
    return found


def similarity(one: np.ndarray, other: np.ndarray) -> float:
    """The correlation of the middles' signs once they are lined up, or zero if they can't be."""
    if not (aligned := _align(one, other)):
        return 0
    turn, scale, shift = aligned
    this, that = (np.unpackbits(own["signs"]).reshape(_GRID, _GRID).astype(float) for own in (one, other))
    inner = slice(_MARGIN, -_MARGIN)
    places = np.meshgrid(*(_AXIS[inner, None] * scale + shift).T, indexing="ij")
    this, that = this[inner, inner], _sample(that, np.einsum("ab,brc->arc", turn, places))
    this, that = this - this.mean(), that - that.mean()
    correlation = abs(np.vdot(this, that)) / max(1, np.linalg.norm(this) * np.linalg.norm(that))
    # A stretched copy was blurred at another scale, which costs it about this much.
    return float(correlation + 0.4 * np.abs(scale - 1).clip(max=0.25).max())


def _align(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray] | None:
    """The flip or turn, and the scale and shift of each axis, on which matching landmarks agree."""
    distances = np.bitwise_count(one["codes"][:, None] ^ other["codes"])
    mine, theirs = np.divmod(np.flatnonzero((distances <= 12) & (one["codes"] != 0)[:, None]), _COUNT)
    best = np.argsort(distances[mine, theirs], kind="stable")[:64]
    here, turned = one["places"][mine[best]] / _STEPS, other["places"][theirs[best]] / _STEPS @ _TURNS
    near = np.maximum(*np.abs(turned - here).T).T < 0.12 * _GRID
    turn = near.sum(axis=1).argmax()
    here, there = here[near[turn]], turned[turn, near[turn]]
    if len(here) < 4:
        return None
    # Each pair of matches proposes a fit, and the one that suits most of the others is refined.
    first, second = np.triu_indices(min(len(here), 14), 1)
    runs, rises = here[first] - here[second], there[first] - there[second]
    scales = np.divide(rises, runs, out=np.ones_like(runs), where=runs != 0).clip(0.75, 1.33)
    errors = (here - here[first, None]) * scales[:, None] + there[first, None] - there
    fits = np.maximum(*np.abs(errors).T).T < 1.5
    here, there = (places[fits[fits.sum(axis=1).argmax()]] for places in (here, there))
    if len(here) < 4 or here.std(axis=0).min() < 2:
        return None
    scale = ((here - here.mean(axis=0)) * there).mean(axis=0) / here.var(axis=0)
    return _TURNS[turn], scale, (there - here * scale).mean(axis=0)


@functools.cache
def _blur(sigma: float, zoom: float) -> sparse.csr_array:
    """A Gaussian that also stretches the rows about the middle.

    It is sparse because a dense product starts BLAS's threads, which stall when images are read in threads.
    """
    weights = np.exp(-0.5 * ((_AXIS[:, None] - _AXIS * zoom) / sigma) ** 2).round(2)
    return sparse.csr_array(weights / weights.sum(axis=1, keepdims=True))


def _blobs(detail: np.ndarray) -> np.ndarray:
    """The strongest peaks of the Hessian's determinant, as rows and columns from the middle."""
    inner = detail[_MARGIN - 2 : 2 - _MARGIN, _MARGIN - 2 : 2 - _MARGIN]
    mixed = (inner[2:, 2:] + inner[:-2, :-2] - inner[2:, :-2] - inner[:-2, 2:]) / 4
    strength = np.diff(inner[:, 1:-1], 2, axis=0) * np.diff(inner[1:-1], 2, axis=1) - mixed**2
    highest = np.maximum.reduce([strength[:-2], strength[1:-1], strength[2:]])
    highest = np.maximum.reduce([highest[:, :-2], highest[:, 1:-1], highest[:, 2:]])
    peaks = np.argwhere(strength[1:-1, 1:-1] >= highest.clip(min=1e-6)) + 1
    peaks = peaks[np.argsort(-strength[*peaks.T], kind="stable")[:_PER_VIEW]]
    # A parabola through a peak and its neighbours places it between the cells.
    before, peak, after = (strength[*(peaks[:, None] + way * np.eye(2, dtype=int)).T].T for way in (-1, 0, 1))
    offsets = (after - before) / (2 * (2 * peak - before - after) + 1e-12)
    return _AXIS[peaks + _MARGIN - 1] + offsets


def _codes(detail: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Which of 64 points around each place have the sign of the four in their middle.

    They are read facing away from the image's middle, so flips and turns leave a code as it is.
    """
    steep = np.abs(places[:, :1]) > np.abs(places[:, 1:])
    around = np.where(steep, _AROUND[::-1, None], _AROUND[:, None]) * np.sign(places).T[..., None]
    values = _sample(detail, places.T[..., None] + around)
    return np.packbits(values[:, 4:] * values[:, :4].sum(axis=1, keepdims=True) > 0).view("<u8")


def _sample(grid: np.ndarray, places: np.ndarray) -> np.ndarray:
    return ndimage.map_coordinates(grid, places - _AXIS[0], order=1, mode="nearest")
