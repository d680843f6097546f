"""The strong peer: a network on stock OpenVINO, at the precision that it chooses for this CPU."""

import functools
import sys
import warnings

import torch
from torch import Tensor, nn

from benchmarks.reference import Forward


def on_openvino(network: nn.Module) -> Forward:
    """Compiled for each shape when it first comes, which the timings leave out."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]  # It then uses a stub that sends nothing.
    import openvino

    @functools.cache
    def compiled(shape: torch.Size) -> openvino.CompiledModel:
        with warnings.catch_warnings(action="ignore"), torch.inference_mode(False), torch.no_grad():
            model = openvino.convert_model(network, example_input=torch.zeros(shape), input=list(shape))
        return openvino.compile_model(model, "CPU")

    def forward(images: Tensor) -> Tensor:
        return torch.from_numpy(compiled(images.shape)(images.contiguous().numpy(), share_outputs=True)[0])

    return forward
