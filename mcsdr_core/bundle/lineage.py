"""What a model came from. It holds no image, and names and patients only as keyed hashes."""

import hmac
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from mcsdr_core.models.licences import Weights
from mcsdr_core.records import Record

SCORING_ONLY = ("holdout scoring", "prediction")
"""The uses that leave no trace in a model."""
NOT_LOOKED_FOR = "not looked for"
"""In place of a mask's hash."""


@dataclass(frozen=True)
class Pseudonyms:
    """Hashes under a registry's key. Without it, a bundle's can't be matched to guessed identifiers."""

    key: bytes

    def patient(self, patient_key: str) -> str:
        return self._of("patient", patient_key)

    def name(self, name_key: str) -> str:
        return self._of("name", name_key)

    def grade(self, image_hash: str, grade: int) -> str:
        return self._of("grade", f"{image_hash} {grade}")

    @property
    def key_id(self) -> str:
        return self._of("key", "")

    def _of(self, kind: str, text: str) -> str:
        return hmac.new(self.key, f"{kind} {text}".encode(), "sha256").hexdigest()[:32]


class ImageUse(Record):
    """One file of the data set."""

    image_hash: str = Field(alias="pixels")
    file: str
    """With slabs, each one's hash, with spaces between."""
    name: str
    patient: str | None
    split: str = Field(alias="side")
    grade: str | None
    masks: tuple[str | None, ...] | None
    uses: tuple[str, ...]

    @property
    def shaped_model(self) -> bool:
        return not set(self.uses) <= set(SCORING_ONLY)

    def is_among(self, images: Collection[str], patients: Collection[str]) -> bool:
        return self.image_hash in images or self.patient in patients


def count_uses(files: Iterable[ImageUse]) -> Counter[str]:
    """Of images, however many files hold each."""
    return Counter(use for use, _ in sorted({(use, file.image_hash) for file in files for use in file.uses}))


class Step(Record):
    """Hashes by name. An artifact's covers its files, and each set of weights in it is also listed."""

    name: str
    inputs: dict[str, str]
    outputs: dict[str, str]


class Ancestor(Record):
    """A model from whose weights this one descends."""

    model: str
    """Its seal."""
    key_id: str
    images: tuple[ImageUse, ...]
    """Those that shaped it, with hashes under its own registry's key."""


class Lineage(Record):
    run: str
    """KFP's identifier."""
    mcsdr: str
    code: str
    packages: dict[str, str]
    container: str | None
    recipe: dict[str, Any]
    """Resolved, with its seeds. Plain data, so that it reads the same whatever recipes become."""
    pretrained: dict[str, Weights]
    data: dict[str, str]
    """The hash of each manifest."""
    grader_round: int
    key_id: str
    steps: tuple[Step, ...]
    images: tuple[ImageUse, ...]
    ancestors: tuple[Ancestor, ...] = ()
    """The parent first."""

    @property
    def all_images(self) -> list[ImageUse]:
        """Its own, and those whose traces it has inherited."""
        return [*self.images, *(use for ancestor in self.ancestors for use in ancestor.images)]

    @property
    def key_ids(self) -> set[str]:
        """Of its registry, and its ancestors'."""
        return {self.key_id, *(ancestor.key_id for ancestor in self.ancestors)}

    def learnt_from(self, images: Collection[str]) -> bool:
        """Or was tuned on any of them."""
        return any(use.shaped_model and use.image_hash in images for use in self.all_images)
