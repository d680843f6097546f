"""Finds copies of one image: re-encoded, resized, flipped, turned, cropped, or with other grey levels."""

import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import DisjointSet

from mcsdr_core.data.duplicates import hashing, landmarks, pattern
from mcsdr_core.grouping import grouped

# Among IDRiD's 597 images, copies score 0.82 or more, two photographs of one eye 0.63 or less, and
# different eyes 0.36 or less.
SAME_PATTERN = 0.7
# Between today's fingerprint and an earlier release's, which may be of misread grey levels.
SAME_STORED_PATTERN = 0.5
# Crops score 0.87 or more, and the repeated scans of one eye in IDRiD and ROSSA 0.85 or less.
SAME_DETAIL = 0.86

_FINGERPRINT = np.dtype([("pattern", pattern.PATTERN), ("landmarks", landmarks.LANDMARKS)])
_MEMBERS = 4


def fingerprint(pixels: np.ndarray) -> bytes:
    """Registries store it. Those of earlier releases hold only the pattern, with which it starts."""
    return pattern.describe(pixels).tobytes() + landmarks.describe(pixels).tobytes()


def copies(these: Sequence[bytes], those: Sequence[bytes] | None = None) -> list[tuple[int, int]]:
    """Index pairs of fingerprints of one image: all between two lists, or enough to connect those in one."""
    if not these or (those is not None and not those):
        return []
    group_of = _groups(set(these), those or ())
    members = grouped((group_of[own], at) for at, own in enumerate(those or these) if own in group_of)
    if those is None:
        return [pair for group in members.values() for pair in itertools.pairwise(group)]
    return [(at, to) for at, own in enumerate(these) for to in members.get(group_of.get(own, -1), ())]


def connect(tags: Sequence[Iterable[Hashable]], pairs: Iterable[tuple[int, int]] = ()) -> list[int]:
    """A group number for each item. Items that share a tag, or form a pair, are in one group."""
    first: dict[Hashable, int] = {}
    links = [*pairs, *((item, first.setdefault(tag, item)) for item, own in enumerate(tags) for tag in own)]
    rows, columns = np.array(links, int).reshape(-1, 2).T
    graph = sparse.coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(tags),) * 2)
    return sparse.csgraph.connected_components(graph, directed=False)[1].tolist()


def _groups(these: set[bytes], those: Iterable[bytes]) -> dict[bytes, int]:
    """A number that each of these shares with its copies. A featureless image has none."""
    # Sorted, so that the images' order changes nothing.
    distinct = sorted(
        own for own in these.union(those) if not own.startswith(bytes(pattern.PATTERN.itemsize))
    )
    # Padded with zeros, a stored pattern is a fingerprint with no landmarks.
    records = np.array(distinct, f"S{_FINGERPRINT.itemsize}").view(_FINGERPRINT)
    patterns, marks = records["pattern"], records["landmarks"]
    wanted, groups = np.array([own in these for own in distinct], bool), DisjointSet(range(len(distinct)))

    def whole(one: int, other: int) -> bool:
        enough = SAME_PATTERN if len(distinct[one]) == len(distinct[other]) else SAME_STORED_PATTERN
        return pattern.similarity(patterns[one], patterns[other]) >= enough

    def cropped(one: int, other: int) -> bool:
        return landmarks.similarity(marks[one], marks[other]) >= SAME_DETAIL

    _join(groups, wanted, hashing.candidates(pattern.codes(patterns), wanted, distance=16), whole)
    # A few members stand for each group, or a much copied image would crowd out its own crops.
    codes = marks["codes"]
    for group in grouped((groups[at], at) for at in np.flatnonzero(codes[:, 0]).tolist()).values():
        codes[group[_MEMBERS:]] = 0
    _join(groups, wanted, hashing.candidates(codes, wanted, distance=10), cropped)
    return {own: groups[at] for at, own in enumerate(distinct)}


def _join(
    groups: DisjointSet, wanted: np.ndarray, votes: sparse.csr_array, same: Callable[[int, int], bool]
) -> None:
    """Tries each wanted image's candidates, likeliest first, until a few fail. Its copies become wanted."""
    queue = np.flatnonzero(wanted).tolist()
    # A search for a few images can afford to be thorough.
    patience = 3 + 300 // max(1, len(queue))
    for one in queue:
        row, failures = slice(*votes.indptr[one : one + 2]), 0
        for other in votes.indices[row][np.argsort(-votes.data[row], kind="stable")].tolist():
            if groups.connected(one, other):
                continue
            if same(one, other):
                groups.merge(one, other)
                queue += [] if wanted[other] else [other]
                wanted[other] = True
            elif (failures := failures + 1) == patience:
                break
