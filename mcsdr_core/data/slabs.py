"""Joins an image's slabs. deep/001.png, 001_deep.png and 001/deep.png are each a slab of 001.png."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from mcsdr_core.config.task import letters
from mcsdr_core.data.names import name_key, stem
from mcsdr_core.grouping import grouped


def join(
    paths: Iterable[Path], slabs: Sequence[str], problems: list[str], shown: Callable[[Path], str] = str
) -> dict[Path, tuple[Path, ...]]:
    """Each whole image's files in the slabs' order, by the path that it would have as one file."""
    placed = []
    for path in paths:
        if found := place(path, slabs):
            slab, whole = found
            placed.append(((whole.parent, name_key(whole.name)), (slabs.index(slab), whole, path)))
        else:
            problems.append(
                f"{shown(path)} names none of the slabs ({', '.join(slabs)}) in its folder or its name"
            )
    images = {}
    for files in map(sorted, grouped(placed).values()):
        by_slab = grouped((slabs[index], path) for index, _, path in files)
        faults = [
            f"{shown(files[0][2])} has no {slab} slab to go with it" for slab in slabs if slab not in by_slab
        ]
        faults += [
            f"{shown(own[0])} and {shown(own[1])} are both one image's {slab} slab"
            for slab, own in by_slab.items()
            if own[1:]
        ]
        problems += faults
        if not faults:
            images[files[0][1]] = tuple(path for *_, path in files)
    return images


def place(path: Path, slabs: Sequence[str]) -> tuple[str, Path] | None:
    """Which slab a file is, and of what image."""
    name, folder = stem(path.name), path.parent
    suffix = path.name.removeprefix(name)
    for slab in sorted(slabs, key=len, reverse=True):  # "outer retina" before "retina".
        in_folder = letters(folder.name) == letters(slab)
        if letters(name) == letters(slab):
            return slab, folder.parent / f"{folder.name}{suffix}"
        if match := re.fullmatch(rf"(.+?)[\W_]+{'[^A-Za-z0-9]*'.join(letters(slab))}", name, re.I):
            return slab, (folder.parent if in_folder else folder) / f"{match[1]}{suffix}"
        if in_folder:
            return slab, folder.parent / path.name
    return None
