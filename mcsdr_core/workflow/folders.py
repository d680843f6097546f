"""Where a run keeps its files, and on what it trains. None of this is part of a recipe."""

import os
from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from mcsdr_core import variables
from mcsdr_core.config.recipe import Optimisation, Recipe
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.records import Record
from mcsdr_core.registry.references import REGISTRY
from mcsdr_core.storage import Location, locate

WORK = "work"


class Hardware(Record):
    gpus: NonNegativeInt = 1
    """On each node."""
    nodes: PositiveInt = 1
    # The rest is for the pods of a training over several nodes.
    gpu_type: str = variables.DEFAULT_GPU_TYPE
    image: str = ""
    store_secret: str = variables.DEFAULT_SECRET
    node_selector: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    tolerations: tuple[dict[str, Any], ...] = ()

    @classmethod
    def parse(cls, gpus: str, nodes: str, **rest: Any) -> "Hardware":
        """From run parameters, in which the counts are text because a schedule can send nothing else."""
        if not (gpus.strip().isdecimal() and nodes.strip().isdecimal() and int(nodes)):
            raise McsdrError(f"gpus must be 0 or more and nodes 1 or more, not {gpus!r} and {nodes!r}.")
        return cls(gpus=int(gpus), nodes=int(nodes), **rest)

    @property
    def processes_per_node(self) -> int:
        return max(self.gpus, 1)

    @property
    def processes(self) -> int:
        return self.processes_per_node * self.nodes

    def check_batches(self, recipe: Recipe) -> None:
        """More GPUs share the recipe's batch and never enlarge it, so the training stays the same."""
        sections: dict[str, Optimisation] = {**recipe.networks, "tim.retrain": recipe.tim.retrain}
        refuse(
            f"Each batch must be a multiple of the {self.processes} training processes",
            [
                f"{where}.batch is {part.batch}"
                for where, part in sections.items()
                if part.batch % self.processes
            ],
        )


def work_folder(out: str) -> Location:
    """Data parts and checkpoints. Runs without an `out` share one, to reuse each other's steps."""
    return (locate(out) if out.strip() else _root()).absolute() / WORK


def registry_folder(given: str, out: str) -> Location:
    return locate(given).absolute() if given.strip() else work_folder(out).parent / REGISTRY


def results_folder(out: str, run_id: str) -> Location:
    """Without an `out`, each run has a folder of its own, so that a schedule never overwrites a model."""
    return locate(out) if out.strip() else _root() / "runs" / run_id


def _root() -> Location:
    if not (root := os.environ.get(variables.ROOT)):
        raise McsdrError(f"Give the run an `out`, or set `root` in the ConfigMap {variables.CONFIG_MAP}.")
    return locate(root)
