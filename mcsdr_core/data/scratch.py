"""Room under TMPDIR for patients' images: private, and gone when the process ends, however it ends."""

import subprocess
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcsdr_core.errors import McsdrError


def folder(owner: object) -> Path:
    """It lasts as long as `owner`. A shell removes it when a pipe closes, which even SIGKILL brings about."""
    with writing():
        path = tempfile.mkdtemp(prefix="mcsdr-")
    remover = subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _; command -p rm -rf -- "$0"', path],
        stdin=subprocess.PIPE,
        start_new_session=True,  # Out of reach of a signal to the whole group.
    )
    weakref.finalize(owner, remover.communicate, b"\n")
    return Path(path)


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
