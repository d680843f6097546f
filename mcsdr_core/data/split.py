"""One split for all tasks. A patient's images and all copies share a side, and keep it as the data grows."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mcsdr_core.config.recipe import Split
from mcsdr_core.data import duplicates
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.memory import SIDES, Memory, Seen, Side
from mcsdr_core.grouping import grouped
from mcsdr_core.records import sha256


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
    known = _known(cases, memory)
    copy_of = _copies(cases, known)
    linked = duplicates.connect([[copy_of[image], *known[image].patients] for image in copy_of])
    units = list(grouped(zip(linked, copy_of, strict=True)).values())
    excluded = memory.excluded.among(known)
    cases_of = grouped((case.pixels, case) for case in cases if case.pixels not in excluded)
    earlier = {image: seen.side for image, seen in memory.seen.items()}

    present = [[case for image in unit for case in cases_of.get(image, ())] for unit in units]
    given = [_most_learnt({earlier[image] for image in unit if image in earlier}) for unit in units]
    sides: dict[str, Side] = {}
    for unit, side in zip(units, _draw(present, given, shares), strict=True):
        strays = {copy_of[image] for image in unit if earlier.get(image, side) != side}
        for image in unit:
            sides[image] = side if earlier.get(image) == side or copy_of[image] not in strays else "retired"

    now = {image: known[image].replace(side=side) for image, side in sorted(sides.items())}
    return Assignment(
        sides={image: sides[image] for image in cases_of},
        units={image: name for unit in units for name in [min(unit)[:16]] for image in unit},
        news={image: seen for image, seen in now.items() if seen != memory.seen.get(image)},
    )


def _known(cases: Iterable[Case], memory: Memory) -> dict[str, Seen]:
    """Today's images and the remembered ones. A former identifier is kept, as it may come back."""
    known = dict(memory.seen)
    for case in cases:
        seen = known.get(case.pixels) or Seen(side="training", patients=(), fingerprint=case.fingerprint)
        stated = {memory.pseudonym(case.details.patient)} if case.details.patient else set()
        known[case.pixels] = seen.replace(patients=tuple(sorted(stated.union(seen.patients))))
    return known


def _copies(cases: Sequence[Case], known: Mapping[str, Seen]) -> dict[str, int]:
    """A number that copies share. Among today's images the catalogue has found them already."""
    groups = {case.pixels: [case.group] for case in cases}
    images = sorted(known, key=groups.__contains__)
    fingerprints = [known[image].fingerprint for image in images]
    pairs = duplicates.copies(fingerprints[: len(images) - len(groups)], fingerprints)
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
