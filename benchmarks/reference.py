"""What a user would assemble from stock parts: fp32 eager, a DataLoader, and MONAI's sliding window."""

import os
from collections.abc import Callable, Sequence

import torch
from monai.inferers import sliding_window_inference
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from mcsdr_core.recipe.schema import Member, Term
from mcsdr_core.training.loop import Task


class _Batches(Dataset):
    def __init__(self, task: Task) -> None:
        self._task = task

    def __len__(self) -> int:
        return self._task.steps

    def __getitem__(self, step: int) -> tuple[Tensor, ...]:
        return self._task.batch(step, slice(None))


def train(task: Task, device: torch.device, after_step: Callable[[int], None]) -> None:
    """`task` makes its batches on the CPU."""
    network = task.network.to(device).train()
    optimiser = torch.optim.AdamW(network.parameters(), task.settings.lr)
    workers = min(8, (os.cpu_count() or 1) // 2) * (device.type == "cuda")  # A CPU has no core to spare.
    loader = DataLoader(_Batches(task), None, num_workers=workers, pin_memory=device.type == "cuda")
    for step, batch in enumerate(loader, 1):
        optimiser.zero_grad()
        task.loss(network, *(tensor.to(device, non_blocking=True) for tensor in batch)).backward()
        optimiser.step()
        after_step(step)


@torch.inference_mode()
def predict(network: nn.Module, member: Member, terms: Sequence[Term], image: Tensor) -> list[Tensor]:
    """Each view's classes, one view after another."""
    views = []
    for term in terms:
        scaled = functional.interpolate(image[None] / 255, scale_factor=term.scale, mode="bilinear")
        for degrees in term.rotations:
            turned = scaled.rot90(degrees // 90, (2, 3))
            if member.stride:
                overlap = 1 - member.stride / member.crop
                logits = sliding_window_inference(turned, (member.crop,) * 2, 1, network, overlap)
            else:
                logits = network(turned)
            assert isinstance(logits, Tensor)
            logits = functional.interpolate(
                logits.rot90(-degrees // 90, (2, 3)), image.shape[-2:], mode="bilinear"
            )
            views.append(logits.max(1).indices.to(torch.uint8).cpu())
    return views
