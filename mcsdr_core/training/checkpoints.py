"""A training's state in the store, so that a retry or a resubmission carries on where it stopped.

Random state and data order need no saving: both follow from the seed and the step's number.
"""

import tempfile
import time
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from mcsdr_core import variables
from mcsdr_core.data import scratch
from mcsdr_core.errors import McsdrError
from mcsdr_core.records import Record
from mcsdr_core.storage import Location
from mcsdr_core.training.selection import Checks


class Interrupted(McsdrError):
    """A training was told to stop, and can resume."""


class Position(Record):
    step: int = 0
    """The next one to take."""
    seconds: float = 0
    losses: tuple[tuple[int, float], ...] = ()
    recent: tuple[float, ...] = ()
    """The losses since the curve's last point."""
    checks: Checks = Checks()


class Checkpoint:
    """One file, which a store replaces whole or not at all: a kill while saving leaves the previous one."""

    def __init__(self, location: Location, network: nn.Module, optimiser: torch.optim.Optimizer) -> None:
        self._location, self._network, self._optimiser = location, network, optimiser
        self._interval, self._saved = variables.checkpoint_interval(), time.monotonic()

    def due(self) -> bool:
        return time.monotonic() - self._saved >= self._interval

    def save(self, position: Position, best: dict[str, Tensor]) -> None:
        tensors = {f"network/{name}": value for name, value in self._network.state_dict().items()}
        tensors |= {f"best/{name}": value for name, value in best.items()}
        for name, parameter in self._network.named_parameters():
            tensors |= {
                f"{key}/{name}": value for key, value in self._optimiser.state.get(parameter, {}).items()
            }
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as folder:
            path = Path(folder, "state")
            stored = {name: value.cpu().contiguous() for name, value in tensors.items()}
            with scratch.writing(SafetensorError):
                save_file(stored, path, metadata={"position": position.model_dump_json()})
            self._location.put(path)
        self._saved = time.monotonic()

    def restore(self) -> tuple[Position, dict[str, Tensor]]:
        """Where the training stood, and the best weights so far."""
        if not self._location.is_file():
            return Position(), {}
        with self._location.local() as path, safe_open(path, "pt") as file:
            self._network.load_state_dict(
                {name: file.get_tensor(f"network/{name}") for name in self._network.state_dict()}
            )
            stored = set(file.keys())
            for name, parameter in self._network.named_parameters():
                if f"step/{name}" in stored:
                    state = self._optimiser.state[parameter]
                    state["step"] = file.get_tensor(f"step/{name}").to(parameter.device, copy=True)
                    for moment in ("exp_avg", "exp_avg_sq"):
                        # The fused optimiser walks raw memory, so moments need their parameter's layout.
                        state[moment] = torch.empty_like(parameter).copy_(file.get_tensor(f"{moment}/{name}"))
            names = [name for name in self._network.state_dict() if f"best/{name}" in stored]
            best = {name: file.get_tensor(f"best/{name}").clone() for name in names}
            return Position.model_validate_json(file.metadata()["position"]), best
