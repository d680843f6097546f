"""Lets one process at a time write into a folder or a bucket's prefix."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from filelock import FileLock, Timeout

from mcsdr_core.errors import McsdrError
from mcsdr_core.records import Record
from mcsdr_core.storage import Folder, Location

LOCK = ".mcsdr-lock"
LEASE_SECONDS = 60


class Lease(Record):
    """A bucket has no lock that ends with its holder, so the holder keeps renewing this."""

    host: str
    process: int
    until: float

    @classmethod
    def ours(cls) -> bytes:
        lease = cls(host=socket.gethostname(), process=os.getpid(), until=time.time() + LEASE_SECONDS)
        return lease.model_dump_json().encode()

    def has_ended(self) -> bool:
        try:
            if self.host == socket.gethostname():
                os.kill(self.process, 0)
        except OSError as error:
            if isinstance(error, ProcessLookupError):
                return True
        return self.until < time.time()


def exclusively(out: Location) -> AbstractContextManager[object]:
    """A second writer is refused at once."""
    if out.is_file():
        raise McsdrError(f"{out} is a file; the output must be a folder.")
    return _locked(out) if isinstance(out, Folder) else _leased(out)


@contextmanager
def _locked(out: Folder) -> Iterator[None]:
    """Leaves no trace, so that a refused command has changed nothing."""
    existed = out.path.exists()
    out.path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(out.path / LOCK).acquire(blocking=False)
    except Timeout:
        raise _in_use(out) from None
    with lock:
        try:
            yield
        finally:
            (out.path / LOCK).unlink(missing_ok=True)  # filelock rejects a lock on a removed file.
            if not existed:
                with suppress(OSError):
                    out.path.rmdir()


@contextmanager
def _leased(out: Location) -> Iterator[None]:
    """An ended lease is followed by the next number, which only one of several takers can create."""
    leases, released = out / LOCK, threading.Event()
    last = max(map(int, leases.files()), default=0)
    held = last and not Lease.model_validate_json((leases / str(last)).read()).has_ended()
    if held or not (file := leases / str(last + 1)).create(Lease.ours()):
        raise _in_use(out)

    def renew() -> None:
        while not released.wait(LEASE_SECONDS / 6):
            with suppress(McsdrError):  # The work itself will meet a lasting outage, and say so.
                file.write(Lease.ours())

    renewing = threading.Thread(target=renew, daemon=True)
    renewing.start()
    try:
        yield
    finally:
        released.set()
        renewing.join()
        with suppress(McsdrError):  # It ends by itself.
            leases.clear()


def _in_use(out: Location) -> McsdrError:
    return McsdrError(f"Another mcsdr is writing to {out}. Wait for it, or choose another --out.")
