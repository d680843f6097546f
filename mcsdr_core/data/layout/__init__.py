"""Finds a data set's images, masks and tables, in DRAC2022's layout or the plain one. It decodes no image."""

from contextlib import AbstractContextManager
from pathlib import Path, PurePosixPath

from mcsdr_core.config.task import Task
from mcsdr_core.data import archives, tables
from mcsdr_core.data.layout import drac, plain, sheets
from mcsdr_core.data.layout.listing import SYNTHETIC_MARKER, Listing
from mcsdr_core.data.names import visible
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import Place


def opened(dataset: Place) -> AbstractContextManager[Path]:
    return archives.opened(dataset, _is_ours)


def scan(dataset: Path, declared: Task) -> Listing:
    if not dataset.is_dir():
        raise McsdrError(f"The data set {dataset} is not a folder or a zip.")
    for candidates in ([dataset], visible(dataset)):  # Unzipping often adds a wrapping folder.
        found = [(root, layout) for root in candidates for layout in (drac, plain) if layout.is_at(root)]
        if len(found) > 1:
            raise McsdrError(f"{dataset} holds {len(found)} data sets; give one of them alone.")
        if found:
            root, layout = found[0]
            listing: Listing = layout.scan(Listing(root, declared))
            sheets.note_unused_columns(listing)
            return listing
    raise McsdrError(
        f"{dataset} is in neither layout: it has no {plain.IMAGES!r}, {drac.SEGMENTATION!r} "
        f"or {drac.GRADING!r} folder."
    )


def _is_ours(name: str) -> bool:
    """Whether a file, by its path in the data set, is worth fetching. DRAC has a third task."""
    path = PurePosixPath(name)
    folders = {drac.SEGMENTATION.casefold(), drac.GRADING.casefold(), plain.IMAGES, plain.MASKS}
    top = path.parts[:2]
    return bool(folders & set(map(str.casefold, top))) or (
        top == path.parts and (path.suffix.lower() in tables.SUFFIXES or path.name == SYNTHETIC_MARKER)
    )
