"""Names TMPDIR as the cause when scratch files can't be written."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from mcsdr_core.errors import McsdrError


@contextmanager
def writing(failure: type[Exception] = OSError) -> Iterator[None]:
    """A bare "No space left on device" would not say which disk is full."""
    try:
        yield
    except failure as error:
        raise McsdrError(
            f"Can't write scratch files in {tempfile.gettempdir()}: {error}. "
            "Make room there, or set TMPDIR to a folder on a larger disk."
        ) from error
