"""Whether this machine's fast path computes what stock networks do on the CPU in fp32."""

import copy
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks import reference
from benchmarks.workloads import Workload, workloads
from mcsdr_core.models.runtime import Runtime, detect
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.training import loop

TOLERANCE = 0.1
"""Of an output's or a loss's own size. bf16 keeps eight bits, and its errors add up over the layers."""

CPU = Runtime(torch.device("cpu"), bf16=False)


def of_outputs(name: str) -> dict[str, float]:
    return {f"`{name}` {workload.name}, output": _output_error(workload) for workload in workloads(name)}


def of_trainings() -> dict[str, float]:
    """Not the grader's, whose dropout draws other numbers on a GPU."""
    return {
        f"`demo` {w.name}, 20 losses": _training_error(w) for w in workloads("demo") if w.name != "grader"
    }


@torch.no_grad()
def _output_error(workload: Workload) -> float:
    """On one example, as a share of how much the CPU's output varies."""
    objective = workload.objective(_telling(workload.network()).eval(), CPU.device)
    on = detect().suited_to(objective.network, "fp32" if workload.name == "grader" else "auto")
    inputs = objective.batch(0, slice(1))[: objective.inputs]
    expected = reference.stock(objective.network)(*inputs)
    with on.autocast():
        found = on.freeze(objective.network)(*(tensor.to(on.device) for tensor in inputs)).cpu()
    return ((found - expected).norm() / _varying_part(expected).norm()).item()


def _training_error(workload: Workload) -> float:
    """The largest relative gap between the losses of two short trainings from one start."""
    network, curves = _telling(workload.network()), []
    for own, on in ((reference.stock(network), CPU), (copy.deepcopy(network), detect().suited_to(network))):
        curves.append(loop.fit(replace(workload.objective(own, on.device), steps=20), on).losses)
    expected, found = np.array(curves)[..., 1]
    return float(np.abs(found / expected - 1).max())


def _telling(network: nn.Module) -> nn.Module:
    """A new ConvNeXt's blocks are scaled to nothing, and a GPU would drop other paths than a CPU."""
    for module in network.modules():
        if isinstance(scale := getattr(module, "gamma", None), Tensor):
            scale.data.fill_(0.1)
        if hasattr(module, "drop_prob"):
            module.drop_prob = 0.0  # type: ignore[assignment]
    if isinstance(network, Segmenter):
        # Beside the bias that favours the background, bf16 would round away what random weights add.
        network.get_parameter("classifier.bias").data.zero_()
    return network


def _varying_part(output: Tensor) -> Tensor:
    """An untrained segmenter's logits are mostly a constant."""
    return output - output.mean((2, 3), keepdim=True) if output.ndim == 4 else output
