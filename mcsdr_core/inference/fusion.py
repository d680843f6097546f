"""From the terms' votes to masks (Eq. 2–4), and how far the members disagree. It needs no torch."""

from collections.abc import Callable

import numpy as np

from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.config.recipe import Term
from mcsdr_core.data.images import resize
from mcsdr_core.grouping import grouped

Votes = Callable[[Term], np.ndarray]
"""Gives a term's uint8 [member's lesions, H, W] for one image."""

# A few disputed specks in a clear eye are no disagreement: this share of the image counts as agreed.
_SPECKS = 0.002


def fuse(ensemble: Ensemble, votes_of: Votes, shape: tuple[int, ...]) -> np.ndarray:
    """Masks [lesion, *shape] as bool."""
    return masks_of(fused_maps(ensemble, votes_of, shape))


def masks_of(maps: np.ndarray) -> np.ndarray:
    return maps > 127


def fused_maps(ensemble: Ensemble, votes_of: Votes, shape: tuple[int, ...]) -> np.ndarray:
    """uint8 [lesion, *shape]: probability × 255, or in a union 0 and 255."""
    ballots: dict[str, list[np.ndarray]] = {lesion: [] for lesion in ensemble.lesions}
    for term in ensemble.terms:
        for lesion, votes in zip(ensemble.member_lesions[term.member], votes_of(term), strict=True):
            ballots[lesion].append(votes)
    joined = (
        votes.max(0) if ensemble.fusion == "union" else votes.mean(0, np.float32).round().astype(np.uint8)
        for votes in map(np.stack, ballots.values())
    )
    return np.stack([resize(votes, *shape) for votes in joined])


def disagreement(ensemble: Ensemble, votes_of: Votes) -> float:
    """Of the pixels that some member marks, the share that another member doesn't."""
    opinions: list[tuple[str, np.ndarray]] = []
    for member, terms in grouped((term.member, term) for term in ensemble.terms).items():
        marks = np.stack([votes_of(term)[:, ::2, ::2] for term in terms]).mean(0, np.float32) > 127
        opinions += zip(ensemble.member_lesions[member], marks, strict=True)
    marked = agreed = 0
    for maps in grouped(opinions).values():
        marked += int(np.logical_or.reduce(maps).sum())
        agreed += int(np.logical_and.reduce(maps).sum())
    return (marked - agreed) / (marked + _SPECKS * opinions[0][1].size)
