"""What earlier runs settled about images and patients. Images go by the hash of their pixels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from mcsdr_core.data import duplicates
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import spelling_key
from mcsdr_core.grouping import grouped
from mcsdr_core.records import Record

SplitName = Literal["training", "validation", "holdout", "retired"]
"""A retired image was to be scored, until it turned out to be linked to one that models learn from."""
SPLITS: tuple[SplitName, ...] = ("training", "validation", "holdout")
"""By how much a model learns from them."""


class Seen(Record):
    """Enough of an image for its copies and its patient to follow it when it is gone."""

    split: SplitName | None = Field(None, alias="side")
    """None while only runs that held nothing out have seen it."""
    retired_from: SplitName | None = None
    patients: tuple[str, ...] = ()
    """Every identifier that its patient has had, less those that a table has corrected."""
    sites: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    """Their hashes, by which it is known if it comes to be decoded to other pixels. Of slabs, the first's."""
    withdrawn: bool = False
    """It has had an excluded patient's identifier, and stays out whatever a later table says."""
    fingerprint: bytes

    @property
    def drawn(self) -> SplitName | None:
        """Its split, were it linked to no other."""
        return self.retired_from if self.split == "retired" else self.split


class Subject(Record):
    """Some patients and images, as an exclusion or an auditor names them."""

    patients: tuple[str, ...] = ()
    site_patients: tuple[tuple[str, str], ...] = ()
    """Each a site and a patient, who is not another site's patient of the same identifier."""
    images: tuple[str, ...] = ()
    fingerprints: tuple[bytes, ...] = ()
    files: tuple[str, ...] = ()
    """These two are of images that no run may have seen."""

    @classmethod
    def patient(cls, pseudonym: str, site: str | None) -> "Subject":
        return cls(site_patients=((spelling_key(site), pseudonym),)) if site else cls(patients=(pseudonym,))

    @classmethod
    def union(cls, subjects: Iterable["Subject"]) -> "Subject":
        own = list(subjects)
        return cls.model_validate(
            {
                key: list(dict.fromkeys(item for one in own for item in getattr(one, key)))
                for key in cls.model_fields
            }
        )

    def __bool__(self) -> bool:
        return bool(self.patients or self.site_patients or self.images)

    def among(self, known: Mapping[str, Seen]) -> set[str]:
        """The images, and the patients' images under any of their identifiers, all with their copies."""
        theirs = (_of_patients(known, wanted, site) for site, wanted in self._by_site().items())
        return _with_copies(known, self).union(*theirs)

    def named_among(self, known: Mapping[str, Seen]) -> set[str]:
        """The images that have one of these very identifiers."""
        scopes = self._by_site().items()
        return {
            image for site, wanted in scopes for image in known if wanted & _identifiers(known[image], site)
        }

    def _by_site(self) -> dict[str, set[tuple[str, str]]]:
        pairs = [*(("", patient) for patient in self.patients), *self.site_patients]
        return {site: set(own) for site, own in grouped((pair[0], pair) for pair in pairs).items()}


@dataclass(frozen=True)
class Memory:
    seen: Mapping[str, Seen] = field(default_factory=dict)
    excluded: Subject = field(default_factory=Subject)
    pseudonym: Callable[[str], str] = str
    """From a patient's identifier to the one by which they are remembered."""

    def left_out(self) -> set[str]:
        withdrawn = Subject(images=tuple(image for image, seen in self.seen.items() if seen.withdrawn))
        return Subject.union([self.excluded, withdrawn]).among(self.seen)

    def with_cases(self, cases: Iterable[Case]) -> dict[str, Seen]:
        """Today's images and the remembered ones, with all that was ever said of them."""
        known = dict(self.seen)
        for case in cases:
            seen, details = known.get(case.image_hash) or Seen(fingerprint=b""), case.details
            known[case.image_hash] = seen.replace(
                patients=_adding(seen.patients, details.patient and self.pseudonym(details.patient)),
                sites=_adding(seen.sites, details.site and spelling_key(details.site)),
                files=_adding(seen.files, case.hashes[case.entry.files[0]]),
                fingerprint=case.fingerprint,
            )
        return known


def _adding(items: Iterable[str], item: str | None) -> list[str]:
    return sorted({*items, item or ""} - {""})


def _identifiers(seen: Seen, site: str) -> set[tuple[str, str]]:
    """To be matched at one site, or at any. An image of no known site may be that one's."""
    return {(at, patient) for at in (site and seen.sites) or [site] for patient in seen.patients}


def _of_patients(known: Mapping[str, Seen], wanted: set[tuple[str, str]], site: str) -> set[str]:
    theirs: set[str] = set()
    while new := {image for image, seen in known.items() if wanted & _identifiers(seen, site)} - theirs:
        theirs |= _with_copies(known, Subject(images=tuple(new)))
        wanted = wanted.union(*(_identifiers(known[image], site) for image in theirs))
    return theirs


def _with_copies(known: Mapping[str, Seen], chosen: Subject) -> set[str]:
    own, images = [known[image] for image in chosen.images if image in known], list(known)
    files = {*chosen.files, *(file for seen in own for file in seen.files)}
    alike = duplicates.copies(
        [*chosen.fingerprints, *(seen.fingerprint for seen in own)],
        [seen.fingerprint for seen in known.values()],
    )
    decoded_otherwise = (image for image, seen in known.items() if not files.isdisjoint(seen.files))
    return {*chosen.images, *(images[at] for _, at in alike), *decoded_otherwise}
