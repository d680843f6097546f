"""Deals the patients outside the holdout into the folds of a cross-validation."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from mcsdr_core.config.folds import MAX_FOLDS, Folds
from mcsdr_core.config.recipe import Recipe, SplitShares
from mcsdr_core.data import split
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.check import Checked
from mcsdr_core.data.details import spelling_key
from mcsdr_core.data.memory import SplitName
from mcsdr_core.data.names import in_natural_order
from mcsdr_core.errors import refuse
from mcsdr_core.grouping import grouped

_Unit = Sequence[Case]
"""A patient's images, with their copies."""


def deal(checked: Checked, folds: Folds, recipe: Recipe) -> dict[str, Checked]:
    """By each fold's name, the set as that fold's model sees it: the fold is its holdout.

    The real holdout is in none of them. A patient whom a parent model has learnt from is never held out.
    """
    usable = [case for case in checked.cases if checked.split(case) in ("training", "validation")]
    units = list(grouped((checked.assignment.units[case.image_hash], case) for case in usable).values())
    free = [
        at for at, unit in enumerate(units) if not any(case.image_hash in checked.learnt for case in unit)
    ]
    problems = list(_unusable_statements(checked)) if isinstance(folds, int) else []
    stated = {at: name for at in free if (name := _stated(units[at], folds, problems))}
    labelled = [at for at in free if any(case.labelled for case in units[at])]
    names = sorted({stated[at] for at in labelled if at in stated}, key=in_natural_order)
    if isinstance(folds, int):
        problems += [f"the table has {len(names)} folds: {', '.join(names)}"] * (len(names) > folds)
        names = _padded(names, folds)
        fold_of = _drawn(units, labelled, stated, names, recipe.split.seed)
        dealt = {fold_of[at] for at in labelled}
        problems += [f"no patient is left for fold {name}" for name in names if name not in dealt]
    else:
        fold_of = stated
        problems += [f"{units[at][0].path} has no {folds}" for at in labelled if at not in stated]
        if not 2 <= len(names) <= MAX_FOLDS:
            problems.append(f"there are {len(names)} {folds}s, and it takes 2 to {MAX_FOLDS}")
    heading = f"The data set {checked.catalogue.root} can't be cross-validated with --folds {folds}"
    refuse(heading, problems)
    views = {
        name: _holding_out(
            checked, units, {at for at, own in fold_of.items() if own == name}, free, recipe.split
        )
        for name in names
    }
    refuse(
        heading, [f"without fold {name}, {lack}" for name, own in views.items() for lack in own.lacks(recipe)]
    )
    return views


def held_out(fold: Checked) -> list[Case]:
    return [case for case in fold.cases if fold.split(case) == "holdout"]


def describe_folds(by_fold: Mapping[str, Checked]) -> Iterator[str]:
    for name, own in by_fold.items():
        units = {case.group: own.assignment.units[case.image_hash] for case in held_out(own) if case.labelled}
        yield f"Fold {name} holds out {len(units)} labelled images, of {len(set(units.values()))} patients."


def _stated(unit: _Unit, folds: Folds, problems: list[str]) -> str | None:
    """Its fold by the table, or its site or device."""
    what = "fold" if isinstance(folds, int) else folds
    values = ((case, case.entry.fold if what == "fold" else getattr(case.details, what)) for case in unit)
    named = {spelling_key(value): case.path.name for case, value in values if value}
    if len(named) > 1:
        images = ", ".join(f"{image} ({name})" for name, image in sorted(named.items()))
        problems.append(f"one patient's images, or copies of one image, differ in their {what}: {images}")
    return min(named, default=None)


def _unusable_statements(checked: Checked) -> Iterator[str]:
    for case in checked.cases:
        where = f"the table puts {case.path.name} in fold {case.entry.fold}"
        if case.entry.fold and checked.split(case) in ("holdout", "retired"):
            yield f"{where}, but it is {checked.split(case)!r}; empty the cell, or use another registry"
        elif case.entry.fold and case.image_hash in checked.learnt:
            yield f"{where}, but the parent model has learnt from it or its patient; empty the cell"


def _padded(names: Sequence[str], count: int) -> list[str]:
    numbers = (name for name in map(str, itertools.count(0 if "0" in names else 1)) if name not in names)
    return sorted([*names, *itertools.islice(numbers, max(0, count - len(names)))], key=in_natural_order)


def _drawn(
    units: Sequence[_Unit], labelled: Sequence[int], stated: dict[int, str], names: Sequence[str], seed: int
) -> dict[int, str]:
    """Each patient goes to the fold that has fewest of their kind, and then fewest of all."""
    fold_of, strata = dict(stated), grouped((split.stratum(units[at]), at) for at in labelled)
    sizes = Counter(stated[at] for at in labelled if at in stated)
    for key in sorted(strata):
        alike = Counter(stated[at] for at in strata[key] if at in stated)
        for at in sorted(set(strata[key]) - stated.keys(), key=lambda at: split.lot(units[at], seed)):
            fold_of[at] = name = min(names, key=lambda name: (alike[name], sizes[name]))
            alike[name] += 1
            sizes[name] += 1
    return fold_of


def _holding_out(
    checked: Checked, units: Sequence[_Unit], held: Collection[int], free: Sequence[int], shares: SplitShares
) -> Checked:
    """Validation makes up for what it loses to the fold from the training patients."""
    rest, movable = [at for at in range(len(units)) if at not in held], set(free)
    before = {at: checked.split(units[at][0]) for at in rest}
    given = [None if at in movable and before[at] == "training" else before[at] for at in rest]
    drawn = split.draw([units[at] for at in rest], given, shares.replace(holdout=0))
    split_of: dict[int, SplitName] = dict(zip(rest, drawn, strict=True))
    splits = {case.image_hash: split_of.get(at, "holdout") for at, unit in enumerate(units) for case in unit}
    cases = [case for case in checked.cases if case.image_hash in splits]
    return replace(checked, cases=cases, assignment=replace(checked.assignment, splits=splits))
