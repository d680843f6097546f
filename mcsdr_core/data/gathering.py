"""The images in the files, folders, zips and buckets that a user names."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path, PurePath
from typing import NamedTuple

from mcsdr_core.data import archives, slabs
from mcsdr_core.data.names import SUFFIXES, is_image, may_be_image, name_key, visible
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.grouping import grouped
from mcsdr_core.records import file_sha256
from mcsdr_core.storage import Location, Place, locate

# Gathered so that they are reported, and not passed over.
_UNREADABLE = (".avif", ".gif", ".heic", ".jp2", ".webp")


class Found(NamedTuple):
    path: Path
    files: tuple[Path, ...]
    place: str
    """As the user knows it."""
    name: str
    """Of its predictions: the file's, after its folders' if another image has that too."""


class Gathered(NamedTuple):
    images: list[Found]
    failures: list[str]
    places: dict[Path, str]
    """Each file as the user knows it."""

    def in_their_words(self, message: str, files: Iterable[Path]) -> str:
        for file in files:
            message = message.replace(str(file), self.places[file])
        return message


def gather(
    stack: ExitStack, places: Sequence[Place], skipping: Sequence[Location], slab_names: Sequence[str]
) -> Gathered:
    """Each image on disk, for as long as `stack` is open."""
    skipped = [str(folder.absolute()) for folder in skipping]
    visited = set(map(Path, skipped))
    found: dict[Path, str] = {}
    for source in map(locate, places):

        def wanted(name: str, source: Location = source) -> bool:
            picture = may_be_image(PurePath(name)) or name.lower().endswith(_UNREADABLE)
            return picture and not str(source / name).startswith(tuple(f"{folder}/" for folder in skipped))

        top = stack.enter_context(archives.opened(source, wanted))
        if not top.exists():
            raise McsdrError(f"{source} doesn't exist.")
        found |= {
            p: str(source / str(p.relative_to(top)) if p != top else source) for p in _walk(top, visited)
        }
    if not found:
        raise McsdrError(f"There is no image ({', '.join(SUFFIXES)}) in {', '.join(map(str, places))}.")
    failures: list[str] = []
    whole = (
        slabs.join(found, slab_names, failures, found.__getitem__) if slab_names else {p: (p,) for p in found}
    )
    named = list(
        _named(whole, {path: _place_of(path, files[0], found[files[0]]) for path, files in whole.items()})
    )
    refuse(
        "These would share one name in the predictions; rename them or predict them apart",
        [
            " and ".join(own)
            for own in grouped((name_key(f.name), f.place) for f in named).values()
            if own[1:]
        ],
    )
    return Gathered(named, failures, found)


def _place_of(image: Path, file: Path, place: str) -> str:
    """Where an image would be as one file, from where its first file is."""
    return "/".join([*place.split("/")[: -len(file.parts[len(image.parent.parts) :])], image.name])


def _named(files: Mapping[Path, tuple[Path, ...]], places: Mapping[Path, str]) -> Iterator[Found]:
    """A scanner's export has an IM0001 in every folder. DRAC has one and the same file in two."""
    folders = zip(*(place.split("/")[:-1] for place in places.values()), strict=False)
    shared = len(list(itertools.takewhile(lambda names: len(set(names)) == 1, folders)))
    for paths in grouped((name_key(path.name), path) for path in places).values():
        if paths[1:]:
            paths = list(
                {
                    tuple(file_sha256(own) if own.is_file() else own for own in files[path]): path
                    for path in paths
                }.values()
            )
        for path in paths:
            below = (part for part in places[path].split("/")[shared:] if part.strip("."))
            yield Found(path, files[path], places[path], "_".join(below) if paths[1:] else path.name)


def _walk(path: Path, visited: set[Path]) -> Iterator[Path]:
    # Two links to one file are two images; two ways into one folder are not two folders.
    identity = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    if identity in visited:
        return
    visited.add(identity)
    if not path.is_dir():
        yield path
    for child in visible(path):
        if child.is_dir() or is_image(child) or child.suffix.lower() in _UNREADABLE:
            yield from _walk(child, visited)
