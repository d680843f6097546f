"""Which files are images, and when two spellings name the same thing."""

import re
import unicodedata
from pathlib import Path, PurePath

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".tif", ".tiff", ".bmp", ".dcm", ".dicom", ".ima")

# DICOM without its preamble starts with an element of the command, file meta or identifying group.
_FIRST_BYTES = re.compile(
    rb"(?P<DICOM>.{128}DICM|[\x02\x08]\0.\0([A-Z]{2}|.\0{3})|\0\x08\0.[A-Z]{2}|\0{4}\x04\0{3}.{4}\0\0)"
    rb"|(?P<PNG>\x89PNG)|(?P<JPEG>\xff\xd8\xff)|(?P<TIFF>II[*+]\0|MM\0[*+])|(?P<BMP>BM)",
    re.DOTALL,
)
_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "dicomdir", "icon\r", "@eadir")


def is_litter(name: str) -> bool:
    """What operating systems, Excel and DICOM exports leave behind."""
    return name.casefold() in _LITTER or name.startswith((".", "~$")) or name.endswith(":Zone.Identifier")


def visible(folder: Path) -> list[Path]:
    entries = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in entries if not is_litter(path.name))


def may_be_image(path: PurePath) -> bool:
    """For a file that is yet to be fetched. Scanners name DICOM files IM0001, or by a dotted number."""
    return path.suffix.lower() in SUFFIXES or not path.suffix.strip(".0123456789")


def is_image(path: Path) -> bool:
    if path.suffix.lower() in SUFFIXES:
        return not path.is_dir()
    return path.is_file() and format_of(path) == "DICOM"


def format_of(path: Path) -> str | None:
    with path.open("rb") as file:
        found = _FIRST_BYTES.match(file.read(132))
    return found and found.lastgroup


def stem(name: str) -> str:
    """Less an image's extension. Other dots are part of the name."""
    head, dot, suffix = name.rpartition(".")
    return head if dot + suffix.lower() in SUFFIXES else name


def name_key(name: str) -> str:
    """What a file and a table's cell share when they mean one image."""
    return plain(stem(name.strip()))


def plain(text: str) -> str:
    """An identifier without the differences that systems and spreadsheets add, such as lost leading zeros."""
    key = unicodedata.normalize("NFKC", text).casefold().strip()
    return key.lstrip("0") or "0" if key.isdecimal() else key


def in_natural_order(name: str) -> str:
    """A sort key that puts 9 before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)
