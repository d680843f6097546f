"""Divides images into training, validation and holdout.

A patient's images and all copies stay together, and in their place as the data grows.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.data import duplicates, patients
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.memory import SPLITS, Memory, Seen, SplitName
from mcsdr_core.grouping import grouped
from mcsdr_core.records import sha256


@dataclass(frozen=True)
class Assignment:
    splits: dict[str, SplitName]
    """Of each image that is present and not excluded."""
    units: dict[str, str]
    """Shared by one patient's images and by copies: what a bootstrap may treat as independent."""
    news: dict[str, Seen]
    """For the registry to remember."""
    problems: list[str]
    """Where a table states a split that can't be honoured."""


def assign(
    cases: Sequence[Case], shares: SplitShares, memory: Memory, learnt: Mapping[str, SplitName] = {}
) -> Assignment:
    """It depends on pixels, patients, labels and stated splits, never on names or their order.

    `learnt` has the split in which a parent model has used an image.
    """
    today = patients.updated(memory, cases, shares.most_per_patient)
    known, excluded = dict(today.seen), today.left_out()
    copy_of = _copies(cases, known)
    linked = duplicates.connect([[copy_of[image], *known[image].patients] for image in copy_of])
    units = list(grouped(zip(linked, copy_of, strict=True)).values())
    cases_of = grouped((case.image_hash, case) for case in cases if case.image_hash not in excluded)
    # Retirement follows from today's links, so it ends with the link that caused it.
    earlier = {image: seen.drawn for image, seen in memory.seen.items() if seen.drawn}

    present = [[case for image in unit for case in cases_of.get(image, ())] for unit in units]
    inherited = [_most_learnt({learnt.get(image) for image in unit}) for unit in units]
    given = [
        _most_learnt({earlier.get(image) for image in unit})
        or _most_learnt({case.entry.split for case in own})
        or parents
        for unit, own, parents in zip(units, present, inherited, strict=True)
    ]
    splits: dict[str, SplitName] = {}
    for unit, own, before, split in zip(units, present, given, draw(present, given, shares), strict=True):
        strays = {copy_of[image] for image in unit if earlier.get(image, split) != split}
        # A run that holds nothing out must not use up the images from which later runs draw their holdout.
        settled = before or (own and (shares.holdout or split != "training"))
        for image in unit:
            retired = earlier.get(image) != split and copy_of[image] in strays
            splits[image] = "retired" if retired else split
            known[image] = known[image].replace(
                split=splits[image] if settled else None, retired_from=earlier.get(image) if retired else None
            )
    # For this run alone: a model that starts afresh can still be scored on these.
    for unit, parents in zip(units, inherited, strict=True):
        splits |= {i: "retired" for i in unit if parents and _most_learnt({splits[i], parents}) != splits[i]}
    return Assignment(
        splits={image: splits[image] for image in cases_of},
        units={image: name for unit in units for name in [min(unit)[:16]] for image in unit},
        news={image: seen for image, seen in sorted(known.items()) if seen != memory.seen.get(image)},
        problems=[problem for own in present for problem in _unhonoured(own, splits)],
    )


def _unhonoured(unit: Sequence[Case], splits: Mapping[str, SplitName]) -> Iterator[str]:
    stated = sorted(
        {(case.path.name, case.entry.split, case.image_hash) for case in unit if case.entry.split}
    )
    if len({split for _, split, _ in stated}) > 1:
        names = ", ".join(dict.fromkeys(f"{name} ({split})" for name, split, _ in stated))
        yield f"the table's split divides one patient's images, or copies of one image: {names}"
        return
    for name, split, image in stated:
        if splits[image] != split:
            yield (
                f"the table puts {name} in {split}, but in the registry, or for the parent model, "
                f"the split of it, its patient or a copy is {splits[image]!r}; "
                "empty the cell, or use another registry"
            )


def _copies(cases: Sequence[Case], known: Mapping[str, Seen]) -> dict[str, int]:
    """A number that copies share. Among today's images the catalogue has found them already."""
    groups = {case.image_hash: [case.group] for case in cases}
    images = sorted(known, key=groups.__contains__)
    fingerprints = [known[image].fingerprint for image in images]
    pairs = duplicates.copies(fingerprints[: len(images) - len(groups)], fingerprints)
    tags = [[*groups.get(image, ()), *known[image].files] for image in images]
    return dict(zip(images, duplicates.connect(tags, pairs), strict=True))


def _most_learnt(splits: Set[SplitName | None]) -> SplitName | None:
    return next((split for split in SPLITS if split in splits), None)


def draw(
    units: Sequence[Sequence[Case]], given: Sequence[SplitName | None], shares: SplitShares
) -> list[SplitName]:
    """Splits for the units that have none, which bring each stratum as near to its shares as they can.

    Units with masks are stratified by which lesions they have, and the others by their highest grade.
    """
    splits: list[SplitName] = [split or "training" for split in given]
    strata = grouped((stratum(unit), index) for index, unit in enumerate(units) if unit)
    for kind in ("masked", "graded", "unlabelled"):
        total, counts = 0, Counter[SplitName]()
        # Rounding is carried on from the smallest stratum, so that rare cases are the last to leave training.
        for members in sorted((strata[key] for key in sorted(strata) if key[0] == kind), key=len):
            total += len(members)
            counts.update(splits[index] for index in members)
            queue = sorted((i for i in members if not given[i]), key=lambda i: lot(units[i], shares.seed))
            # Drawn from opposite ends, so that a change to one quota leaves the other split alone.
            quotas: tuple[tuple[SplitName, float, int], ...] = (
                ("holdout", shares.holdout, 1),
                ("validation", shares.validation, -1),
            )
            for split, share, direction in quotas:
                # A table's fold is outside the holdout.
                open_to = [i for i in queue if split != "holdout" or not any(c.entry.fold for c in units[i])]
                for index in open_to[::direction][: max(0, round(total * share) - counts[split])]:
                    splits[index] = split
                    counts[split] += 1
                queue = [index for index in queue if splits[index] != split]
    return splits


def stratum(unit: Sequence[Case]) -> tuple[str, tuple[int, ...]]:
    if masks := [case.masks for case in unit if case.masks is not None]:
        return "masked", tuple(map(any, zip(*masks, strict=True)))
    if grades := [case.grade for case in unit if case.grade is not None]:
        return "graded", (max(grades),)
    return "unlabelled", ()


def lot(unit: Sequence[Case], seed: int) -> str:
    # Unlabelled images take no part in a labelled unit's: adding one must not change the draw.
    deciding = [case for case in unit if case.labelled] or unit
    return sha256(f"{seed}:{min(case.image_hash for case in deciding)}".encode())
