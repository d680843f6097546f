"""Decodes every file of a data set once, to learn what it holds and what is wrong with it."""

import os
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mcsdr_core import progress
from mcsdr_core.data import duplicates, layout
from mcsdr_core.data.images import read_image, read_mask
from mcsdr_core.data.tables import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import file_sha256, sha256

MAX_LESION_SHARE = 0.95


@dataclass(frozen=True)
class Case:
    """One readable image file, with the truth that training may use."""

    path: Path
    name: str
    """The name of its predictions: the file's, unless a different image has that too."""
    pixels: str
    shape: tuple[int, int]
    grade: int | None
    masks: tuple[Path | None, ...] | None
    """As in the layout, with empty masks as None."""
    hashes: dict[Path, str]
    group: int = 0
    """Shared by copies of one image."""

    @property
    def labelled(self) -> bool:
        return self.grade is not None or self.masks is not None


@dataclass(frozen=True)
class Catalogue:
    root: Path
    lesions: tuple[str, ...]
    synthetic: bool
    cases: list[Case]
    problems: list[str]
    notes: list[str]

    def groups(self) -> list[list[Case]]:
        groups = defaultdict(list)
        for case in self.cases:
            groups[case.group].append(case)
        return list(groups.values())


def pixel_digest(pixels: np.ndarray) -> str:
    return sha256(str(pixels.shape).encode() + pixels.tobytes())


def read(dataset: Path) -> Catalogue:
    listing = layout.scan(dataset)
    cases, fingerprints = [], []
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for future in progress.track([pool.submit(_decode, entry) for entry in listing.entries], "reading"):
            decoded, problems = future.result()
            listing.problems += problems
            if decoded:
                cases.append(decoded[0])
                fingerprints.append(decoded[1])
    groups = duplicates.group(fingerprints, [case.pixels for case in cases])
    cases = [replace(case, group=group) for case, group in zip(cases, groups, strict=True)]
    if any(entry.testing and (entry.masks or entry.grade is not None) for entry in listing.entries):
        listing.notes.append("The testing sets' truth is for `mcsdr evaluate`; a run never reads it.")
    cases = _name_apart(cases, listing.notes)
    return Catalogue(listing.root, listing.lesions, listing.synthetic, cases, listing.problems, listing.notes)


def _decode(entry: layout.Entry) -> tuple[tuple[Case, np.ndarray] | None, list[str]]:
    try:
        pixels = read_image(entry.path)
    except McsdrError as error:
        return None, [str(error)]
    problems = []

    def unless_empty(path: Path | None) -> Path | None:
        try:
            if path is None or not (mask := read_mask(path, pixels.shape)).any():
                return None
            if mask.mean() > MAX_LESION_SHARE:
                problems.append(f"{path} marks {mask.mean():.0%} of the image; is it dark on light?")
            return path
        except McsdrError as error:
            problems.append(str(error))
            return path

    masks = None if entry.masks is None or entry.testing else tuple(map(unless_empty, entry.masks))
    case = Case(
        path=entry.path,
        name=entry.path.name,
        pixels=pixel_digest(pixels),
        shape=(pixels.shape[0], pixels.shape[1]),
        grade=None if entry.testing else entry.grade,
        masks=masks,
        hashes={path: file_sha256(path) for path in (entry.path, *(masks or ())) if path and path.exists()},
    )
    return (case, duplicates.fingerprint(pixels)), problems


def _name_apart(cases: list[Case], notes: list[str]) -> list[Case]:
    """Unlabelled images share one predictions folder, so different ones need different names."""
    owners: dict[str, str] = {}
    named = []
    for case in reversed(cases):  # The grading task's testing images come last, and keep their names.
        if not case.labelled and owners.setdefault(name_key(case.name), case.pixels) != case.pixels:
            case = replace(case, name=f"{case.path.stem}-{case.pixels[:8]}{case.path.suffix}")
            notes.append(f"Two different images are named {case.path.name}; one is predicted as {case.name}.")
        named.append(case)
    return named[::-1]
