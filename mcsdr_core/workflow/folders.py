"""Where a run keeps its files."""

import os

from mcsdr_core import variables
from mcsdr_core.bundle.model import MANIFEST
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.folder import GRADES
from mcsdr_core.registry.references import REGISTRY
from mcsdr_core.storage import Location, locate, outputs
from mcsdr_core.workflow.artifacts import RESULTS

WORK = "work"


def work_folder(out: str) -> Location:
    """Manifests and checkpoints. Runs without an `out` share one, to reuse each other's steps."""
    return (locate(out) if out.strip() else _root()).absolute() / WORK


def registry_folder(given: str, out: str) -> Location:
    return locate(given).absolute() if given.strip() else work_folder(out).parent / REGISTRY


def results_folder(out: str, run_id: str) -> Location:
    """Without an `out`, each run has a folder of its own, so that a schedule never overwrites a model."""
    return locate(out) if out.strip() else _root() / "runs" / run_id


def is_runs(out: Location) -> bool:
    """Whether a run has left its results there, or is on its way to."""
    begun = any((out / WORK / name).files() for name in ("logs", "data"))
    return begun or (out / "model" / MANIFEST).is_file()


def claim(out: Location) -> None:
    outputs.claim(out, RESULTS)
    if (out / GRADES).is_file():
        raise McsdrError(f"{out} is a predictions folder, whose report would be lost. Choose another --out.")


def _root() -> Location:
    if not (root := os.environ.get(variables.ROOT)):
        raise McsdrError(f"Give the run an `out`, or set `root` in the ConfigMap {variables.CONFIG_MAP}.")
    return locate(root)
