"""Remembers finished tasks by content, in place of kfp.local's cache.

That one goes by absolute paths, and takes a folder for whole as long as it exists.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kfp import dsl

from mcsdr_core.records import Record, sha256
from mcsdr_core.storage import Folder
from mcsdr_core.workflow import trace


class _Artifact(Record):
    kind: str
    name: str
    path: str
    """Relative to the run's folder."""
    digest: str
    metadata: dict[str, Any]


class _Finished(Record):
    parameters: dict[str, Any]
    artifacts: dict[str, _Artifact]


class Cache:
    def __init__(self, work: Path) -> None:
        self._run, self._entries = work.parent, Folder(work / "finished")

    def compute_key(self, *, full_command: list[str], arguments: Mapping[str, Any], **_: Any) -> str:
        """Where and on what a task runs doesn't decide its result."""
        facts = {name: self._content(value) for name, value in arguments.items() if name != "environment"}
        return sha256(json.dumps([full_command, facts], sort_keys=True).encode())

    def get(self, key: str) -> dict[str, Any] | None:
        """Nothing if any file of the task's is gone or has changed."""
        try:
            finished = _Finished.load((self._entries / key).path)
        except (OSError, ValueError):
            return None
        if any(trace.digest(self._run / own.path) != own.digest for own in finished.artifacts.values()):
            return None
        return finished.parameters | {
            name: getattr(dsl, own.kind)(own.name, str(self._run / own.path), own.metadata)
            for name, own in finished.artifacts.items()
        }

    def put(self, key: str, outputs: Mapping[str, Any]) -> None:
        artifacts = {
            name: _Artifact(
                kind=type(own).__name__,
                name=own.name,
                path=os.path.relpath(own.uri, self._run),
                digest=trace.digest(Path(own.uri)),
                metadata=own.metadata,
            )
            for name, own in outputs.items()
            if isinstance(own, dsl.Artifact)
        }
        parameters = {name: own for name, own in outputs.items() if name not in artifacts}
        (self._entries / key).write(
            _Finished(parameters=parameters, artifacts=artifacts).model_dump_json().encode()
        )

    def _content(self, value: Any) -> Any:
        if isinstance(value, dsl.Artifact):
            return value.metadata  # It holds the hashes of the artifact and of its sources.
        if isinstance(value, list):
            return [self._content(item) for item in value]
        return value.removeprefix(f"{self._run}{os.sep}") if isinstance(value, str) else value
