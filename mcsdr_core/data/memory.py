"""What earlier runs settled about images and patients. Images go by the hash of their pixels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from mcsdr_core.data import duplicates
from mcsdr_core.records import Record

SplitName = Literal["training", "validation", "holdout", "retired"]
"""A retired image was to be scored, until it turned out to be linked to one that models learn from."""
SPLITS: tuple[SplitName, ...] = ("training", "validation", "holdout")
"""By how much a model learns from them."""


class Seen(Record):
    """Enough of an image for its copies and its patient to follow it when it is gone."""

    split: SplitName = Field(alias="side")
    patients: tuple[str, ...]
    """Every identifier that its patient has had."""
    fingerprint: bytes


class Subject(Record):
    """Some patients and images, as an exclusion or an auditor names them."""

    patients: tuple[str, ...] = ()
    images: tuple[str, ...] = ()
    fingerprints: tuple[bytes, ...] = ()
    """Of images that no run may have seen."""

    def __bool__(self) -> bool:
        return bool(self.patients or self.images)

    def __or__(self, other: "Subject") -> "Subject":
        return Subject(**{key: (*mine, *getattr(other, key)) for key, mine in self})

    def among(self, known: Mapping[str, Seen]) -> set[str]:
        """The images with their copies, and all of the patients' images under any of their identifiers."""
        images, fingerprints = list(known), [seen.fingerprint for seen in known.values()]

        def with_copies(chosen: Iterable[str], *others: bytes) -> set[str]:
            own = [known[image].fingerprint for image in chosen if image in known]
            return {*chosen, *(images[at] for _, at in duplicates.copies([*own, *others], fingerprints))}

        patients, theirs = set(self.patients), set[str]()
        while new := {image for image in images if patients.intersection(known[image].patients)} - theirs:
            theirs |= with_copies(new)
            patients.update(patient for image in theirs for patient in known[image].patients)
        return theirs | with_copies(self.images, *self.fingerprints)


@dataclass(frozen=True)
class Memory:
    seen: Mapping[str, Seen] = field(default_factory=dict)
    excluded: Subject = field(default_factory=Subject)
    pseudonym: Callable[[str], str] = str
    """From a patient's identifier to the one by which they are remembered."""
