"""What a model accepts. The commands and `Predictor` refuse an image here, and nowhere else."""

import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from mcsdr_core.bundle.model import Bundle
from mcsdr_core.config.task import Task
from mcsdr_core.data import gathering
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.formats.in_memory import InMemory, file_of
from mcsdr_core.data.images import read_scan
from mcsdr_core.errors import McsdrError, speaking_of
from mcsdr_core.storage import Location, Place

Picture = Place | bytes | np.ndarray | Image.Image
Scan = Picture | Sequence[Picture] | Mapping[str, Picture]
"""One eye: a picture, or one for each slab."""
Millimetres = float | tuple[float, float]

_PLACES = (str, Path, Location)


def accept(files: Sequence[Path | InMemory], bundle: Bundle, stated: Details) -> tuple[np.ndarray, Details]:
    """The pixels as the model takes them. What the user states goes before what a header does."""
    pixels, header = read_scan(files, bundle.task)
    details = stated.filled_from(header)
    if not bundle.suits(field := details.field_of_view):
        raise McsdrError(
            f"{files[0]} covers {field}, but the model's field of view is {bundle.field_of_view}"
        )
    return pixels, details


def pixels_of(scan: Scan, bundle: Bundle, field_of_view: Millimetres | None) -> np.ndarray:
    """`accept`, for a scan in any of the forms that a program may hold it in."""
    stated = Details(field_of_view=None if field_of_view is None else _field(field_of_view))
    with ExitStack() as stack:
        return accept(_files(stack, scan, bundle.task), bundle, stated)[0]


def _field(millimetres: Millimetres) -> FieldOfView:
    try:
        field = FieldOfView(*np.broadcast_to(np.asarray(millimetres, float), 2).tolist())
    except (TypeError, ValueError):
        field = None
    if not (field and field.is_plausible()):
        raise McsdrError(f"The field of view {millimetres!r} is not in millimetres, like 12 or (15, 9).")
    return field


def _files(stack: ExitStack, scan: Any, task: Task) -> Sequence[Path | InMemory]:
    if not (slabs := task.slabs):
        return [_file(stack, "The image", scan)]
    if isinstance(scan, Mapping):
        if set(scan) != set(slabs):
            raise McsdrError(f"The model takes {task.input}, but was given {', '.join(map(str, scan))}.")
        parts = [scan[slab] for slab in slabs]
    else:
        parts = list(scan) if isinstance(scan, list | tuple) else [scan]
        if parts and all(isinstance(part, _PLACES) for part in parts):
            return _gathered(stack, parts, slabs)  # Their names tell which is which.
        if isinstance(scan, np.ndarray) and scan.shape[2:] == (len(slabs),):
            parts = list(np.moveaxis(scan, 2, 0))
        if len(parts) != len(slabs):
            raise McsdrError(
                f"The model takes {task.input}. Give a picture for each, "
                f"or an array [height, width, {len(slabs)}]."
            )
    return [_file(stack, f"The {slab} slab", part) for slab, part in zip(slabs, parts, strict=True)]


def _file(stack: ExitStack, name: str, picture: Any) -> Path | InMemory:
    if isinstance(picture, _PLACES):
        return _gathered(stack, [picture], ())[0]
    if isinstance(picture, bytes | bytearray | memoryview):
        file = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="mcsdr-")), "image")
        file.write_bytes(picture)
        stack.enter_context(speaking_of(name, instead_of=file))
        return file
    if isinstance(picture, Image.Image):
        return file_of(picture) or InMemory(name, picture)
    if isinstance(picture, np.ndarray):
        return InMemory(name, picture)
    raise McsdrError(
        f"{name} is a {type(picture).__name__}; give a path, a URI, a file's bytes, an array or a PIL image."
    )


def _gathered(stack: ExitStack, places: Sequence[Place], slabs: Sequence[str]) -> tuple[Path, ...]:
    found = gathering.gather(stack, places, (), slabs)
    if found.failures:
        raise McsdrError(*found.failures)
    if found.images[1:]:
        raise McsdrError(f"A Predictor takes one image, and not {len(found.images)}; use `predict` for many.")
    return found.images[0].files
