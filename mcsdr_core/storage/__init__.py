"""Files in a folder or in a bucket, behind one interface."""

from pathlib import Path

from mcsdr_core.errors import McsdrError
from mcsdr_core.storage.folder import Folder
from mcsdr_core.storage.location import Location

__all__ = ["Folder", "Location", "Place", "is_uri", "locate"]

Place = Location | Path | str


def is_uri(text: str) -> bool:
    return "://" in text


def locate(place: Place) -> Location:
    """A path, or an s3:// or minio:// URI. The two schemes mean the same store."""
    if isinstance(place, Location):
        return place
    if isinstance(place, Path) or not is_uri(place):
        return Folder(Path(place).expanduser())
    scheme, _, rest = place.strip().partition("://")
    if scheme.lower() not in ("s3", "minio"):
        raise McsdrError(f"{place} is not a path, or an s3:// or minio:// URI.")
    from mcsdr_core.storage.bucket import Bucket  # Local work needn't import the client.

    bucket, _, key = rest.partition("/")
    return Bucket(scheme.lower(), bucket, key.strip("/"))
