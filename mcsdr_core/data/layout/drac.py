"""DRAC2022's layout: a folder for each task, each with a training and a testing set."""

import re
from pathlib import Path

from mcsdr_core.data import labels, tables
from mcsdr_core.data.layout import annotation, sheets
from mcsdr_core.data.layout.listing import Listing, lesion_folders
from mcsdr_core.data.names import is_image, visible

SEGMENTATION, GRADING = "A. Segmentation", "C. Diabetic Retinopathy Grading"
IMAGES, TRUTH = "1. Original Images", "2. Groundtruths"
TRAINING, TESTING = "a. Training Set", "b. Testing Set"


def is_at(root: Path) -> bool:
    return (root / SEGMENTATION).is_dir() or (root / GRADING).is_dir()


def scan(listing: Listing) -> Listing:
    root = listing.root
    _scan_segmentation(listing, root / SEGMENTATION)
    _scan_grading(listing, root / GRADING)
    sheets.add_details(listing)
    annotation.settle(listing, [entry for entry in listing.entries if entry.masks], by_default=True)
    for folder in (root / SEGMENTATION / IMAGES, root / SEGMENTATION / TRUTH, root / GRADING / IMAGES):
        listing.problems += [
            f"{path} would be passed over; only {TRAINING!r} and {TESTING!r} belong there"
            for path in visible(folder)
            if path.name not in (TRAINING, TESTING) and (path.is_dir() or is_image(path))
        ]
    return listing


def _scan_segmentation(listing: Listing, folder: Path) -> None:
    folders = {part: lesion_folders(folder / TRUTH / part, listing.problems) for part in (TRAINING, TESTING)}
    lesions = tuple(folders[TRAINING] | folders[TESTING])
    listing.task = listing.task.replace(lesions=lesions)
    for subset, present in folders.items():
        images = listing.images_in(folder / IMAGES / subset, "segmentation", subset == TESTING)
        masks = listing.masks_by_name(present, images)
        if present and (absent := [lesion for lesion in lesions if lesion not in present]):
            listing.problems.append(f"{folder / TRUTH / subset} has no folder for {', '.join(absent)}")
        for key, image in images.items():
            image.masks = tuple(masks.get(lesion, {}).get(key) for lesion in lesions) if present else None
            listing.entries.append(image)


def _scan_grading(listing: Listing, folder: Path) -> None:
    training, testing = (
        list(listing.images_in(folder / IMAGES / subset, "grading", subset == TESTING).values())
        for subset in (TRAINING, TESTING)
    )
    for table in visible(folder / TRUTH):
        if table.suffix.lower() in tables.SUFFIXES and table.stem.casefold() != "readme":
            # The sets may repeat each other's names; a table's own name then says which it is for.
            for_testing = re.search(r"(?<![a-z])test(ing)?(?![a-z])", table.name, re.I)
            order = (testing, training) if for_testing else (training, testing)
            rows = labels.read(table, listing.problems, labels.GRADE, scale=listing.task.grades)
            if any(isinstance(label.annotated, str) for label in rows):
                listing.problems.append(
                    f"{table} is for grading alone; move 'annotated' to {sheets.PATIENTS}.csv"
                )
            listing.apply(rows, *order)
    listing.entries += training + testing
    listing.note_ungraded(training)
