"""A location on this machine's disks."""

import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core.storage.location import Location


@dataclass(frozen=True)
class Folder(Location):
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    def __truediv__(self, name: str) -> "Folder":
        return Folder(self.path / name)

    @property
    def parent(self) -> "Folder":
        return Folder(self.path.parent)

    def absolute(self) -> "Folder":
        return Folder(self.path.resolve())

    def is_file(self) -> bool:
        return self.path.is_file()

    def files(self) -> list[str]:
        return sorted(
            path.relative_to(self.path).as_posix() for path in self.path.rglob("*") if path.is_file()
        )

    def read(self) -> bytes:
        return self.path.read_bytes()

    def write(self, content: bytes) -> None:
        with whole(self.path) as partial:
            partial.write_bytes(content)

    def create(self, content: bytes, mode: int = 0o666) -> bool:
        from filelock import FileLock  # Slow to import, and `--help` comes this way.

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock")):
            if absent := not self.path.exists():
                with whole(self.path) as partial:
                    partial.touch(mode)
                    partial.write_bytes(content)
        return absent

    def create_secret(self, content: bytes) -> None:
        self.create(content, 0o600)

    def get(self, path: Path) -> None:
        Folder(path).put(self.path)

    def put(self, path: Path) -> None:
        with whole(self.path) as partial:
            shutil.copyfile(path, partial)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        with suppress(OSError):  # As in a bucket, a folder goes with its last file.
            self.path.parent.rmdir()

    def clear(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def local(self, wanted: Callable[[str], bool] = lambda name: True) -> AbstractContextManager[Path]:
        return nullcontext(self.path)

    def cached(self, cache: Path) -> Path:
        return self.path


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """Yields a name to write to, which becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{uuid.uuid4().hex}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
