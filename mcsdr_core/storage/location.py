"""What a folder and a bucket can both do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

TRANSFERS = 8


class Location(ABC):
    """A file, or a folder of them. It need not exist. A file appears whole or not at all."""

    @abstractmethod
    def __truediv__(self, name: str) -> Self: ...

    @property
    @abstractmethod
    def parent(self) -> Self: ...

    @abstractmethod
    def absolute(self) -> Self: ...

    @abstractmethod
    def is_file(self) -> bool: ...

    @abstractmethod
    def files(self) -> list[str]:
        """The relative names of all files below this, sorted."""

    @abstractmethod
    def read(self) -> bytes: ...

    @abstractmethod
    def write(self, content: bytes) -> None: ...

    @abstractmethod
    def create(self, content: bytes) -> bool:
        """Writes the file unless it exists. Of several who try at once, one succeeds."""

    def create_secret(self, content: bytes) -> None:
        """As `create`, but for the owner alone. In a bucket, its policy decides who may read."""
        self.create(content)

    @abstractmethod
    def get(self, path: Path) -> None: ...

    @abstractmethod
    def put(self, path: Path) -> None: ...

    @abstractmethod
    def remove(self) -> None:
        """Removes this file, if it exists."""

    @abstractmethod
    def local(self, wanted: Callable[[str], bool] = lambda name: True) -> AbstractContextManager[Path]:
        """This file or folder on disk, to be read. Of a bucket's folder, only `wanted` files are fetched."""

    @abstractmethod
    def cached(self, cache: Path) -> Path:
        """This file on disk, to be read. From a bucket it is fetched into the folder `cache`, once."""

    def get_all(self, folder: Path, names: Iterable[str]) -> None:
        concurrently(lambda name: (self / name).get(folder / name), names)

    def put_all(self, folder: Path, names: Iterable[str]) -> None:
        concurrently(lambda name: (self / name).put(folder / name), names)

    def clear(self) -> None:
        """Removes this folder with all in it."""
        self.remove_all(self.files())

    def remove_all(self, names: Iterable[str]) -> None:
        concurrently(lambda name: (self / name).remove(), names)


def concurrently(action: Callable[[str], object], names: Iterable[str]) -> None:
    """The first failure cancels the rest."""
    with ThreadPoolExecutor(TRANSFERS) as pool:
        list(pool.map(action, names))
