"""Copies show one eye, which counts once in a score."""

from collections.abc import Iterable

from mcsdr_core.data.catalogue import Case, groups_of


def disputed(cases: Iterable[Case]) -> set[int]:
    """The groups of copies whose grades conflict."""
    groups = groups_of(case for case in cases if case.entry.grade is not None)
    return {number for number, own in groups.items() if len({case.entry.grade for case in own}) > 1}


def once(cases: Iterable[Case]) -> list[Case]:
    """Of each group of copies, the one that was annotated for most lesions, and then the largest."""

    def merit(case: Case) -> tuple[int, int, str]:
        return -(case.entry.looked_for or ()).count(False), case.shape[0] * case.shape[1], case.image_hash

    return [max(own, key=merit) for own in groups_of(cases).values()]
