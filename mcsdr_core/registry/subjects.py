"""From the patients and images that a user names to what a registry knows them by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core.bundle.model import describe
from mcsdr_core.data import duplicates, labels, slabs, tables
from mcsdr_core.data.details import patient_key, stated
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.data.memory import Seen, Subject
from mcsdr_core.data.names import name_key
from mcsdr_core.data.patients import most_plausible
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import file_sha256
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import locate

Patient = tuple[str, str | None]
"""An identifier, and the site at which it is meant."""


@dataclass(frozen=True)
class Coverage:
    """Some patients and images, with the known images that each name stands for."""

    subject: Subject
    by_name: dict[str, set[str]]
    seen: Mapping[str, Seen]
    sites_matter: bool
    """A site was named, or the registry's models know of several."""

    @property
    def images(self) -> set[str]:
        return set().union(*self.by_name.values())

    @property
    def strangers(self) -> list[str]:
        return [name for name, images in self.by_name.items() if not images]

    def describe(self) -> Iterator[str]:
        splits = Counter(self.seen[image].split or "training" for image in self.images)
        detail = ", ".join(f"{count} {split}" for split, count in sorted(splits.items()))
        yield f"This covers {splits.total()} of {len(self.seen)} known images: {detail or 'none'}."
        if sites := self._sites(self.images):
            yield f"Their sites: {', '.join(sites)}."

    def doubts(self) -> Iterator[str]:
        """Why it may be more than was meant."""
        if len(self.images) > most_plausible(len(self.seen)):
            yield f"{len(self.images)} images are implausibly many. Is an identifier a placeholder?"
        for name, images in self.by_name.items():
            if len(sites := self._sites(images)) > 1:
                yield f"The images of {name} are from the sites {', '.join(sites)}. For one, add --site."
        if self.sites_matter and (unplaced := sum(not self.seen[image].sites for image in self.images)):
            yield f"{unplaced} of them have no recorded site, and may be another site's. A run records sites."

    def _sites(self, images: Iterable[str]) -> list[str]:
        return sorted({site for image in images for site in self.seen[image].sites})


def identify(registry: Registry, patients: Sequence[Patient], images: Sequence[str]) -> Coverage:
    if not patients and not images:
        raise McsdrError("Name a patient or an image.")
    named = {
        f"the patient {patient!r}" + f" at {site}" * bool(site): _patient(registry, patient, site)
        for patient, site in patients
    }
    named |= {f"the image {image}": _image(registry, image) for image in images}
    seen, everyone = registry.seen(), Subject.union(named.values())
    covered = {image: seen[image] for image in everyone.among(seen) & seen.keys()}
    by_name = {name: own.among(covered) & seen.keys() for name, own in named.items()}
    return Coverage(
        everyone, by_name, seen, bool(patients and (everyone.site_patients or _has_sites(registry)))
    )


def listed(table: str, site: str | None) -> list[Patient]:
    """`site` is for the rows that name none."""
    with locate(table).local() as path:
        rows = tables.read(path, labels.PATIENT)
        return [
            (row[labels.PATIENT], stated(row[labels.SITE]) or site) for row in rows if row[labels.PATIENT]
        ]


def _has_sites(registry: Registry) -> bool:
    with suppress(McsdrError):
        scores = (
            describe(registry.model(len(versions))).scores if (versions := registry.state().versions) else {}
        )
        return any(len(own.by.get("site", ())) > 1 for own in scores.values())
    return False


def _patient(registry: Registry, patient: str, site: str | None) -> Subject:
    if not (key := patient_key(patient)):
        raise McsdrError(f"{patient!r} stands for an unknown patient; name their images instead.")
    return Subject.patient(registry.pseudonyms.patient(key), site)


def _image(registry: Registry, image: str) -> Subject:
    """A file by its content or its pixels; one that is gone by the name under which a version knew it."""
    if locate(image).is_file():
        with locate(image).local() as path:
            pixels, content = read_image(path), file_sha256(path)
        images = _with_slab(registry, Path(image), content) or [hash_image(pixels)]
        return Subject(images=tuple(images), fingerprints=(duplicates.fingerprint(pixels),), files=(content,))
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
