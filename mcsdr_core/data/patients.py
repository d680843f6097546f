"""Tells a patient's identifier from a placeholder, and a new identifier from a correction."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from statistics import median_low

from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import spelling_key
from mcsdr_core.data.memory import Memory, Seen
from mcsdr_core.grouping import grouped


def most_plausible(images: int, usual: int = 1) -> int:
    """How many of a set's images one patient may have, where the other patients have `usual` each."""
    return max(12, 4 * usual, min(images // 5, 100))


def placeholders(pairs: Iterable[tuple[str | None, Hashable]], most: int | None = None) -> dict[str, int]:
    """The identifiers that join too many images, with their counts. A pair is a patient and an image."""
    distinct = set(pairs)
    counts = Counter(patient for patient, _ in distinct if patient)
    usual = median_low(sorted(counts.values())[:-1] or [1])
    most = most or most_plausible(len({image for _, image in distinct}), usual)
    return {patient: count for patient, count in sorted(counts.items()) if count > most}


def corrected(
    known: Mapping[str, Seen],
    cases: Sequence[Case],
    memory: Memory,
    excluded: Collection[str],
    most: int | None,
) -> dict[str, Seen]:
    """Less what today's tables put right. An excluded image keeps all that was ever said of it.

    A former identifier is kept, as it may come back, unless its images are now given to different patients.
    """
    details = grouped((case.image_hash, case.details) for case in cases)
    stated = {
        image: frozenset(memory.pseudonym(one.patient) for one in own if one.patient)
        for image, own in details.items()
    }
    holders = grouped(
        (patient, own) for image, own in stated.items() if own for patient in known[image].patients
    )
    now_called = {patient: set(own) for patient, own in holders.items()}
    crowds = placeholders(((p, image) for image, seen in known.items() for p in seen.patients or [""]), most)

    def holds(patient: str, image: str) -> bool:
        own = stated.get(image, frozenset())
        divided = own and any(own.isdisjoint(other) for other in now_called[patient])
        return patient in own or not (divided or patient in crowds)

    def put_right(image: str, seen: Seen) -> Seen:
        sites = sorted({spelling_key(own.site) for own in details.get(image, ()) if own.site})
        return seen.replace(patients=[p for p in seen.patients if holds(p, image)], sites=sites or seen.sites)

    return {image: seen if image in excluded else put_right(image, seen) for image, seen in known.items()}
