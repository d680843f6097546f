"""Where networks run, and at what precision."""

import ctypes
import functools
import platform
import timeit
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor, nn

Module = TypeVar("Module", bound=nn.Module)

# Native bf16 is several times faster and emulated bf16 several times slower, so no machine sits near this.
MINIMUM_BF16_SPEEDUP = 1.2
# On a CPU, a smaller network loses more to converting tensors than it gains.
MINIMUM_BF16_PARAMETERS = 1_000_000


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    bf16: bool

    def suited_to(self, network: nn.Module) -> "Runtime":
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
    return Runtime(torch.device("cpu"), _cpu_has_bf16() and _cpu_bf16_speedup() >= MINIMUM_BF16_SPEEDUP)


def _keep_freed_memory() -> None:
    """Glibc hands each large tensor back to the kernel, so every step would fault its pages in anew."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # From malloc.h.
        ctypes.CDLL(None).mallopt(mmap_max, 0)
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)


def _cpu_has_bf16() -> bool:
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("amx_bf16", "avx512_bf16", "bf16"))


def _cpu_bf16_speedup() -> float:
    """Measured, because a virtual machine can list instructions that oneDNN is unable to use."""

    def seconds(dtype: torch.dtype) -> float:
        image = torch.ones(4, 128, 48, 48, dtype=dtype).contiguous(memory_format=torch.channels_last)
        kernel = torch.ones(128, 128, 3, 3, dtype=dtype)
        return min(timeit.repeat(lambda: torch.conv2d(image, kernel), number=1, repeat=8))

    return seconds(torch.float32) / seconds(torch.bfloat16)
