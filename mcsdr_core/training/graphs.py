"""CUDA graphs. At these batch sizes a GPU would spend most of a step waiting for Python to launch kernels."""

import gc
import warnings
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from mcsdr_core.models.runtime import Runtime, never_waiting


class _Holder(nn.Module):
    """Torch replaces the `forward` of what it records, which must not be the network that is kept."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.network(*inputs)


def recorded(network: nn.Module, inputs: Sequence[Tensor], runtime: Runtime) -> nn.Module:
    """The same arithmetic, replayed in one launch forward and one backward, for inputs of these shapes."""
    holder, buffers = _Holder(network), [buffer.clone() for buffer in network.buffers()]
    gc.collect()  # An earlier training's graphs hold their memory in a reference cycle.
    device = torch.get_device_module(runtime.device)
    try:
        with (
            device.stream(device.current_stream()),  # A failed recording would leave its own stream in use.
            torch.autocast(runtime.device.type, torch.bfloat16, enabled=runtime.bf16, cache_enabled=False),
        ):
            with torch.no_grad(), never_waiting(runtime.device):  # What waits for the GPU can't be recorded.
                network(*inputs)
            torch.cuda.make_graphed_callables(
                holder, tuple(inputs), num_warmup_iters=2, allow_unused_input=True
            )
    except RuntimeError as error:
        warnings.warn(f"Training without a CUDA graph, and so more slowly: {error}", stacklevel=1)
    for buffer, before in zip(network.buffers(), buffers, strict=True):
        buffer.copy_(before)  # Warming up has moved the batch norms' statistics.
    return holder
