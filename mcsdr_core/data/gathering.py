"""The images in the files, folders, zips and buckets that a user names."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path, PurePath

from mcsdr_core.data import archives
from mcsdr_core.data.names import SUFFIXES, is_image, may_be_image, name_key, visible
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.storage import Location, Place, locate

# Gathered so that they are reported, and not passed over.
_UNREADABLE = (".avif", ".gif", ".heic", ".jp2", ".webp")


def gather(stack: ExitStack, places: Sequence[Place], skipping: Sequence[Location]) -> dict[Path, str]:
    """Each image on disk, for as long as `stack` is open, with the place by which the user knows it."""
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
    first: dict[str, str] = {}
    refuse(
        "These would share one name in the predictions; rename them or predict them apart",
        [
            f"{other} and {place}"
            for path, place in found.items()
            if (other := first.setdefault(name_key(path.name), place)) != place
        ],
    )
    return found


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
