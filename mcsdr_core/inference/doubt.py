"""Why a person should look at a prediction first: the members disagree, or the image is unfamiliar."""

import itertools
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from PIL import Image

from mcsdr_core.config.recipe import Term
from mcsdr_core.grouping import grouped
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.records import Record

_SIDES = (256, 128, 64, 16, 4)
TRAITS = (
    "dark level",
    "brightness",
    "bright level",
    "noise or sharpness",
    "fine contrast",
    "middle contrast",
    "shading",
    "shape",
)

# In standard deviations. Fewer would flag many ordinary eyes, as there are eight traits and heavy tails.
_UNFAMILIAR = 4.0
# A few disputed specks in a clear eye are no disagreement: this share of the image counts as agreed.
_SPECKS = 0.002
_USUAL_QUANTILE = 0.95
_UNSURE = 0.5


class Familiar(Record):
    """What the training images looked like. It holds averages, and nothing of any one image."""

    mean: tuple[float, ...]
    spread: tuple[float, ...]
    limit: float
    disagreement: float | None = None
    """The members' usual most, on validation images."""

    @classmethod
    def of(cls, images: Iterable[np.ndarray]) -> "Familiar":
        measured = np.array([traits(pixels) for pixels in images])
        mean, spread = measured.mean(0), measured.std(0).clip(min=0.03)
        limit = max(_UNFAMILIAR, np.quantile((np.abs(measured - mean) / spread).max(1), 0.99))
        return cls(mean=tuple(mean.round(6)), spread=tuple(spread.round(6)), limit=round(float(limit), 6))

    def used_to(self, disagreements: Sequence[float]) -> "Familiar":
        usual = float(np.quantile(disagreements, _USUAL_QUANTILE)) if disagreements else None
        return self.replace(disagreement=usual)

    def doubts(self, pixels: np.ndarray, disagreement: float, probabilities: Sequence[float]) -> list[str]:
        distances = np.abs(traits(pixels) - self.mean) / self.spread
        signs = {
            f"unlike the training images in its {TRAITS[distances.argmax()]}": distances.max() > self.limit,
            f"the members dispute {disagreement:.0%} of the marked area": (
                self.disagreement is not None and disagreement > self.disagreement
            ),
            "no grade is more likely than not": max(probabilities) < _UNSURE,
        }
        return [sign for sign, shown in signs.items() if shown]


def traits(pixels: np.ndarray) -> np.ndarray:
    """Grey levels, the contrast at four scales, and the aspect. Bundles store their mean and spread."""
    pyramid = [Image.fromarray(pixels).resize((_SIDES[0],) * 2, Image.Resampling.BOX).convert("F")]
    pyramid += [pyramid[0].reduce(_SIDES[0] // side) for side in _SIDES[1:]]
    contrasts = [
        np.log(
            0.1 + np.std(np.asarray(fine) - np.asarray(coarse.resize(fine.size, Image.Resampling.NEAREST)))
        )
        for fine, coarse in itertools.pairwise(pyramid)
    ]
    levels = np.quantile(np.asarray(pyramid[1]), [0.05, 0.5, 0.95]) / 255
    return np.array([*levels, *contrasts, np.log(pixels.shape[1] / pixels.shape[0])])


def disagreement(ensemble: Ensemble, votes_of: Callable[[Term], np.ndarray]) -> float:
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
