"""Carries withdrawn consent over from the other registries that a data set was used with."""

from collections.abc import Iterator, Sequence

from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.memory import Memory, Subject
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry import directory
from mcsdr_core.registry.directory import SHORT, Listed
from mcsdr_core.storage import Location


def withdrawn_elsewhere(
    cases: Sequence[Case], dataset: Location, own: Memory
) -> Iterator[tuple[str, Subject]]:
    """Each registry that excludes some of these cases which `own` doesn't, and those in its terms."""
    hashes = {digest[:SHORT] for case in cases for digest in (case.image_hash, *case.hashes.values())}
    known, excluded = own.with_cases(cases), own.excluded
    for file, listed in directory.entries():
        if str(dataset.absolute()) not in listed.datasets and hashes.isdisjoint(listed.hashes):
            continue
        try:
            images, of_patients = _excluded(listed, cases)
        except (McsdrError, OSError) as error:
            raise McsdrError(
                f"This set was used with the registry {listed.registry}, whose exclusions can't be read:",
                f"  {error}",
                f"Mend it or, to go on without its exclusions, delete {file}.",
            ) from None
        if not images:
            continue
        images, of_patients = images - excluded.among(known), of_patients - excluded.of_patients_among(known)
        subject = Subject.union(
            [
                Subject(images=tuple(sorted(images & {case.image_hash for case in cases}))),
                *(
                    Subject.patient(own.pseudonym(case.details.patient), case.details.site)
                    for case in cases
                    if case.details.patient and case.image_hash in of_patients
                ),
            ]
        )
        if subject:
            excluded = Subject.union([excluded, subject])
            yield listed.registry, subject


def _excluded(listed: Listed, cases: Sequence[Case]) -> tuple[set[str], set[str]]:
    """Images, and those of them that are excluded for their patient's sake."""
    if not (registry := listed.open()):
        return set(listed.excluded), set(listed.of_excluded_patients)
    if not (excluded := registry.state().excluded):
        return set(), set()
    known = registry.memory().with_cases(cases)
    return excluded.among(known), excluded.of_patients_among(known)
