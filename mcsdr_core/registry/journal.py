"""A numbered, hash-chained list of files that several runs can add to at once, with no lock to go stale.

Whoever creates the next number first has it. The others read what it says, and decide again.
"""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar, Generic, TypeVar

from mcsdr_core.bundle.sealed import Sealed
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import Location
from mcsdr_core.storage.location import TRANSFERS


class Entry(Sealed):
    NEWEST: ClassVar[int] = 2

    format: int = NEWEST
    previous: str | None = None
    """The seal of the entry before it."""


E = TypeVar("E", bound=Entry)


class Journal(Generic[E]):
    def __init__(self, folder: Location, kind: type[E]) -> None:
        self._folder, self._kind = folder, kind
        self._entries: list[E] = []

    def read(self) -> Sequence[E]:
        numbers = [int(name[:-5]) for name in self._folder.files() if re.fullmatch(r"\d+\.json", name)]
        unread = range(len(self._entries) + 1, max(numbers, default=0) + 1)
        with ThreadPoolExecutor(TRANSFERS) as pool:
            for number, entry in zip(unread, pool.map(self._load, unread), strict=True):
                if entry.previous != self._last_seal():
                    raise McsdrError(f"{self._file(number)} doesn't follow from the entry before it.")
                self._entries.append(entry)
        return tuple(self._entries)

    def append(self, decide: Callable[[Sequence[E]], E | None]) -> None:
        """Adds what `decide` makes of all entries so far, if anything. It may be asked several times."""
        while entry := decide(entries := self.read()):
            content = entry.replace(previous=entries[-1].sha256 if entries else None).sealed().to_bytes()
            if self._file(len(entries) + 1).create(content):
                return

    def _load(self, number: int) -> E:
        file = self._file(number)
        if not file.is_file():
            raise McsdrError(f"{file} is missing from the registry; restore it from a backup.")
        return self._kind.unseal(file.read(), file)

    def _last_seal(self) -> str | None:
        return self._entries[-1].sha256 if self._entries else None

    def _file(self, number: int) -> Location:
        return self._folder / f"{number:06}.json"
