"""A registry: immutable versions, a log that names the champion, and the split of every image seen."""

import secrets
import stat
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import ImageUse, Lineage, Pseudonyms
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.bundle.sealed import Sealed
from mcsdr_core.data.memory import Memory, Seen, Subject
from mcsdr_core.errors import McsdrError
from mcsdr_core.grouping import grouped
from mcsdr_core.registry import directory
from mcsdr_core.registry.directory import SHORT, Exclusions, Listed
from mcsdr_core.registry.events import Event, State
from mcsdr_core.registry.journal import Entry, Journal
from mcsdr_core.storage import Folder, Location, locate

KEY, CHAMPION = "key.json", "champion"


class Key(Sealed):
    key: bytes


class SplitEntry(Entry):
    """What one run saw for the first time, or learnt more about."""

    images: dict[str, Seen]


class Registry:
    def __init__(self, root: Location) -> None:
        if not self.is_at(root):
            hint = f" Did you mean {root / 'registry'}?" if self.is_at(root / "registry") else ""
            raise McsdrError(f"{root} is not a registry: it has no {KEY}.{hint}")
        self.root, self.address = root, str(root.absolute())
        self.pseudonyms = Pseudonyms(Key.unseal((root / KEY).read(), root / KEY).key)
        self.log, self._splits = Journal(root / "log", Event), Journal(root / "sides", SplitEntry)

    @staticmethod
    def is_at(root: Location) -> bool:
        return (root / KEY).is_file()

    @classmethod
    def of(cls, listed: Listed) -> "Registry | None":
        """None if it is gone, or another has taken its place."""
        found = cls(root) if cls.is_at(root := locate(listed.registry)) else None
        return found if found and found.pseudonyms.key_id == listed.key_id else None

    @classmethod
    def start(cls, root: Location) -> "Registry":
        """Opens it, or makes it in an empty place, and keeps its key from other users."""
        if not cls.is_at(root):
            others = [name for name in root.files() if not name.startswith(".")]
            if (others or root.is_file()) and not cls.is_at(root):
                raise McsdrError(f"{root} holds other files, or has lost its {KEY}; it can't be a registry.")
            probe = root / f".probe-{secrets.token_hex(8)}"
            overwrites = probe.create(b"first") and probe.create(b"second")
            if not overwrites:
                (root / KEY).create_secret(Key(key=secrets.token_bytes(32)).sealed().to_bytes())
            probe.remove()
            if overwrites:
                raise McsdrError(f"The store of {root} ignores If-None-Match, so runs could lose versions.")
        elif isinstance(key := root / KEY, Folder):
            with suppress(OSError):  # Only its owner can.
                key.path.chmod(key.path.stat().st_mode & ~stat.S_IRWXO)
        return cls(root)

    def state(self) -> State:
        return State.after(self.log.read())

    def find(self, name: str) -> int:
        """A version by its number or its identity, or the champion."""
        state = self.state()
        if name == CHAMPION:
            if state.champion is None:
                raise McsdrError(f"{self.root} has no champion. See `mcsdr models list`, and promote one.")
            return state.champion
        for number, event in state.versions.items():
            if name in (str(number), f"v{number}", event.identity):
                return number
        raise McsdrError(f"{self.root} has no version {name!r}; it has {len(state.versions)} versions.")

    def model(self, version: int) -> Location:
        """Where the version's bundle is, once its seal is seen to be the one in the log."""
        event = self.state().versions[version]
        folder = self._folder(event.identity)
        if bundles.describe(folder).sha256 != event.model:
            raise McsdrError(f"{folder / bundles.MANIFEST} is not what was registered as version {version}.")
        return folder

    def register(self, folder: Path, bundle: Bundle, prepare: Callable[[Sequence[Event]], Event]) -> Event:
        """The files go first, and then one entry both lists and promotes: a kill leaves all or nothing.

        `prepare` makes that entry from those so far. It is asked again if another run gets there first.
        """
        if not self.state().holding(bundle.sha256):  # By an earlier try of the same run.
            self._folder(bundle.identity).put_all(folder, [*bundle.files, bundles.MANIFEST])
        self.log.append(
            lambda events: None if State.after(events).holding(bundle.sha256) else prepare(events)
        )
        event = self.state().holding(bundle.sha256)
        assert event is not None
        return event

    def promote(self, version: int, who: str, why: str) -> None:
        def entry(events: Sequence[Event]) -> Event:
            if State.after(events).champion == version:
                raise McsdrError(f"Version {version} is the champion already.")
            return Event(action="promote", who=who, why=why, version=self._fit_to_serve(version))

        self.log.append(entry)

    def roll_back(self, who: str, why: str) -> None:
        def entry(events: Sequence[Event]) -> Event:
            if len(reigns := State.after(events).reigns) < 2:
                raise McsdrError(f"{self.root} has no earlier champion to roll back to.")
            return Event(action="rollback", who=who, why=why, version=self._fit_to_serve(reigns[-2]))

        self.log.append(entry)

    def exclude(self, subject: Subject, who: str, why: str) -> None:
        event = Event(action="exclude", who=who, why=why, excluded=subject)
        self.log.append(lambda _: event)
        self.enlist()

    def is_withdrawn(self, lineage: Lineage) -> bool:
        """Whether a model learnt from, or was tuned on, something that is now excluded, here or elsewhere."""
        excluded = Subject.union([self.state().excluded, directory.excluded_images()])
        return bool(excluded) and lineage.learnt_from(replace(self.memory(), excluded=excluded).left_out())

    def withdrawn_champion(self, state: State) -> int | None:
        return state.champion if state.champion and self.is_withdrawn(self.lineage(state.champion)) else None

    def enlist(self, *datasets: Location) -> None:
        """Makes it known to the runs of other registries."""
        memory = self.memory()
        left_out = {image: memory.seen[image] for image in sorted(memory.left_out() & memory.seen.keys())}
        exclusions = Exclusions(key=self.pseudonyms.key, subject=memory.excluded, images=left_out)
        hashes = {own[:SHORT] for image, seen in memory.seen.items() for own in (image, *seen.files)}
        directory.add(
            Listed(
                registry=self.address,
                key_id=self.pseudonyms.key_id,
                datasets=tuple(str(dataset.absolute()) for dataset in datasets),
                hashes=tuple(sorted(hashes)),
                exclusions=exclusions if memory.excluded else None,
            )
        )

    def lineage(self, version: int) -> Lineage:
        return bundles.lineage_of(self.model(version))

    def seen(self) -> dict[str, Seen]:
        return self._merged(self._splits.read())

    def memory(self) -> Memory:
        return self._memory(self._splits.read())

    def remember(self, learn: Callable[[Memory], Mapping[str, Seen]]) -> None:
        """Stores what `learn` adds. It is asked again if another run got there first."""
        self._splits.append(
            lambda e: SplitEntry(images=dict(news)) if (news := learn(self._memory(e))) else None
        )

    def _memory(self, entries: Sequence[SplitEntry]) -> Memory:
        return Memory(self._merged(entries), self.state().excluded, self.pseudonyms.patient)

    def _fit_to_serve(self, version: int) -> int:
        with self.model(version).local() as folder:
            bundles.read(folder)
        if self.is_withdrawn(self.lineage(version)):
            raise McsdrError(f"Version {version} learnt from an excluded patient, and can't be the champion.")
        return version

    def _folder(self, identity: str) -> Location:
        return self.root / "versions" / identity

    def _merged(self, entries: Sequence[SplitEntry]) -> dict[str, Seen]:
        """Later entries override earlier ones. Format 1 kept no files, and no retired image's split."""
        merged: dict[str, Seen] = {}
        for entry in entries:
            for image, seen in entry.images.items():
                lacking = entry.format == 1 and seen.split == "retired" and image in merged
                merged[image] = seen.replace(retired_from=merged[image].drawn) if lacking else seen
        if entries and entries[0].format == 1:
            for image, files in self._files_in_lineages.items():
                if image in merged and not merged[image].files:
                    merged[image] = merged[image].replace(files=sorted(set(files)))
        return merged

    @cached_property
    def _files_in_lineages(self) -> dict[str, list[str]]:
        uses: list[ImageUse] = []
        for version, event in self.state().versions.items():
            with suppress(McsdrError):  # A damaged version must not stop later runs.
                uses += self.lineage(version).images if event.format == 1 else ()
        return grouped((use.image_hash, use.file.split()[0]) for use in uses)
