"""From the patients and images that a user names to what a registry knows them by."""

import functools
import operator
from collections.abc import Sequence
from pathlib import Path

from mcsdr_core.bundle.model import describe
from mcsdr_core.data import duplicates, labels, slabs, tables
from mcsdr_core.data.details import patient_key
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.data.memory import Subject
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import file_sha256
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import locate


def identify(registry: Registry, patients: Sequence[str], images: Sequence[str]) -> tuple[Subject, list[str]]:
    """Also says which of them no run has seen."""
    if not patients and not images:
        raise McsdrError("Name a patient or an image.")
    named = {f"the patient {patient!r}": _patient(registry, patient) for patient in patients}
    named |= {f"the image {image}": _image(registry, image) for image in images}
    seen = registry.seen()
    strangers = [name for name, subject in named.items() if subject.among(seen).isdisjoint(seen)]
    return functools.reduce(operator.or_, named.values()), strangers


def listed(table: str) -> list[str]:
    with locate(table).local() as path:
        return [row[labels.PATIENT] for row in tables.read(path, labels.PATIENT) if row[labels.PATIENT]]


def _patient(registry: Registry, patient: str) -> Subject:
    if not (key := patient_key(patient)):
        raise McsdrError(f"{patient!r} stands for an unknown patient; name their images instead.")
    return Subject(patients=(registry.pseudonyms.patient(key),))


def _image(registry: Registry, image: str) -> Subject:
    """A file by its pixels; and one that is gone by the name under which some version knew it."""
    if locate(image).is_file():
        with locate(image).local() as path:
            pixels, content = read_image(path), file_sha256(path)
        whole = _with_slab(registry, Path(image), content)
        return Subject(
            images=tuple(whole) or (hash_image(pixels),), fingerprints=(duplicates.fingerprint(pixels),)
        )
    name = registry.pseudonyms.name(name_key(image.rpartition("/")[2]))
    lineages = map(registry.lineage, registry.state().versions)
    if not (named := {use.image_hash for lineage in lineages for use in lineage.images if use.name == name}):
        raise McsdrError(f"{image} is no file, and no version has seen an image of that name.")
    if not named <= Subject(images=(min(named),)).among(registry.seen()):
        raise McsdrError(f"Different images have been named {image}; give the file itself.")
    return Subject(images=tuple(sorted(named)))


def _with_slab(registry: Registry, file: Path, content: str) -> list[str]:
    """The images of which this file is a slab. Only a first slab can also be recognised by its looks."""
    tasks = {version: describe(registry.model(version)).task for version in registry.state().versions}
    lineages = (registry.lineage(version) for version, task in tasks.items() if task.slabs)
    found = sorted({use.image_hash for own in lineages for use in own.images if content in use.file.split()})
    for task in tasks.values():
        if not found and (placed := slabs.place(file, task.slabs)) and placed[0] != task.slabs[0]:
            raise McsdrError(
                f"No version has seen {file}. Give its {task.slabs[0]} slab, by which images are known."
            )
    return found
