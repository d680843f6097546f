"""The plain layout, for a group's own data: images/, masks/<lesion>/ and labels.csv."""

from pathlib import Path

from mcsdr_core.data.layout import annotation, sheets
from mcsdr_core.data.layout.listing import Listing, lesion_folders
from mcsdr_core.data.names import visible

IMAGES, MASKS, LABELS = "images", "masks", "labels"


def is_at(root: Path) -> bool:
    return _folder(root, IMAGES).is_dir()


def scan(listing: Listing) -> Listing:
    root = listing.root
    images = listing.images_in(_folder(root, IMAGES))
    masks = listing.masks_by_name(lesion_folders(_folder(root, MASKS), listing.problems), images)
    for key, image in images.items():
        image.masks = tuple(of_lesion.get(key) for of_lesion in masks.values())
    listing.task, listing.entries = listing.task.replace(lesions=tuple(masks)), list(images.values())
    listing.tables = sheets.tables_named(LABELS, root)
    for table in listing.tables:
        listing.apply(sheets.graded_rows(listing, table), listing.entries)
    sheets.add_details(listing)
    annotation.settle(listing, listing.entries, by_default=False)
    listing.note_ungraded(listing.entries)
    return listing


def _folder(root: Path, name: str) -> Path:
    return next((path for path in visible(root) if path.name.casefold() == name), root / name)
