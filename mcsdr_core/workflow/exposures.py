"""Which images a model was exposed to: by its lineage, and by its registry's copies and patients."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from mcsdr_core.bundle.exposure import Exposure, ExposureRecord, of_use, spread
from mcsdr_core.bundle.lineage import Lineage
from mcsdr_core.data import duplicates
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import Details, spelling_key
from mcsdr_core.data.memory import Seen
from mcsdr_core.errors import McsdrError
from mcsdr_core.grouping import grouped
from mcsdr_core.registry import directory
from mcsdr_core.registry.references import REGISTRY
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Location, locate


class Exposures:
    """Is told of some images, and then says what the model has had of them."""

    def __init__(self, lineage: Lineage, registry: Registry | None) -> None:
        self._lineage, self._registries = lineage, dict[str, Registry]()
        self._known: dict[str, Seen] = {}
        self._asked: dict[str, Seen] = {}
        for own in filter(None, [*(_listed(ancestor.key_id) for ancestor in lineage.ancestors), registry]):
            with suppress(McsdrError, OSError):  # A damaged registry stops no prediction; the record says so.
                self._known |= {
                    image: _joined(self._known.get(image), seen) for image, seen in own.seen().items()
                }
                self._registries[own.pseudonyms.key_id] = own
        self._sites = grouped((p, seen.sites) for seen in self._known.values() for p in seen.patients)

    @classmethod
    def of_folder(cls, record: ExposureRecord, predictions: Location) -> "Exposures | None":
        """If the registry of the model that made these predictions is beside them, or a known one."""
        roots = [predictions.absolute().parent / REGISTRY]
        with suppress(McsdrError, OSError):
            roots += [locate(own.registry) for _, own in directory.entries(record.key_id)]
        for root in roots:
            with suppress(McsdrError, OSError):
                registry = Registry(root)
                if (event := registry.state().holding(record.salt)) and event.version:
                    return cls(registry.lineage(event.version), registry)
        return None

    @property
    def by_registry(self) -> bool:
        """Whether its registry and those of its ancestors were all there to be asked."""
        return self._registries.keys() >= self._lineage.key_ids

    def add(self, image_hash: str, plane: np.ndarray, details: Details) -> None:
        if self._registries:
            self._asked[image_hash] = self._known.get(image_hash) or self._seen(
                duplicates.fingerprint(plane), details
            )

    def add_cases(self, cases: Iterable[Case]) -> None:
        for case in cases:
            seen = self._seen(case.fingerprint, case.details, [case.hashes[case.entry.files[0]]])
            earlier = self._asked.get(case.image_hash, seen)
            self._asked[case.image_hash] = seen.replace(patients={*seen.patients, *earlier.patients})

    def found(self) -> dict[str, Exposure]:
        """Of those images and of the lineage's."""
        uses, asked, known = self._lineage.all_images, self._asked, self._known
        learnt = {use.image_hash for use in uses if of_use(use) == "training"}
        sought = [at for at, image in enumerate(asked) if image not in learnt]
        prints = [seen.fingerprint for seen in asked.values()]
        copies = duplicates.copies([prints[at] for at in sought], [s.fingerprint for s in known.values()])
        # The registry's patients go before the lineage's, as a later table may have corrected them.
        linked = spread(
            [
                *((i, None, [*s.patients, *s.files]) for own in (asked, known) for i, s in own.items()),
                *(
                    (use.image_hash, of_use(use), [use.file.split()[0], *self._patient(use.patient)])
                    for use in uses
                ),
            ],
            [(sought[one], len(asked) + other) for one, other in copies],
        )
        wanted = {*asked, *(use.image_hash for use in uses)}
        return {image: exposure for image, exposure in linked.items() if image in wanted}

    def record(self, seal: str) -> ExposureRecord:
        return ExposureRecord.of(self.found(), seal, self._lineage.key_id, self.by_registry)

    def inherited(self, seal: str) -> ExposureRecord:
        """For predictions that only its ancestors can have had a part in.

        Their other images are left out where their registries have vouched that none is linked to these.
        """
        lineage = self._lineage
        own = {use.image_hash for use in lineage.images}
        uses = [use for ancestor in lineage.ancestors for use in ancestor.images]
        found = spread(
            [(u.image_hash, of_use(u), ()) for u in uses if u.image_hash in own or not self.by_registry]
        )
        return ExposureRecord.of(found, seal, lineage.key_id, self.by_registry)

    def _patient(self, pseudonym: str | None) -> list[str]:
        return [pseudonym] if pseudonym and not self.by_registry else []

    def _seen(self, fingerprint: bytes, details: Details, files: Sequence[str] = ()) -> Seen:
        def may_be(patient: str, site: str | None) -> bool:
            """Another site's patient of the same identifier is someone else."""
            return any(
                not (site and own) or spelling_key(site) in own for own in self._sites.get(patient, ())
            )

        named = [
            own.pseudonyms.patient(details.patient) for own in self._registries.values() if details.patient
        ]
        patients = tuple(patient for patient in named if may_be(patient, details.site))
        return Seen(fingerprint=fingerprint, patients=patients, files=tuple(files))


def _listed(key_id: str) -> Registry | None:
    with suppress(McsdrError, OSError):
        return next(
            (registry for _, own in directory.entries(key_id) if (registry := Registry.of(own))), None
        )
    return None


def _joined(one: Seen | None, other: Seen) -> Seen:
    """Two registries know one image's patient under two hashes."""
    return other.replace(patients=sorted({*one.patients, *other.patients})) if one else other
