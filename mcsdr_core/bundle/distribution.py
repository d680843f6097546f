"""What the training images looked like, to tell when a new image is unlike them."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from mcsdr_core.data.images import planes_of
from mcsdr_core.records import Record

_SIDES = (256, 128, 64, 16, 4)
STATISTICS = (
    "dark level",
    "brightness",
    "bright level",
    "noise or sharpness",
    "fine contrast",
    "middle contrast",
    "shading",
    "shape",
)

# In standard deviations. Fewer would flag many ordinary eyes, as there are eight statistics and heavy tails.
_UNUSUAL = 4.0
_USUAL_QUANTILE = 0.95


class TrainingDistribution(Record):
    """It holds averages, and nothing of any one image."""

    mean: tuple[float, ...]
    spread: tuple[float, ...]
    limit: float
    disagreement: float | None = None
    """The members' usual most, on validation images."""

    @classmethod
    def of(cls, images: Iterable[np.ndarray]) -> "TrainingDistribution":
        measured = np.array([image_statistics(pixels) for pixels in images])
        mean, spread = measured.mean(0), measured.std(0).clip(min=0.03)
        limit = max(_UNUSUAL, np.quantile((np.abs(measured - mean) / spread).max(1), 0.99))
        return cls(mean=tuple(mean.round(6)), spread=tuple(spread.round(6)), limit=round(float(limit), 6))

    def used_to(self, disagreements: Sequence[float]) -> "TrainingDistribution":
        usual = float(np.quantile(disagreements, _USUAL_QUANTILE)) if disagreements else None
        return self.replace(disagreement=usual)

    def oddity(self, pixels: np.ndarray, channels: Sequence[str]) -> str | None:
        """The statistic in which an image is furthest from the training images, if that is too far."""
        distances = np.abs(image_statistics(pixels) - self.mean) / self.spread
        channel, statistic = divmod(int(distances.argmax()), len(STATISTICS))
        where = f" ({channels[channel]})" if channels[1:] else ""
        return STATISTICS[statistic] + where if distances.max() > self.limit else None


def image_statistics(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([_of_plane(plane) for plane in planes_of(pixels)])


def _of_plane(pixels: np.ndarray) -> np.ndarray:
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
