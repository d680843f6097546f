"""Honours the exclusions of the other registries that a data set was used with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from mcsdr_core.data import patients
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.memory import Memory, Subject
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry import directory
from mcsdr_core.registry.directory import SHORT, Listed
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Location


@dataclass(frozen=True)
class Elsewhere:
    images: set[str]
    notes: list[str]

    def added_to(self, memory: Memory) -> Memory:
        ours = Subject(images=tuple(sorted(self.images)))
        return replace(memory, excluded=Subject.union([memory.excluded, ours]))


def withdrawn_elsewhere(
    cases: Sequence[Case], dataset: Location, own: Registry | None, kin: Collection[str] = ()
) -> Elsewhere:
    """Worked out anew for each run, so that a mistake in one table is never copied for good.

    `kin` are the keys of the registries to ask in any case.
    """
    hashes = {digest[:SHORT] for case in cases for digest in (case.image_hash, *case.hashes.values())}
    found, asked = Elsewhere(set(), []), {(own.address, own.pseudonyms.key_id)} if own else set()
    for file, listed in directory.entries():
        related = str(dataset.absolute()) in listed.datasets or not hashes.isdisjoint(listed.hashes)
        if not (related or listed.key_id in kin) or (listed.registry, listed.key_id) in asked:
            continue
        asked.add((listed.registry, listed.key_id))
        memory = _exclusions(listed, found.notes)
        left_out = patients.updated(memory, cases).left_out() if memory.excluded else set()
        if images := left_out.intersection(case.image_hash for case in cases):
            found.images.update(images)
            found.notes.append(f"{len(images)} images are excluded in {listed.registry}, listed in {file}.")
    return found


def _exclusions(listed: Listed, notes: list[str]) -> Memory:
    """From the registry itself, which others may have added to; failing that, as they were listed."""
    try:
        if registry := Registry.of(listed):
            return registry.memory() if registry.state().exclusions else Memory()
    except (McsdrError, OSError) as error:
        notes.append(
            f"Only the listed exclusions of {listed.registry} are honoured, as it can't be read: {error}"
        )
    return listed.exclusions.memory if listed.exclusions else Memory()
