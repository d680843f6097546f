"""Proposes images with close 64-bit codes without comparing every pair: locality-sensitive hashing."""

import numpy as np
from scipy import sparse

_TABLES = 24
_WINDOW = 4
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_CHUNK = 1 << 16


def candidates(codes: np.ndarray, wanted: np.ndarray, distance: int) -> sparse.csr_array:
    """Symmetric votes between images, from their [image, code] that differ in at most `distance` bits.

    A code of zero is none. Only pairs that may lead to a wanted image are sure to be looked at.
    """
    owners = np.repeat(np.arange(len(codes), dtype=np.int32), np.count_nonzero(codes, axis=1))
    codes = codes[codes != 0]
    sought = codes[wanted[owners]]
    # Keys grow with the number of codes, so that a code meets no more strangers in a larger set.
    bits = len(codes).bit_length()
    rng, votes = np.random.default_rng(0), sparse.csr_array((len(wanted),) * 2, dtype=np.float32)
    for _ in range(_TABLES if len(sought) else 0):
        mask = np.packbits(rng.permutation(64) < bits + 3).view("<u8")
        rows = _sharing(codes, sought, mask) if len(sought) < len(codes) else np.arange(len(codes))
        # With the row in a key's lowest bits, one plain sort fills the buckets.
        entries = np.sort(_keys(codes[rows], mask, 63 - bits) << bits | rows)
        first, second, sizes = _neighbours(entries >> bits)
        first, second = (entries[at] & ((1 << bits) - 1) for at in (first, second))
        close = np.bitwise_count(codes[first] ^ codes[second]) <= distance
        # What many images share, such as a caption, says little.
        weights = np.minimum(1, _WINDOW / sizes[close], dtype=np.float32)
        votes += sparse.coo_array((weights, (owners[first[close]], owners[second[close]])), votes.shape)
    return votes + votes.T


def _keys(codes: np.ndarray, mask: np.ndarray, bits: int) -> np.ndarray:
    return ((codes & mask) * _MIXER >> (64 - bits)).view(np.int64)


def _sharing(codes: np.ndarray, sought: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The rows that may share a bucket with a sought code. For a few, that is much quicker than sorting."""
    bits = min(len(sought).bit_length() + 8, 26)
    taken = np.zeros(1 << bits, bool)
    taken[_keys(sought, mask, bits)] = True
    chunks = np.split(codes, range(_CHUNK, len(codes), _CHUNK))
    return np.flatnonzero(np.concatenate([taken.take(_keys(chunk, mask, bits)) for chunk in chunks]))


def _neighbours(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pairs of places in sorted keys that share a bucket, and its size. A crowded one gives only a chain."""
    at = np.flatnonzero(keys[:-1] == keys[1:])
    starts = np.flatnonzero(np.diff(at, prepend=-2) > 1)
    links = np.diff(starts, append=len(at))
    sizes, ends = np.repeat(links + 1, links), np.repeat(at[starts] + links, links)
    small = np.flatnonzero(sizes <= 2 * _WINDOW)
    pairs = [(at, at + 1, sizes)]
    for gap in range(2, 2 * _WINDOW):
        small = small[at[small] + gap <= ends[small]]
        pairs.append((at[small], at[small] + gap, sizes[small]))
    first, second, sizes = map(np.concatenate, zip(*pairs, strict=True))
    return first, second, sizes
