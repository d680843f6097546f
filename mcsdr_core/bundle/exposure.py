"""What a model has had of an image, and the record of that in a predictions folder."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Literal, Self

from mcsdr_core.bundle.lineage import ImageUse
from mcsdr_core.data import duplicates
from mcsdr_core.grouping import grouped
from mcsdr_core.records import Record, sha256

Exposure = Literal["training", "validation", "unlabelled"]
"""It learnt from the labels, was tuned on them, or saw the pixels alone."""
EXPOSURES: tuple[Exposure, ...] = ("training", "validation", "unlabelled")
FLATTERING = EXPOSURES[:2]


def strongest(exposures: Iterable[Exposure | None]) -> Exposure | None:
    return min(filter(None, exposures), key=EXPOSURES.index, default=None)


def of_use(use: ImageUse) -> Exposure | None:
    if {"segmentation", "grading"} & set(use.uses):
        return "training"
    if use.split == "validation" and (use.grade or use.masks):  # Of several copies, only one has the use.
        return "validation"
    return "unlabelled" if use.shaped_model else None


def spread(
    images: Sequence[tuple[str, Exposure | None, Iterable[Hashable]]], pairs: Iterable[tuple[int, int]] = ()
) -> dict[str, Exposure]:
    """Each is a hash, an exposure and tags. Those linked by a tag or as a pair all get their strongest."""
    units = duplicates.connect([[image, *tags] for image, _, tags in images], pairs)
    return {
        image: exposure
        for unit in grouped(zip(units, images, strict=True)).values()
        if (exposure := strongest(own for _, own, _ in unit))
        for image, _, _ in unit
    }


class ExposureRecord(Record):
    """The images to which a model was exposed, as tokens that only someone who has the pixels can match.

    They are salted with the model's seal, so they match no other folder's, and no hash in a lineage.
    """

    salt: str
    key_id: str
    """By which its registry is found."""
    by_registry: bool
    """Whether the predicted images were compared with the registry's, to find copies."""
    tokens: dict[Exposure, tuple[str, ...]]

    @classmethod
    def of(cls, exposures: Mapping[str, Exposure], salt: str, key_id: str, by_registry: bool) -> Self:
        tokens = sorted((exposure, _token(salt, image)) for image, exposure in exposures.items())
        lists = {exposure: tuple(own) for exposure, own in grouped(tokens).items()}
        return cls(salt=salt, key_id=key_id, by_registry=by_registry, tokens=lists)

    def among(self, images: Iterable[str]) -> dict[str, Exposure]:
        known = {token: exposure for exposure, own in self.tokens.items() for token in own}
        return {image: found for image in images if (found := known.get(_token(self.salt, image)))}

    def all_within(self, images: Iterable[str]) -> bool:
        """Whether these include every image that would flatter the model."""
        present = {_token(self.salt, image) for image in images}
        return all(present.issuperset(self.tokens.get(exposure, ())) for exposure in FLATTERING)


def _token(salt: str, image_hash: str) -> str:
    return sha256(f"{salt} {image_hash}".encode())[:16]
