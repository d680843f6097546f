"""Finds copies of one image, also re-encoded or resized ones."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from PIL import Image
from scipy import ndimage, sparse

# Among IDRiD's 597 images, copies score 0.82 or more and all other pairs 0.63 or less.
SAME_IMAGE = 0.7

_GRID = 64
_BLOCK = 2048


def fingerprint(pixels: np.ndarray) -> bytes:
    """Which cells of a coarse grid are brighter or darker than their neighbours. Registries store it."""
    cells = np.asarray(Image.fromarray(pixels).resize((_GRID, _GRID), Image.Resampling.BOX), float)
    contrast = (cells - ndimage.uniform_filter(cells, 3)).round(3)
    return np.packbits([contrast > 0, contrast < 0]).tobytes()


def copies(these: Sequence[bytes], those: Sequence[bytes] | None = None) -> list[tuple[int, int]]:
    """Index pairs of fingerprints of one image: between two lists, or within one."""
    pairs = []
    for row in range(0, len(these), _BLOCK):
        vectors = _unit_vectors(these[row : row + _BLOCK])
        for column in range(row, len(these), _BLOCK) if those is None else range(0, len(those), _BLOCK):
            others = _unit_vectors((these if those is None else those)[column : column + _BLOCK])
            pairs += (np.argwhere(vectors @ others.T >= SAME_IMAGE) + (row, column)).tolist()  # noqa: RUF005
    return pairs


def connect(tags: Sequence[Iterable[Hashable]], pairs: Iterable[tuple[int, int]] = ()) -> list[int]:
    """A group number for each item. Items that share a tag, or form a pair, are in one group."""
    first: dict[Hashable, int] = {}
    links = [*pairs, *((item, first.setdefault(tag, item)) for item, own in enumerate(tags) for tag in own)]
    rows, columns = np.array(links, int).reshape(-1, 2).T
    graph = sparse.coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(tags),) * 2)
    return sparse.csgraph.connected_components(graph, directed=False)[1].tolist()


def _unit_vectors(fingerprints: Sequence[bytes]) -> np.ndarray:
    bits = np.unpackbits(np.frombuffer(b"".join(fingerprints), np.uint8)).reshape(len(fingerprints), 2, -1)
    vectors = np.subtract(bits[:, 0], bits[:, 1], dtype=np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1)
