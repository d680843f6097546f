"""One training's corner of the store: its checkpoint, its result, and what its workers need."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core.data.manifests import digest_of
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.storage import Location, locate
from mcsdr_core.training.history import HISTORY, WEIGHTS
from mcsdr_core.training.jobs import AnyJob

LEASE_SECONDS = 600


class Request(Record):
    job: AnyJob
    inputs: tuple[str, ...]
    nodes: int
    fold: int | None = None


@dataclass(frozen=True)
class Workspace:
    root: Location

    @classmethod
    def of(cls, work: str, job: AnyJob, inputs: Mapping[str, Path]) -> "Workspace":
        """Named by all that the result depends on. A resubmission finds it, on other hardware too."""
        hashes = {name: file_sha256(path) for name, path in sorted(inputs.items())}
        # KFP hands keys on in no fixed order, and the run's folder may be renamed.
        facts = job.model_dump(mode="json")
        facts |= {key: digest_of(facts[key]) for key in ("data", "pool", "validation") if facts.get(key)}
        key = sha256(json.dumps([facts, hashes], sort_keys=True).encode())[:24]
        return cls.at(work, key)

    @classmethod
    def at(cls, work: str, key: str) -> "Workspace":
        return cls(locate(work) / "checkpoints" / key)

    @property
    def key(self) -> str:
        return Path(str(self.root)).name

    @property
    def checkpoint(self) -> Location:
        return self.root / "checkpoint.safetensors"

    @property
    def weights(self) -> Location:
        return self.root / WEIGHTS

    @property
    def history(self) -> Location:
        """Written last: when it is there, the training is finished."""
        return self.root / HISTORY

    def clear_if_finished(self) -> None:
        """An unfinished one is in use by another run of the same training."""
        if self.history.is_file():
            self.history.remove()  # First, so that a half-cleared workspace never looks finished.
            self.root.clear()


@dataclass(frozen=True)
class Attempt:
    """What a step and the workers that it launched tell each other."""

    workspace: Workspace
    name: str

    @property
    def request(self) -> Location:
        return self._file("request.json")

    @property
    def error(self) -> Location:
        return self._file("error.txt")

    def input(self, name: str) -> Location:
        return self._file(f"input-{name}")

    def renew_lease(self) -> None:
        """Says that the step is alive. Workers on other nodes stop when it no longer is."""
        self._file("lease").write(str(time.time() + LEASE_SECONDS).encode())

    def lease_expired(self) -> bool:
        return self._file("lease").is_file() and float(self._file("lease").read()) < time.time()

    def _file(self, name: str) -> Location:
        return self.workspace.root / f"{self.name}-{name}"
