"""Finds copies of one image, also re-encoded or resized ones."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage, sparse

# Among IDRiD's 597 images, copies score 0.82 or more and all other pairs 0.63 or less.
SAME_IMAGE = 0.7

_GRID = 64
_BLOCK = 1024


def fingerprint(pixels: np.ndarray) -> np.ndarray:
    """Whether each cell of a coarse grid is brighter or darker than its neighbours."""
    cells = np.asarray(Image.fromarray(pixels).resize((_GRID, _GRID), Image.Resampling.BOX), float)
    return np.sign((cells - ndimage.uniform_filter(cells, 3)).round(3)).astype(np.int8).ravel()


def group(fingerprints: Sequence[np.ndarray], digests: Sequence[str]) -> list[int]:
    """A group number for each image; copies share theirs."""
    if not digests:
        return []
    vectors = np.array(fingerprints, np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1)
    # Identical pixels are linked outright, since a featureless image resembles nothing, not even itself.
    first = {digest: index for index, digest in enumerate(digests)}
    pairs = [np.array([(index, first[digest]) for index, digest in enumerate(digests)])]
    for start in range(0, len(vectors), _BLOCK):
        pairs.append(start + np.argwhere(vectors[start : start + _BLOCK] @ vectors[start:].T >= SAME_IMAGE))
    rows, columns = np.concatenate(pairs).T
    links = sparse.coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(vectors),) * 2)
    return sparse.csgraph.connected_components(links, directed=False)[1].tolist()
