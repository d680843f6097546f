"""The model that anyone would try first. It shares the recipes' loop and crops, and nothing else."""

from collections.abc import Sequence
from types import SimpleNamespace

import numpy as np
import segmentation_models_pytorch as smp
import torch
from torch import Tensor, nn
from torch.nn import functional

from mcsdr_core.config.recipe import Member, Network
from mcsdr_core.models import views
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.models.weights import Normalise, fetch, load_whole

_RESNET = Network(name="resnet18", weights="timm/resnet18.a1_in1k")
ROTATIONS = (0, 90, 180, 270)

# The steps are a placeholder, as they depend on the time allowed.
UNET = Member(
    family="convnext",
    encoder=_RESNET,
    head_channels=16,
    crop=192,
    steps=1,
    batch=8,
    lr=1e-3,
    weight_decay=0.01,
    lesion_crops=0.7,
)


class PlainUnet(nn.Module):
    """segmentation-models-pytorch's U-Net on ResNet-18, with one sigmoid for each lesion."""

    def __init__(self, lesions: int) -> None:
        super().__init__()
        self.normalise = Normalise(1)
        self.body = smp.Unet(_RESNET.name, encoder_weights=None, classes=lesions)
        weights = fetch(str(_RESNET.weights))
        load_whole(self.body.encoder, weights.state(), weights.source)
        self.normalise.adopt(weights)

    @property
    def encoder(self) -> SimpleNamespace:
        """As the loop asks of a segmenter."""
        return SimpleNamespace(pretrained=self.body.encoder)

    def forward(self, images: Tensor) -> Tensor:
        return self.body(self.normalise(images)).float()

    @torch.inference_mode()
    def probabilities(self, image: Tensor, runtime: Runtime, turns: Sequence[int] = ROTATIONS) -> np.ndarray:
        """[lesion, H, W] for a uint8 image [1, H, W]: the mean over some rotations."""
        pixels = image.to(runtime.device)[None] / 255
        with runtime.autocast():
            maps = [views.rotate(self(views.rotate(pixels, turn)), -turn) for turn in turns]
        return torch.cat(maps).sigmoid().mean(0).cpu().numpy()


def dice_and_bce(model: nn.Module, images: Tensor, targets: Tensor) -> Tensor:
    logits = model(images)
    truth, predicted = (targets == 1).float(), logits.sigmoid()
    overlap, size = (predicted * truth).sum((0, 2, 3)), (predicted + truth).sum((0, 2, 3))
    dice = ((2 * overlap + 1) / (size + 1)).mean()
    return functional.binary_cross_entropy_with_logits(logits, truth) + 1 - dice
