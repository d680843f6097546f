"""From the patients and images that a user names to what a registry knows them by."""

from collections.abc import Sequence
from dataclasses import dataclass

from mcsdr_core.data import duplicates, labels, tables
from mcsdr_core.data.details import patient_key
from mcsdr_core.data.images import pixel_digest, read_image
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import locate


@dataclass(frozen=True)
class Subject:
    patients: set[str]
    images: set[str]
    """The patients' and the named ones, with their copies."""
    strangers: list[str]
    """What no run has seen."""


def identify(registry: Registry, patients: Sequence[str], images: Sequence[str]) -> Subject:
    if not patients and not images:
        raise McsdrError("Name a patient or an image.")
    seen = registry.seen()
    known = {patient for record in seen.values() for patient in record.patients}
    pseudonyms = {patient: _pseudonym(registry, patient) for patient in patients}
    digests = {image: _digests(registry, image) for image in images}
    return Subject(
        patients=set(pseudonyms.values()),
        images=registry.images_of(pseudonyms.values(), set().union(*digests.values())),
        strangers=[
            *(f"the patient {patient!r}" for patient, hashed in pseudonyms.items() if hashed not in known),
            *(f"the image {image}" for image, own in digests.items() if own.isdisjoint(seen)),
        ],
    )


def listed(table: str) -> list[str]:
    with locate(table).local() as path:
        return [row[labels.PATIENT] for row in tables.read(path, labels.PATIENT) if row[labels.PATIENT]]


def _pseudonym(registry: Registry, patient: str) -> str:
    if not (key := patient_key(patient)):
        raise McsdrError(f"{patient!r} stands for an unknown patient; name their images instead.")
    return registry.pseudonyms.patient(key)


def _digests(registry: Registry, image: str) -> set[str]:
    """A file by its pixels; and one that is gone by the name under which some version knew it."""
    if locate(image).is_file():
        with locate(image).local() as path:
            pixels = read_image(path)
        return {pixel_digest(pixels), *registry.copies_of([duplicates.fingerprint(pixels)])}
    name = registry.pseudonyms.name(name_key(image.rpartition("/")[2]))
    lineages = map(registry.lineage, registry.state().versions)
    if not (named := {use.pixels for lineage in lineages for use in lineage.images if use.name == name}):
        raise McsdrError(f"{image} is no file, and no version has seen an image of that name.")
    if not any(named <= registry.images_of((), [digest]) for digest in named):
        raise McsdrError(f"Different images have been named {image}; give the file itself.")
    return named
