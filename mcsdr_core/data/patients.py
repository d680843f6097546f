"""Tells a patient's identifier from a placeholder, and a new identifier from a correction."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from statistics import median_low

from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import spelling_key
from mcsdr_core.data.memory import Memory, Seen
from mcsdr_core.grouping import grouped


def most_plausible(images: int, usual: int = 1) -> int:
    """How many of a set's images one patient may have, where the other patients have `usual` each."""
    return max(12, 4 * usual, min(images // 8, 100))


def placeholders(pairs: Iterable[tuple[str | None, Hashable]], most: int | None = None) -> dict[str, int]:
    """The identifiers that join too many images, with their counts. A pair is a patient and an image."""
    distinct = set(pairs)
    counts = Counter(patient for patient, _ in distinct if patient)
    usual = median_low(sorted(counts.values())[:-1] or [1])
    most = most or most_plausible(len({image for _, image in distinct}), usual)
    return {patient: count for patient, count in sorted(counts.items()) if count > most}


def updated(memory: Memory, cases: Sequence[Case], most: int | None = None) -> Memory:
    """With today's images, and less what today's tables put right.

    A former identifier is kept, as it may come back, unless its images are now given to different patients.
    """
    known, details = memory.with_cases(cases), grouped((case.image_hash, case.details) for case in cases)
    stated = {
        image: frozenset(memory.pseudonym(one.patient) for one in own if one.patient)
        for image, own in details.items()
    }
    holders = grouped(
        (patient, own) for image, own in stated.items() if own for patient in known[image].patients
    )
    now_called = {patient: set(own) for patient, own in holders.items()}
    pairs = [(patient, image) for image, seen in known.items() for patient in seen.patients or [""]]
    crowds, many = placeholders(pairs, most), placeholders(pairs, most_plausible(0))
    sites = {image: {spelling_key(one.site) for one in own if one.site} for image, own in details.items()}
    in_use, withdrawn = set().union(*sites.values()), memory.excluded.named_among(known)

    def holds(patient: str, image: str) -> bool:
        if not (own := stated.get(image)):  # An empty cell corrects only what looks like a placeholder.
            return patient not in crowds and not (
                image in stated and patient in many and patient not in holders
            )
        return patient in own or not (patient in crowds or any(map(own.isdisjoint, now_called[patient])))

    def put_right(image: str, seen: Seen) -> Seen:
        # An exclusion at one site follows that site to a new name.
        renamed = set(seen.sites) - in_use if image in withdrawn else set()
        return seen.replace(
            patients=[patient for patient in seen.patients if holds(patient, image)],
            sites=sorted(sites[image] | renamed) if sites.get(image) else seen.sites,
            withdrawn=seen.withdrawn or image in withdrawn,
        )

    return replace(memory, seen={image: put_right(image, seen) for image, seen in known.items()})
