"""Decodes a file of any format, for the readers of images and of masks. Its first bytes say which."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from mcsdr_core.data.formats.raster import Raster
from mcsdr_core.data.names import format_of
from mcsdr_core.errors import McsdrError

# Imported when first needed: pydicom alone takes a quarter of a second, which most sets needn't pay.
_READERS = {"DICOM": "dicom", "TIFF": "tiff", "PNG": "pillow", "JPEG": "pillow", "BMP": "pillow"}


def read(path: Path) -> Raster:
    with _reader(path) as reader:
        return reader.read(path)


def is_deep(path: Path) -> bool:
    """Whether its samples have more than 8 bits, from the header alone."""
    with _reader(path) as reader:
        return reader.is_deep(path)


@contextmanager
def _reader(path: Path) -> Iterator[ModuleType]:
    try:
        kind = format_of(path)
    except OSError as error:
        raise McsdrError(f"{path} can't be read: {error.strerror}") from None
    if not kind:
        cause = "not a PNG, JPEG, TIFF, BMP or DICOM image" if path.stat().st_size else "empty"
        raise McsdrError(f"{path} is {cause}")
    reader = importlib.import_module(f"{__name__}.{_READERS[kind]}")
    try:
        yield reader
    except McsdrError:
        raise
    except Exception as error:  # Decoders meet a damaged file with errors of every kind.
        cause = " ".join(str(error).split()) or type(error).__name__
        raise McsdrError(f"{path} can't be read as {kind}: {cause}") from None
