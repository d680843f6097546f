"""What a scan of either layout finds."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mcsdr_core.data import tables
from mcsdr_core.data.details import Details
from mcsdr_core.data.labels import Label
from mcsdr_core.data.names import SUFFIXES, in_natural_order, is_image, name_key, visible
from mcsdr_core.grouping import grouped

SYNTHETIC_MARKER = "SYNTHETIC.txt"

Task = Literal["segmentation", "grading", "both"]
Masks = tuple[Path | None, ...]
"""For each lesion its file, or None for no such lesion."""


@dataclass(eq=False)
class Entry:
    """One image file and what the layout gives for it."""

    path: Path
    task: Task
    testing: bool = False
    grade: int | None = None
    masks: Masks | None = None
    """None if the image is not annotated."""
    details: Details = field(default_factory=Details)
    rows: list[Label] = field(default_factory=list)


@dataclass
class Listing:
    root: Path
    lesions: tuple[str, ...] = ()
    entries: list[Entry] = field(default_factory=list)
    tables: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def synthetic(self) -> bool:
        return (self.root / SYNTHETIC_MARKER).exists()

    def apply(self, labels: Iterable[Label], *choices: Sequence[Entry], grades: bool = True) -> None:
        """Gives each row to the images of its name, in the first of the `choices` that has any."""
        indexes = [by_name(entries) for entries in choices]
        for label in labels:
            fitting = ([e for e in index.get(label.key, ()) if label.fits(e.path)] for index in indexes)
            namesakes = [entry for index in indexes for entry in index.get(label.key, ())]
            if not (entries := next(filter(None, fitting), namesakes if label.is_absolute else [])):
                self.problems.append(f"{label.row.where}: there is no image {label.name}")
            for entry in entries:
                disputed = entry.details.contradictions(label.details)
                if grades and label.grade is not None:
                    disputed += ["grade"] * (entry.grade not in (None, label.grade))
                    entry.grade = label.grade
                self.problems += [
                    f"{label.row.where}: {label.name} already has another {what} ({entry.rows[0].row.where})"
                    for what in disputed
                ]
                entry.details = entry.details.filled_from(label.details)
                entry.rows.append(label)

    def masks_by_name(
        self, folders: Mapping[str, Path], images: Mapping[str, Path]
    ) -> dict[str, dict[str, Path]]:
        """Each lesion's files."""
        masks = {lesion: images_by_name(folder, self.problems) for lesion, folder in folders.items()}
        for files in masks.values():
            self.problems += [f"{path} has no image" for key, path in files.items() if key not in images]
        return masks

    def note_ungraded(self, entries: Iterable[Entry]) -> None:
        if ungraded := [entry.path.name for entry in entries if entry.grade is None]:
            self.notes.append(f"{len(ungraded)} training images, {ungraded[0]} among them, have no grade.")


def by_name(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    return grouped((name_key(entry.path.name), entry) for entry in entries)


def images_by_name(folder: Path, problems: list[str]) -> dict[str, Path]:
    """A folder's image files by `name_key`. Anything that would be passed over is a problem."""
    found: dict[str, Path] = {}
    for path in visible(folder):
        if path.is_dir():
            problems.append(f"{path} is a folder; its images belong directly in {folder.name}")
        elif not is_image(path):
            problems.append(f"{path} is not an image file ({', '.join(SUFFIXES)})")
        elif (first := found.setdefault(name_key(path.name), path)) != path:
            problems.append(f"{path} and {first.name} count as one name; rename one")
    return found


def lesion_folders(parent: Path, problems: list[str]) -> dict[str, Path]:
    """By lesion name, in the order of their leading numbers."""
    entries = sorted(visible(parent), key=lambda path: in_natural_order(path.name))
    if loose := [path for path in entries if is_image(path)]:
        problems.append(
            f"{len(loose)} masks, {loose[0]} among them, belong in a folder named by their lesion"
        )
    return {unicodedata.normalize("NFC", path.name): path for path in entries if path.is_dir()}


def tables_named(stem: str, folder: Path) -> list[Path]:
    return [p for p in visible(folder) if p.stem.casefold() == stem and p.suffix.lower() in tables.SUFFIXES]
