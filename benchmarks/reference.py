"""What a user would assemble from stock parts: fp32 eager, a DataLoader, and MONAI's sliding window."""

import copy
import os
from collections.abc import Callable, Sequence

import torch
from segmentation_models_pytorch.decoders.segformer.decoder import SegformerDecoder
from segmentation_models_pytorch.decoders.upernet.decoder import UPerNetDecoder
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from mcsdr_core.config.recipe import Member, Term
from mcsdr_core.models import classes
from mcsdr_core.models.families.mae_vit import Doubling
from mcsdr_core.models.folded import FoldedSegformerDecoder, FoldedUperNetDecoder
from mcsdr_core.models.weights import Normalise
from mcsdr_core.training.loop import Objective

Forward = Callable[[Tensor], Tensor]

MONAI_OVERLAP = 0.25


class _ChannelsFirst(Normalise):
    def forward(self, images: Tensor) -> Tensor:
        return (images - self.mean) / self.std


_STOCK = {
    FoldedSegformerDecoder: SegformerDecoder,
    FoldedUperNetDecoder: UPerNetDecoder,
    Doubling: nn.ConvTranspose2d,
    Normalise: _ChannelsFirst,
}


def stock(network: nn.Module) -> nn.Module:
    """A copy with the same weights, the libraries' own decoders, and torch's usual memory layout."""
    plain = copy.deepcopy(network).to(memory_format=torch.contiguous_format)
    for module in plain.modules():
        module.__class__ = _STOCK.get(type(module), type(module))
    return plain


class _Batches(Dataset):
    def __init__(self, objective: Objective) -> None:
        self._task = objective

    def __len__(self) -> int:
        return self._task.steps

    def __getitem__(self, step: int) -> tuple[Tensor, ...]:
        return self._task.batch(step, slice(None))


def train(objective: Objective, device: torch.device, after_step: Callable[[int], None]) -> None:
    """`objective` makes its batches on the CPU."""
    network = objective.network.to(device).train()
    optimiser = torch.optim.AdamW(network.parameters(), objective.settings.lr)
    on_gpu = device.type == "cuda"
    workers = min(8, (os.cpu_count() or 1) // 2) * on_gpu  # A CPU has no core to spare.
    forking = "fork" if workers else None
    loader = DataLoader(
        _Batches(objective), None, num_workers=workers, pin_memory=on_gpu, multiprocessing_context=forking
    )
    for step, batch in enumerate(loader, 1):
        optimiser.zero_grad()
        objective.loss(network, *(tensor.to(device, non_blocking=True) for tensor in batch)).backward()
        optimiser.step()
        after_step(step)


def stride(member: Member) -> int:
    """The recipe's where that is the paper's; else MONAI's default."""
    assert member.stride
    return min(member.stride, int(member.crop * (1 - MONAI_OVERLAP)))


@torch.inference_mode()
def views(network: Forward, member: Member, term: Term, image: Tensor) -> list[Tensor]:
    """Each view's lesion probabilities, one after another."""
    from monai.inferers import sliding_window_inference

    scaled, found = functional.interpolate(image[None] / 255, scale_factor=term.scale, mode="bilinear"), []
    for degrees in term.rotations:
        turned = scaled.rot90(degrees // 90, (2, 3))
        if member.stride:
            overlap = 1 - (stride(member) + 0.5) / member.crop  # MONAI rounds strides down.
            logits = sliding_window_inference(turned, (member.crop,) * 2, 1, network, overlap)
        else:
            logits = network(turned)
        assert isinstance(logits, Tensor)
        logits = functional.interpolate(
            logits.rot90(-degrees // 90, (2, 3)), image.shape[-2:], mode="bilinear"
        )
        found.append(
            classes.marginals(logits.softmax(1)) if member.classes == "subsets" else logits.sigmoid()
        )
    return found


def predict(network: Forward, member: Member, terms: Sequence[Term], image: Tensor) -> Tensor:
    """One member's share of the work on an image."""
    return torch.stack([sum(views(network, member, term, image)) for term in terms]).mean(0).cpu()  # type: ignore[misc]
