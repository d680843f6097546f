"""Where and on what a run trains, which no recipe says; and the settings that all of its stages share."""

from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from mcsdr_core import variables
from mcsdr_core.config.recipe import Optimisation, Precision, Recipe
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.records import Record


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
    def training_gpus(self) -> int:
        """For a training step's own pod. Over several nodes, it only watches its TrainJob."""
        return self.gpus if self.nodes == 1 else 0

    @property
    def inference_gpus(self) -> int:
        return min(self.gpus, 1)

    @property
    def processes_per_node(self) -> int:
        return max(self.gpus, 1)

    @property
    def processes(self) -> int:
        return self.processes_per_node * self.nodes

    def check_batches(self, recipe: Recipe) -> None:
        """More GPUs share the recipe's batch and never enlarge it, so the training stays the same."""
        sections: dict[str, Optimisation] = {**recipe.networks}
        if recipe.tim:
            sections["tim.retrain"] = recipe.tim.retrain
        refuse(
            f"Each batch must be a multiple of the {self.processes} training processes",
            [
                f"{where}.batch is {section.batch}"
                for where, section in sections.items()
                if section.batch % self.processes
            ],
        )


class Environment(Record):
    work: str
    """The folder for manifests and checkpoints."""
    hardware: Hardware = Hardware()
    fold: int | None = None
    """Its number, from 1, where a fold of a cross-validation is trained."""


class Setup(Record):
    """What affects every stage's result. KFP redoes a stage when this changes."""

    image_size: tuple[int, int]
    seed: int
    precision: Precision
    code: str
    """A hash of the source that the stage can reach, and of the libraries' versions."""
