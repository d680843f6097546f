"""Each artifact carries the record of the steps that led to it, so a reused step's is never lost."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from mcsdr_core.bundle.lineage import Step
from mcsdr_core.bundle.model import WEIGHT_SUFFIXES
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.storage import Folder

TRACE = "trace.json"


class Trace(Record):
    name: str
    steps: tuple[Step, ...]


def record(
    name: str, sources: Mapping[str, str], inputs: Sequence[Path], outputs: Mapping[str, Path]
) -> Step:
    """After a stage has run. `sources` are the hashes of what it read from outside the pipeline."""
    earlier, read = follow(inputs)
    written = {file: own for key, path in outputs.items() for file, own in _hashes(key, path).items()}
    step = Step(name=name, inputs=dict(sorted({**sources, **read}.items())), outputs=written)
    for key, path in outputs.items():
        Trace(name=f"{key} of {name}", steps=(*earlier, step)).save(path / TRACE)
    return step


def follow(artifacts: Sequence[Path]) -> tuple[list[Step], dict[str, str]]:
    """The steps behind some artifacts, oldest first, and each artifact's hash as it arrived."""
    traces = {path: Trace.load(path / TRACE) for path in artifacts if (path / TRACE).is_file()}
    steps = {step.model_dump_json(): step for trace in traces.values() for step in trace.steps}
    return list(steps.values()), {t.name: _hashes(t.name, path)[t.name] for path, t in traces.items()}


def digest(folder: Path) -> str:
    """Of an artifact together with its trace."""
    return sha256(repr(_files(folder, with_trace=True)).encode())


def _hashes(name: str, folder: Path) -> dict[str, str]:
    files = _files(folder, with_trace=False)
    weights = {f"{name}/{file}": own for file, own in files.items() if file.endswith(WEIGHT_SUFFIXES)}
    return {name: sha256(repr(files).encode()), **weights}


def _files(folder: Path, with_trace: bool) -> dict[str, str]:
    names = [name for name in Folder(folder).files() if with_trace or Path(name).name != TRACE]
    return {name: file_sha256(folder / name) for name in names}
