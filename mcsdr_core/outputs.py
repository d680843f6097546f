"""Writes results into a user's folder without destroying anything that mcsdr did not write."""

import json
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mcsdr_core.errors import McsdrError, refuse

LEDGER = ".mcsdr-files.json"


def claim(folder: Path, names: Collection[str]) -> None:
    """Refuses, before any work, a folder in which someone else uses one of these names."""
    if folder.exists() and not folder.is_dir():
        raise McsdrError(f"{folder} is a file; the output must be a folder.")
    ours = _read_ledger(folder)
    _refuse_foreign(folder, [n for n in names if (files := _files(folder, [n])) and not files & ours])


@contextmanager
def publishing(folder: Path, names: Collection[str]) -> Iterator[Path]:
    """Yields a staging folder. When the block succeeds, its files replace our earlier ones under `names`."""
    claim(folder, names)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".mcsdr-staging-", dir=folder) as staging:
        yield Path(staging)
        ours, present, new = _read_ledger(folder), _files(folder, names), _files(Path(staging), names)
        _refuse_foreign(folder, (present & new) - ours)
        outdated = (present & ours) - new
        # The ledger goes first, so that an interruption leaves no file of ours unlisted.
        _write_ledger(folder, ours | new, Path(staging))
        for name in sorted(new):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, name).replace(folder / name)
        for name in outdated:
            (folder / name).unlink()
            with suppress(OSError):  # Not empty.
                (folder / name).parent.rmdir()
        _write_ledger(folder, (ours | new) - outdated, Path(staging))


def _files(folder: Path, names: Collection[str]) -> set[str]:
    paths = (path for name in names for path in (folder / name, *(folder / name).rglob("*")))
    return {path.relative_to(folder).as_posix() for path in paths if path.is_file()}


def _refuse_foreign(folder: Path, names: Collection[str]) -> None:
    refuse(
        "mcsdr did not write these and will not overwrite them; choose another --out",
        [str(folder / name) for name in sorted(names)],
    )


def _read_ledger(folder: Path) -> set[str]:
    return set(json.loads((folder / LEDGER).read_bytes())) if (folder / LEDGER).exists() else set()


def _write_ledger(folder: Path, files: set[str], staging: Path) -> None:
    (staging / LEDGER).write_text(json.dumps(sorted(files), indent=0))
    (staging / LEDGER).replace(folder / LEDGER)
