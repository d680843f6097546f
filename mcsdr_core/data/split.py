"""One split for all tasks. A patient's images and all copies share a side, and keep it as the data grows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mcsdr_core.data import duplicates
from mcsdr_core.data.catalogue import Case
from mcsdr_core.grouping import grouped
from mcsdr_core.recipe.schema import Split
from mcsdr_core.records import Record, sha256

Side = Literal["training", "validation", "holdout", "retired"]
"""A retired image was to be scored, until it turned out to be linked to one that models learn from."""
SIDES: tuple[Side, ...] = ("training", "validation", "holdout")
"""By how much a model learns from them."""


class Seen(Record):
    """What a registry remembers of an image, so that its copies and its patient follow it when it is gone."""

    side: Side
    patients: tuple[str, ...]
    fingerprint: bytes


@dataclass(frozen=True)
class Memory:
    """What earlier runs settled. Images go by the hash of their pixels, and patients by `pseudonym`."""

    seen: Mapping[str, Seen] = field(default_factory=dict)
    excluded_images: frozenset[str] = frozenset()
    excluded_patients: frozenset[str] = frozenset()
    pseudonym: Callable[[str], str] = str


@dataclass(frozen=True)
class Assignment:
    sides: dict[str, Side]
    """Of each image that is present and not excluded."""
    units: dict[str, str]
    """Shared by one patient's images and by copies: what a bootstrap may treat as independent."""
    news: dict[str, Seen]
    """For the registry to remember."""


def assign(cases: Sequence[Case], shares: Split, memory: Memory) -> Assignment:
    """It depends on pixels, patients and labels, never on names or their order."""
    fingerprints = {case.pixels: case.fingerprint for case in cases}
    patients = _patients(cases, memory)
    copy_of = _copies(cases, fingerprints, memory.seen)
    linked = duplicates.connect([[copy_of[image], *patients[image]] for image in copy_of])
    units = grouped(zip(linked, copy_of, strict=True))
    banned = {
        copy_of[image]
        for image in copy_of
        if image in memory.excluded_images or memory.excluded_patients.intersection(patients[image])
    }
    cases_of = grouped((case.pixels, case) for case in cases if copy_of[case.pixels] not in banned)

    strata = [[case for image in unit for case in cases_of.get(image, ())] for unit in units.values()]
    earlier = [{memory.seen[image].side for image in unit if image in memory.seen} for unit in units.values()]
    unit_sides = _draw(strata, [_most_learnt(sides) for sides in earlier], shares)
    sides: dict[str, Side] = {}
    for unit, side in zip(units.values(), unit_sides, strict=True):
        strays = {
            copy_of[image] for image in unit if image in memory.seen and memory.seen[image].side != side
        }
        for image in unit:
            kept = image in memory.seen and memory.seen[image].side == side
            sides[image] = side if kept or copy_of[image] not in strays else "retired"

    now = {
        image: Seen(side=side, patients=patients[image], fingerprint=fingerprints[image])
        if image in fingerprints
        else memory.seen[image].replace(side=side)
        for image, side in sides.items()
        if image in cases_of or image in memory.seen  # Nothing new is kept of an excluded patient.
    }
    return Assignment(
        sides={image: sides[image] for image in cases_of},
        units={image: min(unit)[:16] for unit in units.values() for image in unit},
        news={image: seen for image, seen in sorted(now.items()) if seen != memory.seen.get(image)},
    )


def _patients(cases: Iterable[Case], memory: Memory) -> dict[str, tuple[str, ...]]:
    """Today's tables correct what was known, and their silence changes nothing."""
    stated = grouped((c.pixels, memory.pseudonym(c.details.patient)) for c in cases if c.details.patient)
    known = {image: seen.patients for image, seen in memory.seen.items()}
    return defaultdict(tuple, known | {image: tuple(sorted(set(own))) for image, own in stated.items()})


def _copies(cases: Sequence[Case], present: Mapping[str, bytes], seen: Mapping[str, Seen]) -> dict[str, int]:
    """A number that copies share, for the images of today and those that are gone."""
    gone = {image: record.fingerprint for image, record in seen.items() if image not in present}
    groups = {case.pixels: [case.group] for case in cases}
    images = {**gone, **present}
    pairs = duplicates.copies(list(gone.values()), list(images.values()))
    return dict(zip(images, duplicates.connect([groups.get(i, []) for i in images], pairs), strict=True))


def _most_learnt(sides: set[Side]) -> Side | None:
    return next((side for side in (*SIDES, "retired") if side in sides), None)


def _draw(units: Sequence[Sequence[Case]], given: Sequence[Side | None], shares: Split) -> list[Side]:
    """Sides for the units that have none, which bring each stratum as near to its shares as they can.

    Units with masks are stratified by which lesions they have, and the others by their highest grade.
    """
    sides: list[Side] = [side or "training" for side in given]
    strata = grouped((_stratum(unit), index) for index, unit in enumerate(units) if unit)
    for kind in ("masked", "graded", "unlabelled"):
        total, counts = 0, Counter[Side]()
        # Rounding is carried on from the smallest stratum, so that rare cases are the last to leave training.
        for members in sorted((strata[key] for key in sorted(strata) if key[0] == kind), key=len):
            total += len(members)
            counts.update(sides[index] for index in members)
            queue = sorted((i for i in members if not given[i]), key=lambda i: _lot(units[i], shares.seed))
            # Drawn from opposite ends, so that a change to one quota leaves the other side alone.
            quotas: tuple[tuple[Side, float, int], ...] = (
                ("holdout", shares.holdout, 0),
                ("validation", shares.validation, -1),
            )
            for side, share, end in quotas:
                while queue and counts[side] < round(total * share):
                    sides[queue.pop(end)] = side
                    counts[side] += 1
    return sides


def _stratum(unit: Sequence[Case]) -> tuple[str, tuple[int, ...]]:
    if masks := [case.masks for case in unit if case.masks is not None]:
        return "masked", tuple(map(any, zip(*masks, strict=True)))
    if grades := [case.grade for case in unit if case.grade is not None]:
        return "graded", (max(grades),)
    return "unlabelled", ()


def _lot(unit: Sequence[Case], seed: int) -> str:
    # Unlabelled images take no part in a labelled unit's: adding one must not change the draw.
    deciding = [case for case in unit if case.labelled] or unit
    return sha256(f"{seed}:{min(case.pixels for case in deciding)}".encode())
