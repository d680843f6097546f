"""From the terms' votes to masks (Eq. 2–4). It needs no torch."""

from collections.abc import Callable

import numpy as np

from mcsdr_core.config.recipe import Fusion, Term
from mcsdr_core.data.images import resize
from mcsdr_core.records import Record


class Ensemble(Record):
    lesions: tuple[str, ...]
    image_size: int
    fusion: Fusion
    terms: tuple[Term, ...]
    member_lesions: dict[str, tuple[str, ...]]

    def fuse(self, votes_of: Callable[[Term], np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
        """Masks [lesion, *shape] as bool. `votes_of` gives a term's uint8 [member's lesions, H, W]."""
        ballots: dict[str, list[np.ndarray]] = {lesion: [] for lesion in self.lesions}
        for term in self.terms:
            for lesion, votes in zip(self.member_lesions[term.member], votes_of(term), strict=True):
                ballots[lesion].append(votes)
        return np.stack([resize(self._combine(np.stack(votes)), *shape) > 127 for votes in ballots.values()])

    def _combine(self, votes: np.ndarray) -> np.ndarray:
        if self.fusion == "union":
            return votes.max(0)
        return votes.mean(0, dtype=np.float32).round().astype(np.uint8)
