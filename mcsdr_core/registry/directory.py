"""Lists the registries that this user, or this cluster, has worked with, so that exclusions are found."""

import logging
import os
from collections.abc import Iterator

import platformdirs

from mcsdr_core import variables
from mcsdr_core.bundle.lineage import Pseudonyms
from mcsdr_core.bundle.sealed import Sealed
from mcsdr_core.data.memory import Memory, Seen, Subject
from mcsdr_core.errors import McsdrError, lines
from mcsdr_core.records import Record, sha256
from mcsdr_core.storage import Folder, Location, locate

DIRECTORY = "registries"
SHORT = 16
"""Characters of a hash that are enough to recognise a data set."""

_log = logging.getLogger(__name__)


class Exclusions(Record):
    """All that is needed to honour them when their registry is gone."""

    key: bytes
    subject: Subject
    images: dict[str, Seen]

    @property
    def memory(self) -> Memory:
        return Memory(self.images, self.subject, Pseudonyms(self.key).patient)


class Listed(Sealed):
    registry: str
    key_id: str
    datasets: tuple[str, ...]
    """The addresses of those that it was used with."""
    hashes: tuple[str, ...]
    """The beginnings of those of its images' pixels and files."""
    exclusions: Exclusions | None


def add(listed: Listed) -> None:
    """It takes over the data sets of the entries that have its key."""
    earlier = [own for _, own in entries(listed.key_id)]
    listed = listed.replace(datasets=sorted({name for own in (listed, *earlier) for name in own.datasets}))
    name = f"{listed.key_id}-{sha256(listed.registry.encode())[:SHORT]}.json"
    # A bucket is read from other machines, on which a folder's address means nothing.
    in_bucket = not isinstance(locate(listed.registry), Folder)
    places, failures = [own for own in _places() if in_bucket or isinstance(own, Folder)], []
    for place in places:
        try:
            if isinstance(place, Folder):
                place.path.mkdir(0o770, parents=True, exist_ok=True)  # An entry may hold a key.
            (place / name).write(listed.sealed().to_bytes())
        except OSError as error:  # A pod has no home of its own.
            failures.append(error)
    if len(failures) == len(places):
        _log.warning(lines(f"Other registries won't learn of this one: {failures[0]}. Set {variables.ROOT}."))


def entries(key_id: str = "") -> Iterator[tuple[Location, Listed]]:
    """Each with its file: all of them, or those of the registry that has this key."""
    for place in _places():
        for file in (place / name for name in place.files() if name.startswith(key_id) and name[0] != "."):
            try:
                yield file, Listed.unseal(file.read(), file)
            except (McsdrError, OSError) as error:
                _log.warning(lines(f"{error} Run `mcsdr models list` on the registry that it stood for."))


def excluded_images() -> Subject:
    """Those of every listed registry."""
    known = {
        image: seen for _, own in entries() if own.exclusions for image, seen in own.exclusions.images.items()
    }
    return Subject(
        images=tuple(known),
        fingerprints=tuple(seen.fingerprint for seen in known.values()),
        files=tuple(file for seen in known.values() for file in seen.files),
    )


def _places() -> list[Location]:
    root = os.environ.get(variables.ROOT)
    homes = [Folder(platformdirs.user_state_path("mcsdr")), *([locate(root)] if root else [])]
    return [home / DIRECTORY for home in homes]
