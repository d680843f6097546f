"""What a scan of either layout finds."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mcsdr_core.config.task import Task
from mcsdr_core.data import slabs
from mcsdr_core.data.details import Details
from mcsdr_core.data.labels import Label, Stated
from mcsdr_core.data.names import SUFFIXES, in_natural_order, is_image, name_key, visible
from mcsdr_core.grouping import grouped

SYNTHETIC_MARKER = "SYNTHETIC.txt"
_SLAB_HINT = ", unless it is a slab: declare those as in --set 'channels=[superficial, deep]'"

Purpose = Literal["segmentation", "grading", "both"]
Masks = tuple[Path | None, ...]
"""For each lesion its file, or None for no such lesion."""


@dataclass(eq=False)
class ListedImage:
    """One image and what the layout gives for it."""

    path: Path
    """Its file; with slabs, the path that it would have as one file."""
    files: tuple[Path, ...]
    purpose: Purpose = "both"
    testing: bool = False
    grade: int | None = None
    masks: Masks | None = None
    """None if the image is not annotated."""
    looked_for: tuple[bool, ...] | None = None
    """For each lesion, if only some were."""
    details: Details = field(default_factory=Details)
    split: Stated | None = None
    fold: str | None = None
    """These two if a table says."""
    rows: list[Label] = field(default_factory=list)


@dataclass
class Listing:
    root: Path
    task: Task = field(default_factory=Task)
    entries: list[ListedImage] = field(default_factory=list)
    tables: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def synthetic(self) -> bool:
        return (self.root / SYNTHETIC_MARKER).exists()

    def apply(self, rows: Iterable[Label], *choices: Sequence[ListedImage]) -> None:
        """Gives each row to the images of its name, in the first of the `choices` that has any."""
        indexes = [by_name(entries) for entries in choices]
        for label in rows:
            fitting = ([e for e in index.get(label.key, ()) if label.fits(e.path)] for index in indexes)
            namesakes = [entry for index in indexes for entry in index.get(label.key, ())]
            if not (entries := next(filter(None, fitting), namesakes if label.is_absolute else [])):
                self.problems.append(
                    f"{label.row.where}: there is no image {label.name}{label.encoding_hint}"
                )
            for entry in entries:
                disputed = entry.details.contradictions(label.details)
                for what in ("grade", "split", "fold"):
                    if (value := getattr(label, what)) is not None:
                        disputed += [what] * (getattr(entry, what) not in (None, value))
                        setattr(entry, what, value)
                self.problems += [
                    f"{label.row.where}: {label.name} already has another {what} ({entry.rows[0].row.where})"
                    for what in disputed
                ]
                entry.details = entry.details.filled_from(label.details)
                entry.rows.append(label)

    def images_in(
        self, folder: Path, purpose: Purpose = "both", testing: bool = False
    ) -> dict[str, ListedImage]:
        """By `name_key`."""
        if not self.task.slabs:
            whole: Mapping[Path, tuple[Path, ...]] = {
                path: (path,) for path in images_by_name(folder, self.problems, _SLAB_HINT).values()
            }
        else:
            paths = [
                file for path in visible(folder) for file in (visible(path) if path.is_dir() else [path])
            ]
            self.problems += [f"{path} is not an image file" for path in paths if not is_image(path)]
            whole = slabs.join(filter(is_image, paths), self.task.slabs, self.problems)
            self.problems += [
                f"{files[0]} is in no slab's folder" for at, files in whole.items() if at.parent != folder
            ]
        return {
            name_key(path.name): ListedImage(path, files, purpose, testing) for path, files in whole.items()
        }

    def masks_by_name(
        self, folders: Mapping[str, Path], images: Collection[str]
    ) -> dict[str, dict[str, Path]]:
        """Each lesion's files."""
        masks = {lesion: images_by_name(folder, self.problems) for lesion, folder in folders.items()}
        for files in masks.values():
            self.problems += [f"{path} has no image" for key, path in files.items() if key not in images]
        return masks

    def note_ungraded(self, entries: Iterable[ListedImage]) -> None:
        ungraded = [entry.path.name for entry in entries if entry.grade is None]
        if ungraded and any(entry.grade is not None for entry in self.entries):
            self.notes.append(f"{len(ungraded)} training images, {ungraded[0]} among them, have no grade.")


def by_name(entries: Iterable[ListedImage]) -> dict[str, list[ListedImage]]:
    return grouped((name_key(entry.path.name), entry) for entry in entries)


def images_by_name(folder: Path, problems: list[str], hint: str = "") -> dict[str, Path]:
    """A folder's image files by `name_key`. Anything that would be passed over is a problem."""
    found: dict[str, Path] = {}
    for path in visible(folder):
        if path.is_dir():
            problems.append(f"{path} is a folder; its images belong directly in {folder.name}{hint}")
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
