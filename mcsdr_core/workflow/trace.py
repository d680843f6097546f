"""Each artifact carries the record of the steps that led to it, so a reused step's is never lost."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from mcsdr_core.bundle.lineage import Step
from mcsdr_core.bundle.model import WEIGHT_SUFFIXES
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.storage import Folder

TRACE = "trace.json"


class Artifact(Protocol):
    path: str
    metadata: dict[str, Any]


class Trace(Record):
    name: str
    steps: tuple[Step, ...]


def record(name: str, sources: Mapping[str, str], *inputs: Artifact | None, **outputs: Artifact) -> None:
    """After a step has run. `sources` are the hashes of what it read from outside the pipeline."""
    earlier, read = follow([Path(artifact.path) for artifact in inputs if artifact])
    written = {key: _hashes(key, Path(artifact.path)) for key, artifact in outputs.items()}
    step = Step(
        name=name,
        inputs={**sources, **read},
        outputs={key: digest for hashes in written.values() for key, digest in hashes.items()},
    )
    for key, artifact in outputs.items():
        Trace(name=f"{key} of {name}", steps=(*earlier, step)).save(Path(artifact.path, TRACE))
        artifact.metadata.update(sha256=written[key][key], made_from=step.inputs)


def follow(artifacts: Sequence[Path]) -> tuple[list[Step], dict[str, str]]:
    """The steps behind some artifacts, oldest first, and each artifact's hash as it arrived."""
    traces = {path: Trace.load(path / TRACE) for path in artifacts if (path / TRACE).is_file()}
    steps = {step.model_dump_json(): step for trace in traces.values() for step in trace.steps}
    return list(steps.values()), {t.name: _hashes(t.name, path)[t.name] for path, t in traces.items()}


def _hashes(name: str, folder: Path) -> dict[str, str]:
    files = {file: file_sha256(folder / file) for file in Folder(folder).files() if Path(file).name != TRACE}
    weights = {f"{name}/{file}": digest for file, digest in files.items() if file.endswith(WEIGHT_SUFFIXES)}
    return {name: sha256(repr(files).encode()), **weights}
