"""Gives a folder on disk for a folder, a bucket's prefix, or a zip in either."""

import copy
import shutil
import tempfile
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from bs4.dammit import UnicodeDammit
from inflate64 import Inflater

from mcsdr_core.data.names import is_litter
from mcsdr_core.errors import McsdrError, refuse, speaking_of
from mcsdr_core.storage import Place, locate

MAX_UNPACKED_BYTES = 64 * 2**30
MAX_ENTRIES = 500_000

_DEFLATE64 = 9
_PACKED_BYTES = 2048
"""Read at a time. Deflate64 can make 60 MB of them."""


@contextmanager
def opened(place: Place, wanted: Callable[[str], bool] = lambda name: True) -> Iterator[Path]:
    """Of a bucket or a zip, only the `wanted` files are fetched."""
    with locate(place).local(wanted) as path:
        if path.suffix.lower() != ".zip" or not path.is_file():
            yield path
            return
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
            _unpack(path, Path(scratch), wanted)
            with speaking_of(path, instead_of=scratch):
                yield Path(scratch)


def check_size(archive: zipfile.ZipFile, limit: int) -> None:
    """By the sizes that it declares. Zipfile reads no entry past its declared size."""
    if len(archive.infolist()) > MAX_ENTRIES:
        raise McsdrError(f"{archive.filename} has more than {MAX_ENTRIES:,} entries")
    if (size := sum(entry.file_size for entry in archive.infolist())) > limit:
        raise McsdrError(f"{archive.filename} unpacks to {size:,} bytes; the limit is {limit:,}")


def _unpack(path: Path, folder: Path, wanted: Callable[[str], bool]) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(archive, MAX_UNPACKED_BYTES)
            entries = {name: entry for name, entry in _files(archive).items() if wanted(name)}
            if sum(entry.file_size for entry in entries.values()) > shutil.disk_usage(folder).free:
                raise McsdrError(f"{path} doesn't fit into {folder.parent}; set TMPDIR to a larger disk")
            for name, entry in entries.items():
                target = folder / name
                (target if name.endswith("/") else target.parent).mkdir(parents=True, exist_ok=True)
                if not name.endswith("/"):
                    with target.open("xb") as sink:
                        sink.writelines(_content(archive, entry))
    except McsdrError:
        raise
    except Exception as error:  # Each method of compression has its own errors for damaged data.
        raise McsdrError(f"{path} can't be unpacked: {str(error) or 'it is damaged'}") from None


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, step: int = 2**20) -> Iterator[bytes]:
    if entry.flag_bits & 0x1:
        raise zipfile.BadZipFile("it is locked with a password")
    if entry.compress_type != _DEFLATE64:
        with archive.open(entry) as source:
            yield from iter(lambda: source.read(step), b"")
        return
    # Windows packs large zips so. Zipfile lacks the method, but hands over the packed bytes as if stored.
    packed, size, crc = copy.copy(entry), 0, 0
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, entry.compress_size
    del packed.CRC
    for chunk in map(Inflater().inflate, _content(archive, packed, _PACKED_BYTES)):
        size, crc = size + len(chunk), zlib.crc32(chunk, crc)
        if size > entry.file_size:
            break
        yield chunk
    if (size, crc) != (entry.file_size, entry.CRC):
        raise zipfile.BadZipFile(f"{entry.filename!r} doesn't match its size or checksum")


def _files(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By name. A folder's ends in a slash; an empty one counts, since it may stand for a lesion."""
    named = []
    for entry in archive.infolist():
        path = PureWindowsPath(_name(entry))  # It knows both kinds of slash, and drives.
        if path.anchor or ".." in path.parts:
            raise McsdrError(f"{archive.filename} has an entry outside its folder: {entry.filename!r}")
        if path.parts and not any(map(is_litter, path.parts)):
            name = unicodedata.normalize("NFC", path.as_posix())
            named.append((name + "/" * entry.filename.endswith(("/", "\\")), entry))
    counts = Counter(name for name, _ in named if not name.endswith("/"))
    refuse(f"{archive.filename} holds these twice", [name for name, count in counts.items() if count > 1])
    return dict(named)


def _name(entry: zipfile.ZipInfo) -> str:
    """Without the UTF-8 flag, macOS still writes UTF-8, and Windows its console's code page."""
    if entry.flag_bits & 0x800:
        return entry.filename
    return (
        UnicodeDammit(entry.orig_filename.encode("cp437"), user_encodings=["utf-8", "cp850"]).unicode_markup
        or ""
    )
