"""Where networks run, and at what precision."""

import ctypes
import functools
import platform
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor, nn

from mcsdr_core.config.recipe import Precision

Module = TypeVar("Module", bound=nn.Module)

# On a CPU, a smaller network loses more to converting tensors than it gains.
MINIMUM_BF16_PARAMETERS = 1_000_000


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    bf16: bool

    def suited_to(self, network: nn.Module, precision: Precision = "auto") -> "Runtime":
        if precision != "auto":
            return Runtime(self.device, bf16=precision == "bf16")
        small = sum(parameter.numel() for parameter in network.parameters()) < MINIMUM_BF16_PARAMETERS
        return Runtime(self.device, bf16=False) if small and self.device.type == "cpu" else self

    def place(self, network: Module) -> Module:
        return network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def freeze(self, network: Module) -> Module:
        """For prediction. Autocast would convert these weights anew for every window."""
        for module in self.place(network).eval().modules():
            if self.bf16 and isinstance(module, nn.Linear | nn.Conv2d | nn.ConvTranspose2d):
                module.bfloat16()
        return network

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def __str__(self) -> str:
        name = torch.cuda.get_device_name(self.device) if self.device.type == "cuda" else "CPU"
        return f"{name}, {'bf16' if self.bf16 else 'fp32'}"


def send(tensor: Tensor, device: torch.device) -> Tensor:
    """Without waiting for the GPU, so that the next batch is made while it works on this one."""
    if tensor.is_cpu and device.type == "cuda":
        return tensor.contiguous().pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


@contextmanager
def never_waiting(device: torch.device) -> Iterator[None]:
    """Whatever would make the host wait for a GPU raises a RuntimeError."""
    with ExitStack() as stack:
        if device.type == "cuda":
            stack.callback(torch.cuda.set_sync_debug_mode, "default")
            torch.cuda.set_sync_debug_mode("error")
        yield


@functools.cache
def detect() -> Runtime:
    if torch.cuda.is_available():
        return Runtime(torch.device("cuda"), torch.cuda.is_bf16_supported(including_emulation=False))
    _keep_freed_memory()
    return Runtime(torch.device("cpu"), _cpu_has_bf16())


def _keep_freed_memory() -> None:
    """Glibc hands each large tensor back to the kernel, so every step would fault its pages in anew."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # From malloc.h.
        ctypes.CDLL(None).mallopt(mmap_max, 0)
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)


def _cpu_has_bf16() -> bool:
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("amx_bf16", "avx512_bf16", "bf16"))
