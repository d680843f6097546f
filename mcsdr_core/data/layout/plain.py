"""The plain layout, for a group's own data: images/, masks/<lesion>/ and labels.csv."""

from pathlib import Path

from mcsdr_core.data import labels
from mcsdr_core.data.layout.listing import Entry, Listing, images_by_name, lesion_folders, tables_named
from mcsdr_core.data.names import visible

IMAGES, MASKS, LABELS = "images", "masks", "labels"


def is_at(root: Path) -> bool:
    return _folder(root, IMAGES).is_dir()


def scan(root: Path) -> Listing:
    listing = Listing(root, tables=tables_named(LABELS, root))
    images = images_by_name(_folder(root, IMAGES), listing.problems)
    masks = listing.masks_by_name(lesion_folders(_folder(root, MASKS), listing.problems), images)
    listing.lesions, listing.entries = tuple(masks), [Entry(path, "both") for path in images.values()]
    for table in listing.tables:
        listing.apply(labels.read(table, listing.problems, labels.GRADE), listing.entries)
    unclear = []
    for key, entry in zip(images, listing.entries, strict=True):
        files = tuple(of_lesion.get(key) for of_lesion in masks.values())
        answers = {label.annotated for label in entry.rows} - {None}
        if len(answers) > 1:
            listing.problems.append(f"{entry.rows[-1].row.where}: another row disagrees on 'annotated'")
        elif files and (answers == {True} or (not answers and all(files))):
            entry.masks = files
        elif any(files) and not answers:
            unclear.append(entry.path.name)
    if unclear:
        listing.problems.append(
            f"{len(unclear)} images, {unclear[0]} among them, have masks for only some lesions. If the "
            f"others are absent, add empty masks, or a column 'annotated' with yes to {LABELS}.csv; if "
            "they were not looked for, write no there"
        )
    listing.note_ungraded(listing.entries)
    return listing


def _folder(root: Path, name: str) -> Path:
    return next((path for path in visible(root) if path.name.casefold() == name), root / name)
