"""Writes results into a user's folder or bucket without destroying anything that mcsdr did not write."""

import json
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.storage import Folder, Location

LEDGER = ".mcsdr-files.json"


def claim(out: Location, names: Collection[str]) -> None:
    """Refuses, before any work, a folder in which someone else uses one of these names."""
    if out.is_file():
        raise McsdrError(f"{out} is a file; the output must be a folder.")
    ours = _read_ledger(out)
    _refuse_foreign(out, [name for name in names if (files := _files(out, [name])) and not files & ours])


@contextmanager
def publishing(out: Location, names: Collection[str]) -> Iterator[Path]:
    """Yields a staging folder. When the block succeeds, its files replace our earlier ones under `names`."""
    claim(out, names)
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        staging = Path(scratch)
        yield staging
        ours, present, new = _read_ledger(out), _files(out, names), _files(Folder(staging), names)
        _refuse_foreign(out, (present & new) - ours)
        outdated = (present & ours) - new
        # The ledger goes first, so that an interruption leaves no file of ours unlisted.
        _write_ledger(out, ours | new)
        out.put_all(staging, new)
        out.remove_all(outdated)
        _write_ledger(out, (ours | new) - outdated)


def written(out: Location, names: Collection[str]) -> set[str]:
    return {file for file in _read_ledger(out) if file.split("/")[0] in names}


def is_whole(out: Location, names: Collection[str]) -> bool:
    """Whether all that we wrote under these names is still there."""
    return set() < written(out, names) <= _files(out, names)


def _files(out: Location, names: Collection[str]) -> set[str]:
    below = {f"{name}/{file}" for name in names for file in (out / name).files()}
    return below | {name for name in names if (out / name).is_file()}


def _refuse_foreign(out: Location, names: Collection[str]) -> None:
    refuse(
        "mcsdr did not write these and will not overwrite them; choose another --out",
        [str(out / name) for name in sorted(names)],
    )


def _read_ledger(out: Location) -> set[str]:
    return set(json.loads((out / LEDGER).read())) if (out / LEDGER).is_file() else set()


def _write_ledger(out: Location, files: set[str]) -> None:
    (out / LEDGER).write(json.dumps(sorted(files), indent=0).encode())
