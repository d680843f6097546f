"""Lists the registries that this user, or this cluster, has worked with, so that exclusions are found."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress

import platformdirs

from mcsdr_core import variables
from mcsdr_core.bundle.sealed import Sealed
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import sha256
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder, Location, locate

DIRECTORY = "registries"
SHORT = 16
"""Characters of a hash that are enough to recognise a data set."""


class Listed(Sealed):
    registry: str
    key_id: str
    datasets: tuple[str, ...] = ()
    """The addresses of those that it was used with."""
    hashes: tuple[str, ...] = ()
    """The beginnings of those of its images' pixels and files."""
    excluded: tuple[str, ...] = ()
    """Its excluded images, which stay so if it is deleted."""
    of_excluded_patients: tuple[str, ...] = ()

    def open(self) -> Registry | None:
        """None if it is gone, or another has taken its place."""
        root = locate(self.registry)
        found = Registry(root) if Registry.is_at(root) else None
        return found if found and found.pseudonyms.key_id == self.key_id else None


def enlist(registry: Registry, *datasets: Location) -> None:
    address, key_id = str(registry.root.absolute()), registry.pseudonyms.key_id
    seen, excluded = registry.seen(), registry.state().excluded
    listed = Listed(
        registry=address,
        key_id=key_id,
        hashes=tuple(sorted({own[:SHORT] for image in seen for own in (image, *seen[image].files)})),
        excluded=tuple(sorted(excluded.among(seen))),
        of_excluded_patients=tuple(sorted(excluded.of_patients_among(seen))),
    )
    # A bucket is read from other machines, on which a folder's address means nothing.
    places = [own for own in _places() if isinstance(own, Folder) or not isinstance(registry.root, Folder)]
    failures = []
    for file in (place / f"{key_id}-{sha256(address.encode())[:SHORT]}.json" for place in places):
        used = {str(dataset.absolute()) for dataset in datasets}
        try:
            with suppress(McsdrError):  # A damaged entry is written anew.
                used.update(Listed.unseal(file.read(), file).datasets if file.is_file() else ())
            file.write(listed.replace(datasets=sorted(used)).sealed().to_bytes())
        except OSError as error:  # A pod has no home of its own.
            failures.append(error)
    if len(failures) == len(places):
        logging.getLogger(__name__).warning(
            "Other registries won't learn of this one's exclusions: %s. Set %s.", failures[0], variables.ROOT
        )


def entries(key_id: str = "") -> Iterator[tuple[Location, Listed]]:
    """Each with its file: all of them, or those of the registry that has this key."""
    for place in _places():
        for file in (place / name for name in place.files() if name.startswith(key_id) and name[0] != "."):
            yield file, Listed.unseal(file.read(), file)


def _places() -> list[Location]:
    root = os.environ.get(variables.ROOT)
    homes = [Folder(platformdirs.user_state_path("mcsdr")), *([locate(root)] if root else [])]
    return [home / DIRECTORY for home in homes]
