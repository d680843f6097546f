"""Writes results into a user's folder or bucket without destroying anything that is not as mcsdr wrote it."""

import json
import shutil
import tempfile
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.records import file_sha256
from mcsdr_core.storage import Folder, Location
from mcsdr_core.storage.location import TRANSFERS
from mcsdr_core.storage.locks import exclusively

LEDGER, _STAGING = ".mcsdr-files.json", ".mcsdr-staging"
INCOMPLETE = ".mcsdr-incomplete"
"""Is there while old and new files are mixed."""

Ledger = dict[str, list[str]]
"""Each of our files with its hash; with two, while it is being replaced."""


def claim(out: Location, names: Collection[str]) -> None:
    """Refuses, before any work, a folder in which someone uses one of these names or edited our files."""
    if out.is_file():
        raise McsdrError(f"{out} is a file; the output must be a folder.")
    ledger, present = _read_ledger(out), {name: _files(out, [name]) for name in names}
    _refuse_foreign(out, [name for name, files in present.items() if files and files.isdisjoint(ledger)])
    ours = sorted(ledger.keys() & set().union(*present.values()))
    with ThreadPoolExecutor(TRANSFERS) as pool:
        hashes = dict(zip(ours, pool.map(lambda file: _hash(out / file), ours), strict=True))
    refuse(
        "These have been edited since mcsdr wrote them; move them away, or choose another --out",
        [str(out / file) for file in ours if hashes[file] not in ledger[file]],
    )


@contextmanager
def reserved(out: Location, names: Collection[str]) -> Iterator[None]:
    """Claims the folder, and keeps other writers out of it."""
    with exclusively(out):
        claim(out, names)
        yield


@contextmanager
def publishing(out: Location, names: Collection[str]) -> Iterator[Path]:
    with reserved(out, names), replacing(out, names) as staging:
        yield staging


@contextmanager
def replacing(out: Location, names: Collection[str]) -> Iterator[Path]:
    """Yields a staging folder. When the block succeeds, its files replace our earlier ones under `names`.

    `out` must be reserved.
    """
    with _staging(out) as staging:
        yield staging
        claim(out, names)
        ledger, present = _read_ledger(out), _files(out, names)
        new = {file: [file_sha256(staging / file)] for file in _files(Folder(staging), names)}
        _refuse_foreign(out, (present & new.keys()) - ledger.keys())
        outdated = written(out, names) - new.keys()
        # The ledger goes first, so that an interruption leaves no file of ours unlisted.
        _write_ledger(out, ledger | {file: ledger.get(file, []) + hashes for file, hashes in new.items()})
        (out / INCOMPLETE).write(b"")
        if isinstance(out, Folder):
            for file in new:
                (out.path / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(staging / file, out.path / file)
        else:
            out.put_all(staging, new)
        out.remove_all(outdated & present)
        _write_ledger(out, {file: hashes for file, hashes in (ledger | new).items() if file not in outdated})
        (out / INCOMPLETE).remove()


def written(out: Location, names: Collection[str]) -> set[str]:
    return {file for file in _read_ledger(out) if file.split("/")[0] in names}


def is_whole(out: Location, names: Collection[str]) -> bool:
    """Whether all that we wrote under these names is still there, as we wrote it."""
    try:
        claim(out, names)
    except McsdrError:
        return False
    return not (out / INCOMPLETE).is_file() and set() < written(out, names) <= _files(out, names)


@contextmanager
def _staging(out: Location) -> Iterator[Path]:
    """On the folder's own disk, so that a full one is met before anything is replaced."""
    if not isinstance(out, Folder):
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
            yield Path(scratch)
        return
    staging = out / _STAGING
    staging.clear()
    staging.path.mkdir()
    try:
        yield staging.path
    finally:
        staging.clear()


def _files(out: Location, names: Collection[str]) -> set[str]:
    below = {f"{name}/{file}" for name in names for file in (out / name).files()}
    return below | {name for name in names if (out / name).is_file()}


def _hash(file: Location) -> str:
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        return file_sha256(file.cached(Path(scratch)))


def _refuse_foreign(out: Location, names: Collection[str]) -> None:
    refuse(
        "mcsdr did not write these and will not overwrite them; choose another --out",
        [str(out / name) for name in sorted(names)],
    )


def _read_ledger(out: Location) -> Ledger:
    try:
        return dict(json.loads((out / LEDGER).read())) if (out / LEDGER).is_file() else {}
    except (ValueError, TypeError):
        raise McsdrError(f"{out / LEDGER} is damaged; choose another --out.") from None


def _write_ledger(out: Location, ledger: Ledger) -> None:
    (out / LEDGER).write(json.dumps(ledger, sort_keys=True).encode())
