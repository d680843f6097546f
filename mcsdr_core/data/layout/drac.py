"""DRAC2022's layout: a folder for each task, each with a training and a testing set."""

import re
from pathlib import Path

from mcsdr_core.data import labels, tables
from mcsdr_core.data.layout.listing import Entry, Listing, images_by_name, lesion_folders
from mcsdr_core.data.names import is_image, visible

SEGMENTATION, GRADING = "A. Segmentation", "C. Diabetic Retinopathy Grading"
IMAGES, TRUTH = "1. Original Images", "2. Groundtruths"
TRAINING, TESTING = "a. Training Set", "b. Testing Set"


def is_at(root: Path) -> bool:
    return (root / SEGMENTATION).is_dir() or (root / GRADING).is_dir()


def scan(root: Path) -> Listing:
    listing = Listing(root)
    _scan_segmentation(listing, root / SEGMENTATION)
    _scan_grading(listing, root / GRADING)
    for folder in (root / SEGMENTATION / IMAGES, root / SEGMENTATION / TRUTH, root / GRADING / IMAGES):
        listing.problems += [
            f"{path} would be passed over; only {TRAINING!r} and {TESTING!r} belong there"
            for path in visible(folder)
            if path.name not in (TRAINING, TESTING) and (path.is_dir() or is_image(path))
        ]
    return listing


def _scan_segmentation(listing: Listing, task: Path) -> None:
    folders = {part: lesion_folders(task / TRUTH / part, listing.problems) for part in (TRAINING, TESTING)}
    listing.lesions = tuple(folders[TRAINING] | folders[TESTING])
    for subset, present in folders.items():
        images = images_by_name(task / IMAGES / subset, listing.problems)
        masks = listing.masks_by_name(present, images)
        if present and (absent := [lesion for lesion in listing.lesions if lesion not in present]):
            listing.problems.append(f"{task / TRUTH / subset} has no folder for {', '.join(absent)}")
        for key, path in images.items():
            truth = tuple(masks.get(lesion, {}).get(key) for lesion in listing.lesions) if present else None
            listing.entries.append(Entry(path, "segmentation", subset == TESTING, masks=truth))


def _scan_grading(listing: Listing, task: Path) -> None:
    training, testing = (
        [
            Entry(path, "grading", subset == TESTING)
            for path in images_by_name(task / IMAGES / subset, listing.problems).values()
        ]
        for subset in (TRAINING, TESTING)
    )
    for table in visible(task / TRUTH):
        if table.suffix.lower() in tables.SUFFIXES and table.stem.casefold() != "readme":
            # The sets may repeat each other's names; a table's own name then says which it is for.
            for_testing = re.search(r"(?<![a-z])test(ing)?(?![a-z])", table.name, re.I)
            order = (testing, training) if for_testing else (training, testing)
            listing.apply(labels.read(table, listing.problems, labels.GRADE), *order)
    listing.entries += training + testing
    listing.note_ungraded(training)
