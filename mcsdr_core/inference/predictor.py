"""A whole model, loaded from its bundle."""

import functools
from pathlib import Path

import numpy as np

from mcsdr_core.inference.doubt import disagreement
from mcsdr_core.inference.networks import TrainedGrader, TrainedMember
from mcsdr_core.inference.verdicts import Verdict, judge
from mcsdr_core.registry import bundle as bundles


class Predictor:
    def __init__(self, model: Path) -> None:
        self.bundle = bundles.read(model)
        ensemble = self.bundle.ensemble
        self._grader = TrainedGrader(self.bundle.grader, model / bundles.GRADER_FILE)
        self._members = {
            name: TrainedMember(
                member, model / bundles.member_file(name), ensemble.image_size, ensemble.fusion
            )
            for name, member in self.bundle.members.items()
        }

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        """Masks [lesion, height, width] and the verdict on grey uint8 pixels [height, width]."""
        votes_of = functools.cache(lambda term: self._members[term.member].vote(pixels, term))
        masks = self.bundle.ensemble.fuse(votes_of, pixels.shape)
        dispute = disagreement(self.bundle.ensemble, votes_of)
        return masks, judge(self.bundle, pixels, masks, self._grader.probabilities(pixels), dispute)
