"""One split for all tasks, in which copies of an image stay on one side."""

from collections import defaultdict
from typing import Literal

from mcsdr_core.data.catalogue import Case, Catalogue
from mcsdr_core.recipe.schema import Split
from mcsdr_core.records import sha256

Side = Literal["training", "validation", "holdout"]
SIDES: tuple[Side, ...] = ("training", "validation", "holdout")


def assign(catalogue: Catalogue, shares: Split) -> dict[int, Side]:
    """The side of each group of copies. It depends on pixels and labels, never on names or their order.

    Groups with masks are stratified by which lesions they have, the others by grade.
    """
    sides: dict[int, Side] = {case.group: "training" for case in catalogue.cases}
    by_lesions, by_grade = defaultdict(list), defaultdict(list)
    for group in catalogue.groups():
        if masks := [case.masks for case in group if case.masks is not None]:
            by_lesions[max(tuple(path is not None for path in paths) for paths in masks)].append(group)
        elif grades := [case.grade for case in group if case.grade is not None]:
            by_grade[max(grades)].append(group)
    for strata in (sorted(by_lesions.items()), sorted(by_grade.items())):
        seen = holdout = validation = 0
        # Rounding is carried on from the smallest stratum, so that rare cases are the last to leave training.
        for groups in sorted((groups for _, groups in strata), key=len):
            seen += len(groups)
            queue = sorted(groups, key=lambda group: _lot(group, shares.seed))
            # Drawn from opposite ends, so that a change to one quota leaves the other side alone.
            while queue and holdout < round(seen * shares.holdout):
                sides[queue.pop(0)[0].group] = "holdout"
                holdout += 1
            while queue and validation < round(seen * shares.validation):
                sides[queue.pop()[0].group] = "validation"
                validation += 1
    return sides


def _lot(group: list[Case], seed: int) -> str:
    # Unlabelled copies take no part: adding one must not move a labelled image.
    return sha256(f"{seed}:{min(case.pixels for case in group if case.labelled)}".encode())
