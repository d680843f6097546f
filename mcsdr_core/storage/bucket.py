"""A location in an S3-compatible store: MinIO, SeaweedFS, or S3 itself."""

import hashlib
import io
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

from minio import Minio
from minio.error import S3Error

from mcsdr_core.errors import McsdrError, refuse, speaking_of
from mcsdr_core.storage.connection import Damaged, persistently
from mcsdr_core.storage.folder import whole
from mcsdr_core.storage.location import Location

_HASH_HEADER = "x-amz-meta-sha256"
_CHUNK_BYTES, _PART_BYTES = 2**20, 32 * 2**20


@dataclass(frozen=True)
class Bucket(Location):
    scheme: str
    bucket: str
    key: str

    def __str__(self) -> str:
        return f"{self.scheme}://{self.bucket}/{self.key}".removesuffix("/")

    def __truediv__(self, name: str) -> "Bucket":
        return replace(self, key=f"{self.key}/{name}".lstrip("/"))

    @property
    def parent(self) -> "Bucket":
        return replace(self, key=self.key.rpartition("/")[0])

    def absolute(self) -> "Bucket":
        return self

    def is_file(self) -> bool:
        def stat(client: Minio) -> bool:
            try:
                found = client.stat_object(self.bucket, self.key)
            except S3Error as error:
                if error.code != "NoSuchKey":
                    raise
                return False
            return "directory" not in (found.content_type or "")  # SeaweedFS answers for its folders.

        return bool(self.key) and persistently(f"look up {self}", stat)

    def files(self) -> list[str]:
        prefix = (self / "").key
        items = persistently(
            f"list {self}", lambda client: list(client.list_objects(self.bucket, prefix, True))
        )
        sizes = {(item.object_name or "").removeprefix(prefix): item.size for item in items}
        folders = {name[: slash.start()] for name in sizes for slash in re.finditer("/", name)}

        def is_marker(name: str) -> bool:
            """Tools mark a folder with an empty object, and not all of them end its key in a slash."""
            if not name or name.endswith(("/", "_$folder$")):
                return True
            return not sizes[name] and (name in folders or not (self / name).is_file())

        names = sorted(name for name in sizes if not is_marker(name))
        escaping = [name for name in names if {"", ".", ".."} & set(name.split("/"))]
        refuse(f"These keys in {self} can't be file names", escaping)
        return names

    def read(self) -> bytes:
        stream = io.BytesIO()
        self._download(stream)
        return stream.getvalue()

    def write(self, content: bytes) -> None:
        self._upload(io.BytesIO(content), len(content), hashlib.sha256(content).hexdigest())

    def create(self, content: bytes) -> bool:
        def attempt(client: Minio) -> bool:
            headers: dict[str, Any] = {
                "If-None-Match": "*",
                _HASH_HEADER: hashlib.sha256(content).hexdigest(),
            }
            try:
                # The client's public call would turn this header into the object's metadata.
                client._put_object(self.bucket, self.key, content, headers)
            except S3Error as error:
                if error.code != "PreconditionFailed":
                    raise
                return False
            return True

        # What is in the way may be our own, from a try whose answer was lost.
        return persistently(f"create {self}", attempt) or self.read() == content

    def get(self, path: Path) -> None:
        with whole(path) as partial, partial.open("wb") as stream:
            self._download(stream)

    def put(self, path: Path) -> None:
        with path.open("rb") as stream:
            self._upload(stream, path.stat().st_size, hashlib.file_digest(stream, "sha256").hexdigest())

    def remove(self) -> None:
        persistently(f"remove {self}", lambda client: client.remove_object(self.bucket, self.key))

    @contextmanager
    def local(self, wanted: Callable[[str], bool] = lambda name: True) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
            copy = Path(scratch, Path("/", self.key).resolve().name or self.bucket)
            if names := self.files():
                copy.mkdir()
                self.get_all(copy, filter(wanted, names))
            elif self.is_file():
                self.get(copy)
            else:
                raise McsdrError(f"There is nothing at {self}.")
            with speaking_of(self, instead_of=copy):
                yield copy

    def cached(self, cache: Path) -> Path:
        if not (path := cache / self.key.rpartition("/")[2]).exists():
            self.get(path)
        return path

    def _upload(self, stream: BinaryIO, size: int, digest: str) -> None:
        """The client signs a hash of each part, which the store checks. Ours is for those who download."""

        def attempt(client: Minio) -> None:
            stream.seek(0)
            client.put_object(
                self.bucket, self.key, stream, size, metadata={_HASH_HEADER: digest}, part_size=_PART_BYTES
            )

        persistently(f"write {self}", attempt)

    def _download(self, stream: BinaryIO) -> None:
        mismatches = 0

        def attempt(client: Minio) -> None:
            nonlocal mismatches
            stream.seek(0)
            stream.truncate()
            with client.get_object(self.bucket, self.key) as response:  # urllib3 checks the length.
                hasher, expected = _checksum(response.headers)
                for chunk in response.stream(_CHUNK_BYTES, decode_content=True):
                    hasher.update(chunk)
                    stream.write(chunk)
            if expected not in (None, hasher.hexdigest()):
                mismatches += 1
                # Twice in a row is the stored object, not the network.
                raise (Damaged if mismatches == 1 else McsdrError)(
                    f"{self} doesn't match its stored checksum."
                )

        persistently(f"read {self}", attempt)


def _checksum(headers: Mapping[str, str]) -> tuple[Any, str | None]:
    """Ours if we wrote the object; else the ETag, which is an MD5 unless multipart or encrypted.

    With gzip encoding it is the MD5 of the packed bytes, and gzip's own checksum serves.
    """
    if _HASH_HEADER in headers:
        return hashlib.sha256(), headers[_HASH_HEADER]
    etag = headers.get("etag", "").strip('"')
    encrypted = any(name.lower().startswith("x-amz-server-side-encryption") for name in headers)
    is_md5 = (
        re.fullmatch("[0-9a-f]{32}", etag)
        and not encrypted
        and "gzip" not in headers.get("content-encoding", "")
    )
    return hashlib.md5(usedforsecurity=False), etag if is_md5 else None
