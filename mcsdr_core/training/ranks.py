"""This process's place among those that train one network. All of it holds for a lone process too."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

import torch
from timm.layers import convert_sync_batchnorm
from torch import Tensor, distributed, nn

T = TypeVar("T")

# The others wait while the first process stores a checkpoint, perhaps through an outage.
_TIMEOUT = timedelta(minutes=30)


@contextmanager
def joined() -> Iterator[None]:
    """Joins the group that torchrun's variables describe."""
    backend, gpus = "gloo", torch.cuda.device_count()
    if gpus:
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]) % gpus)
        if gpus >= int(os.environ["LOCAL_WORLD_SIZE"]):  # NCCL won't let two processes share a GPU.
            backend = "cpu:gloo,cuda:nccl"
    distributed.init_process_group(backend, timeout=_TIMEOUT)
    yield
    anyone(False)  # No one leaves while the first is still storing the result.
    distributed.destroy_process_group()


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def count() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def share() -> slice:
    """This process's examples in a batch. The recipe's batch is the global one."""
    return slice(rank(), None, count())


def parallel(network: nn.Module, device: torch.device) -> nn.Module:
    if not distributed.is_initialized():
        return network
    if device.type == "cuda":  # Torch has no synchronised batch norm for CPUs.
        network = synchronised(network)
    # Encoders keep a last norm that no segmenter uses.
    return nn.parallel.DistributedDataParallel(network, find_unused_parameters=True)


def synchronised(network: nn.Module) -> nn.Module:
    """By timm's conversion. Torch's would drop the activations that EfficientNet keeps inside its norms."""
    return convert_sync_batchnorm(network)


def total(part: Tensor) -> Tensor:
    """The sum over all processes, for a loss that is no mean of examples. DDP then averages the gradients."""
    if not distributed.is_initialized():
        return part
    summed = part.detach().clone()
    distributed.all_reduce(summed)
    return summed + count() * (part - part.detach())


def gathered(own: list[T]) -> list[T]:
    """The list of which each process has its `share`."""
    if not distributed.is_initialized():
        return own
    shares = [own] * count()
    distributed.all_gather_object(shares, own)
    return [shares[at % count()][at // count()] for at in range(sum(map(len, shares)))]


def align_buffers(network: nn.Module) -> None:
    """Gives all the first one's batch norm statistics, which DDP would do only at the next step."""
    for buffer in network.buffers() if distributed.is_initialized() else ():
        distributed.broadcast(first := buffer.contiguous(), 0)
        buffer.copy_(first)


def anyone(flag: bool) -> bool:
    return bool(total(torch.tensor(float(flag))))
