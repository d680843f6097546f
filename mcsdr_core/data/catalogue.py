"""Decodes every file of a data set once, to learn what it holds and what is wrong with it."""

import functools
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mcsdr_core import progress
from mcsdr_core.config.task import Task
from mcsdr_core.data import duplicates, layout, marks
from mcsdr_core.data.details import Details
from mcsdr_core.data.images import grey, hash_image, read_scan, with_bit_depth
from mcsdr_core.data.layout.listing import ListedImage, Listing, Masks
from mcsdr_core.data.marks import Marks
from mcsdr_core.data.masks import numbers_its_lesions, read_mask
from mcsdr_core.data.names import name_key, stem
from mcsdr_core.errors import McsdrError
from mcsdr_core.grouping import grouped
from mcsdr_core.records import file_sha256


@dataclass(frozen=True)
class Case:
    """One readable image, with the truth that training may use."""

    entry: ListedImage
    name: str
    """The name of its predictions: the file's, unless a different image has that too."""
    image_hash: str
    fingerprint: bytes
    shape: tuple[int, int]
    grade: int | None
    masks: Masks | None
    """As in the layout, with empty masks as None."""
    details: Details
    hashes: dict[Path, str]
    marks: tuple[Marks | None, ...] = ()
    """Of each mask that isn't empty."""
    group: int = 0
    """Shared by copies of one image."""

    @property
    def path(self) -> Path:
        return self.entry.path

    @property
    def links(self) -> list[int | str]:
        """What it shares with its copies and its patient's other images."""
        return [self.group, *filter(None, [self.details.patient])]

    @property
    def labelled(self) -> bool:
        return self.grade is not None or self.masks is not None


@dataclass(frozen=True)
class Catalogue:
    root: Path
    task: Task
    synthetic: bool
    cases: list[Case]
    problems: list[str]
    notes: list[str]


def read(dataset: Path, declared: Task) -> Catalogue:
    """Its task is the declared one with the set's lesions and bit depth, less grades if no image has one."""
    listing = layout.scan(dataset, declared)
    if all(entry.grade is None or entry.testing for entry in listing.entries):
        listing.task = listing.task.replace(grades=None)
    if any(entry.testing and (entry.masks or entry.grade is not None) for entry in listing.entries):
        listing.notes.append("The testing sets' truth is for `mcsdr evaluate`; a run never reads it.")
    listing.task = with_bit_depth(listing.task, (entry.files for entry in listing.entries))
    return decode(listing)


def decode(listing: Listing, bystanders: Sequence[ListedImage] = ()) -> Catalogue:
    """`bystanders` are read without their masks, and passed over if they can't be."""
    decoded = _decode_all(listing.entries, listing.task, numbered=False)
    # Two or three numbers in a mask count lesions too, if another mask of the set shows that they do.
    masks = (path for entry in listing.entries if not entry.testing for path in entry.masks or () if path)
    if any(case and problems for case, problems in decoded) and any(map(numbers_its_lesions, masks)):
        decoded = _decode_all(listing.entries, listing.task, numbered=True)
    beside = _decode_all([replace(entry, masks=None) for entry in bystanders], listing.task, numbered=False)
    cases = [case for case, _ in (*decoded, *beside) if case]
    listing.problems += [problem for _, problems in decoded for problem in problems]
    # Identical pixels are linked outright, since a featureless image resembles nothing, not even itself.
    pairs = duplicates.copies([case.fingerprint for case in cases])
    groups = duplicates.connect([[case.image_hash] for case in cases], pairs)
    cases = [replace(case, group=group) for case, group in zip(cases, groups, strict=True)]
    problems = list(dict.fromkeys([*listing.problems, *_ambiguous_rows(cases)]))
    cases = _unlabelled_named_apart(_share_details(cases), listing.notes)
    return Catalogue(listing.root, listing.task, listing.synthetic, cases, problems, listing.notes)


def groups_of(cases: Iterable[Case]) -> dict[int, list[Case]]:
    return grouped((case.group, case) for case in cases)


def _decode_all(
    entries: Sequence[ListedImage], task: Task, numbered: bool
) -> list[tuple[Case | None, list[str]]]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        futures = [pool.submit(_decode, entry, task, numbered) for entry in entries]
        return [future.result() for future in progress.track(futures, "reading")]
    finally:
        pool.shutdown(cancel_futures=True)  # So that a signal needn't wait for the whole set.


def _decode(entry: ListedImage, task: Task, numbered: bool) -> tuple[Case | None, list[str]]:
    try:
        pixels, header = read_scan(entry.files, task)
    except McsdrError as error:
        return None, [str(error)]
    problems: list[str] = []
    plane, measured = grey(pixels, task), {}

    def unless_empty(path: Path | None) -> Path | None:
        try:
            if path is None or not (mask := read_mask(path, plane.shape, numbered=numbered)).any():
                return None
            if _looks_inverted(mask):
                problems.append(f"{path} marks {mask.mean():.0%} of the image; is it dark on light?")
            measured[path] = marks.measure(mask, plane)
            return path
        except McsdrError as error:
            problems.append(str(error))
            return path

    masks = None if entry.masks is None or entry.testing else tuple(map(unless_empty, entry.masks))
    case = Case(
        entry=entry,
        name=entry.path.name,
        image_hash=hash_image(pixels),
        fingerprint=duplicates.fingerprint(plane),
        shape=(pixels.shape[0], pixels.shape[1]),
        grade=None if entry.testing else entry.grade,
        masks=masks,
        details=entry.details.filled_from(header),
        hashes={path: file_sha256(path) for path in (*entry.files, *(masks or ())) if path and path.exists()},
        marks=tuple(measured.get(path) if path else None for path in masks or ()),
    )
    return case, problems


def _looks_inverted(mask: np.ndarray) -> bool:
    """Nonperfusion can cover most of an eye, but not all of it, and not its whole rim."""
    share, rim = np.count_nonzero(mask) / mask.size, np.concatenate([*mask[[0, -1]], *mask.T[[0, -1]]])
    return bool(share > 0.95 or (share > 0.5 and rim.mean() > 0.97))


def _ambiguous_rows(cases: list[Case]) -> Iterable[str]:
    first: dict[str, Case] = {}
    for case in cases:
        for label in case.entry.rows:
            if (other := first.setdefault(label.row.where, case)).group != case.group:
                yield (
                    f"{label.row.where}: {label.name} could mean {other.path} or {case.path}, which differ; "
                    "write its folders before the name"
                )


def _share_details(cases: list[Case]) -> list[Case]:
    """What is known of an image holds for its copies."""
    known = {
        number: functools.reduce(Details.filled_from, (case.details for case in group))
        for number, group in groups_of(cases).items()
    }
    return [replace(case, details=case.details.filled_from(known[case.group])) for case in cases]


def named_apart(cases: Sequence[Case]) -> list[Case]:
    """For one predictions folder, in which different images need different names."""
    owners: dict[str, str] = {}
    named = []
    for case in reversed(cases):  # The grading task's testing images come last, and keep their names.
        if owners.setdefault(name_key(case.name), case.image_hash) != case.image_hash:
            head = stem(case.name)
            case = replace(case, name=f"{head}-{case.image_hash[:8]}{case.name.removeprefix(head)}")
        named.append(case)
    return named[::-1]


def _unlabelled_named_apart(cases: list[Case], notes: list[str]) -> list[Case]:
    renamed = {case.path: case for case in named_apart([case for case in cases if not case.labelled])}
    notes += [
        f"Two different images are named {case.path.name}; one is predicted as {case.name}."
        for case in renamed.values()
        if case.name != case.path.name
    ]
    return [renamed.get(case.path, case) for case in cases]
