"""Finds the images, masks and grades of a data set in DRAC2022's layout. It decodes no image."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mcsdr_core.data.images import SUFFIXES, is_image, visible
from mcsdr_core.data.tables import name_key, read_grades
from mcsdr_core.errors import McsdrError

SEGMENTATION, GRADING = "A. Segmentation", "C. Diabetic Retinopathy Grading"
IMAGES, TRUTH = "1. Original Images", "2. Groundtruths"
TRAINING, TESTING = "a. Training Set", "b. Testing Set"
NAME_COLUMN, GRADE_COLUMN = "image name", "DR grade"
SYNTHETIC_MARKER = "SYNTHETIC.txt"


@dataclass(frozen=True)
class Entry:
    """One image file and the truth that the layout gives for it."""

    path: Path
    task: Literal["segmentation", "grading"]
    testing: bool
    grade: int | None = None
    masks: tuple[Path | None, ...] | None = None
    """For each lesion its file, or None for no such lesion. None as a whole: not annotated."""


@dataclass
class Listing:
    root: Path
    lesions: tuple[str, ...] = ()
    entries: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def synthetic(self) -> bool:
        return (self.root / SYNTHETIC_MARKER).exists()


def scan(dataset: Path) -> Listing:
    listing = Listing(_find_root(dataset))
    _scan_segmentation(listing, listing.root / SEGMENTATION)
    _scan_grading(listing, listing.root / GRADING)
    for folder in (
        listing.root / SEGMENTATION / IMAGES,
        listing.root / SEGMENTATION / TRUTH,
        listing.root / GRADING / IMAGES,
    ):
        listing.problems += [
            f"{path} would be passed over; only {TRAINING!r} and {TESTING!r} belong there"
            for path in visible(folder)
            if path.name not in (TRAINING, TESTING) and (path.is_dir() or is_image(path))
        ]
    return listing


def is_ours(name: str) -> bool:
    """Whether a file, by its path in the data set, is worth fetching. DRAC has a third task."""
    return not {SEGMENTATION, GRADING, SYNTHETIC_MARKER}.isdisjoint(name.split("/"))


def images_by_name(folder: Path, problems: list[str]) -> dict[str, Path]:
    """A folder's image files by `name_key`. Anything that would be passed over is a problem."""
    found: dict[str, Path] = {}
    for path in visible(folder):
        if not is_image(path):
            problems.append(f"{path} is not an image file ({', '.join(SUFFIXES)})")
        elif (first := found.setdefault(name_key(path.name), path)) != path:
            problems.append(f"{path} and {first.name} count as one name; rename one")
    return found


def lesion_folders(parent: Path) -> dict[str, Path]:
    """By lesion name, in the order of their leading numbers."""
    folders = [path for path in visible(parent) if path.is_dir()]
    folders.sort(key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), path.name))
    return {unicodedata.normalize("NFC", path.name): path for path in folders}


def _find_root(dataset: Path) -> Path:
    if not dataset.is_dir():
        raise McsdrError(f"The data set {dataset} is not a folder.")
    for candidates in ([dataset], visible(dataset)):  # Unzipping often adds a wrapping folder.
        roots = [path for path in candidates if (path / SEGMENTATION).is_dir() or (path / GRADING).is_dir()]
        if len(roots) == 1:
            return roots[0]
    raise McsdrError(f"{dataset} is not in DRAC2022's layout: it has no {SEGMENTATION!r} or {GRADING!r}.")


def _scan_segmentation(listing: Listing, task: Path) -> None:
    folders = {subset: lesion_folders(task / TRUTH / subset) for subset in (TRAINING, TESTING)}
    listing.lesions = tuple(folders[TRAINING] | folders[TESTING])
    for subset, present in folders.items():
        images = images_by_name(task / IMAGES / subset, listing.problems)
        masks = {lesion: images_by_name(folder, listing.problems) for lesion, folder in present.items()}
        if present and (absent := [lesion for lesion in listing.lesions if lesion not in present]):
            listing.problems.append(f"{task / TRUTH / subset} has no folder for {', '.join(absent)}")
        for files in masks.values():
            listing.problems += [f"{path} has no image" for key, path in files.items() if key not in images]
        for key, path in images.items():
            truth = tuple(masks.get(lesion, {}).get(key) for lesion in listing.lesions) if present else None
            listing.entries.append(Entry(path, "segmentation", subset == TESTING, masks=truth))


def _scan_grading(listing: Listing, task: Path) -> None:
    tables = [path for path in visible(task / TRUTH) if path.suffix.lower() == ".csv"]
    images = {
        subset: images_by_name(task / IMAGES / subset, listing.problems) for subset in (TRAINING, TESTING)
    }
    grades: dict[Path, int] = {}
    for table in tables:
        try:
            rows = read_grades(table, NAME_COLUMN, GRADE_COLUMN, listing.problems)
        except McsdrError as error:
            listing.problems.append(str(error))
            continue
        # The sets may repeat each other's names; a table's own name then says which it is for.
        order = (
            (TESTING, TRAINING)
            if re.search(r"(?<![a-z])test(ing)?(?![a-z])", table.name, re.I)
            else (TRAINING, TESTING)
        )
        for key, row in rows.items():
            path = images[order[0]].get(key) or images[order[1]].get(key)
            if path is None:
                listing.problems.append(f"{row.where}: there is no image {row.name}")
            elif row.grade is not None and grades.setdefault(path, row.grade) != row.grade:
                listing.problems.append(f"{row.where}: another table gives {row.name} a different grade")
    for subset, paths in images.items():
        listing.entries += [Entry(p, "grading", subset == TESTING, grades.get(p)) for p in paths.values()]
    if ungraded := [path.name for path in images[TRAINING].values() if path not in grades]:
        listing.notes.append(f"{len(ungraded)} training images, {ungraded[0]} among them, have no grade.")
