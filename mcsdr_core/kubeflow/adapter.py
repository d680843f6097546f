"""Calls a stage with its component's arguments, each converted to the type in the stage's signature."""

import importlib
import inspect
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from mcsdr_core.config.environment import Environment
from mcsdr_core.data.manifests import Manifest, digest_of
from mcsdr_core.kubeflow import parameters
from mcsdr_core.records import Record
from mcsdr_core.storage import Folder, locate
from mcsdr_core.workflow import trace
from mcsdr_core.workflow.ports import Input, Output

SKIPPED = "skipped"
"""The only file of a skipped stage's artifacts, and a key of their metadata."""


def run(stage: str, arguments: Mapping[str, Any], title: str = "", sources: Mapping[str, str] = {}) -> Any:
    """The result of stages/<stage>.py's function, or None if it is skipped.

    `title` is its name in the lineage, and `sources` are the hashes of anything else that it reads.
    """
    function = getattr(importlib.import_module(f"mcsdr_core.stages.{stage}"), stage)
    kinds = {name: own.annotation for name, own in inspect.signature(function).parameters.items()}
    outputs = {name: arguments[name] for name, kind in kinds.items() if kind == Output}
    with ExitStack() as stack:
        values = {name: _convert(name, kind, arguments, stack) for name, kind in kinds.items()}
        if any(value is None and kinds[name] != Input | None for name, value in values.items()):
            print(f"Skipped: this run's task and recipe leave nothing for {stage} to do.")
            for artifact in outputs.values():
                Folder(Path(artifact.path, SKIPPED)).write(b"")
                artifact.metadata[SKIPPED] = True
            return None
        result = function(**values)
        if outputs:
            read = [path for name, own in values.items() if name not in outputs for path in _paths(own)]
            manifests = {
                name: digest_of(own.address) for name, own in values.items() if isinstance(own, Manifest)
            }
            known = {
                **sources,
                **manifests,
                **(values["pretrained"] if kinds.get("pretrained") == dict[str, str] else {}),
            }
            record(title or stage.replace("_", " "), known, read, outputs)
    return result


def record(title: str, sources: Mapping[str, str], read: list[Path], outputs: Mapping[str, Any]) -> None:
    """Traces a stage in its artifacts, and shows the hashes in KFP."""
    step = trace.record(
        title, sources, read, {name: Path(artifact.path) for name, artifact in outputs.items()}
    )
    for name, artifact in outputs.items():
        artifact.metadata.update(sha256=step.outputs[name], made_from=step.inputs)


def _convert(name: str, kind: Any, arguments: Mapping[str, Any], stack: ExitStack) -> Any:
    """None for what is absent."""
    if name == "trainer":
        from mcsdr_core.kubeflow import trainjob

        return kind(_convert("environment", Environment, arguments, stack), trainjob.run)
    given = arguments[name]
    if kind == Output:
        Path(given.path).mkdir(parents=True, exist_ok=True)
        return Path(given.path)
    if kind in (Input, Input | None):
        return _folder(given, stack)
    if kind == list[Input]:
        return [folder for artifact in given if (folder := _folder(artifact, stack))] or None
    if kind is Manifest:
        return Manifest(given) if given else None
    if inspect.isclass(kind) and issubclass(kind, Record) and not given:
        return None
    return TypeAdapter(kind).validate_python(parameters.decode(given))


def _folder(given: Any, stack: ExitStack) -> Path | None:
    """From an artifact, or from the address of one that was handed over through the store."""
    if not given:
        return None
    path = stack.enter_context(locate(given).local()) if isinstance(given, str) else Path(given.path)
    return None if (path / SKIPPED).is_file() else path


def _paths(value: object) -> list[Path]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, Path)]
