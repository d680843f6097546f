"""A segmenter: its family's encoder and decoder, and the stages that draw finer than a quarter resolution."""

import torch
from segmentation_models_pytorch.base.modules import Conv2dReLU
from torch import Tensor, nn

from mcsdr_core.config.recipe import Member
from mcsdr_core.models import classes
from mcsdr_core.models.convolutions import enlarge
from mcsdr_core.models.families import blueprint


class Detail(nn.Module):
    """Redraws the decoder's output at half resolution, beside features of the image itself."""

    def __init__(self, channels: int, inputs: int, width: int) -> None:
        super().__init__()
        self.stem = Conv2dReLU(channels, width, 5, padding=2, stride=2)
        self.narrow = nn.Conv2d(inputs, width, 1)
        self.blend = Conv2dReLU(2 * width, width, 3, padding=1)

    def forward(self, features: Tensor, images: Tensor) -> Tensor:
        fine = self.stem(images - 0.5).contiguous(memory_format=torch.channels_last)
        return self.blend(torch.cat([fine, enlarge(self.narrow(features), fine.shape[-2:])], 1))


class FullResolution(nn.Module):
    """The top two levels of a U-Net, with the decoder's output in place of the deeper ones."""

    def __init__(self, channels: int, inputs: int, width: int) -> None:
        super().__init__()
        self.down = nn.ModuleList([_twice(channels, width), _twice(width, 2 * width, stride=2)])
        self.narrow = nn.ModuleList([nn.Conv2d(inputs, 2 * width, 1), nn.Conv2d(2 * width, width, 1)])
        self.up = nn.ModuleList([_twice(2 * width, 2 * width), _twice(width, width)])

    def forward(self, features: Tensor, images: Tensor) -> Tensor:
        full = self.down[0](images - 0.5).contiguous(memory_format=torch.channels_last)  # [B, width, H, W]
        half = self.down[1](full)  # [B, 2 × width, H/2, W/2]
        for skip, narrow, up in zip((half, full), self.narrow, self.up, strict=True):
            features = up(skip + enlarge(narrow(features), skip.shape[-2:]))
        return features


def _twice(inputs: int, width: int, stride: int = 1) -> nn.Module:
    return nn.Sequential(
        Conv2dReLU(inputs, width, 3, padding=1, stride=stride), Conv2dReLU(width, width, 3, padding=1)
    )


class Segmenter(nn.Module):
    """Images [B, channel, H, W] in [0, 1] to logits [B, class, H, W].

    `member` has been bound to a task, and names its encoder even if that is the pre-trained ViT.
    """

    def __init__(self, member: Member, channels: int) -> None:
        super().__init__()
        assert member.lesions != "all"
        family, width = blueprint(member.family), member.fine_channels or member.detail_channels
        self.encoder = family.encoder(member, channels)
        self.decoder = family.Decoder([channels, 0, *self.encoder.widths], 5, member.head_channels)
        stage = FullResolution if member.fine_channels else Detail
        self.detail = stage(channels, member.head_channels, width) if width else None
        first = classes.first_logits(member)
        self.classifier = nn.Conv2d(width or member.head_channels, len(first), 1)
        assert self.classifier.bias is not None
        self.classifier.bias.data += first
        # An encoder drops what doesn't fill a cell, and its maps would then slip against thin structures.
        self._cell = 32 if member.fine_channels else self.encoder.cell

    def forward(self, images: Tensor) -> Tensor:
        height, width = images.shape[-2:]
        if height % self._cell or width % self._cell:
            padding = (0, -width % self._cell, 0, -height % self._cell)
            return self.forward(nn.functional.pad(images, padding, "replicate"))[..., :height, :width]
        # The decoders expect maps at 1/1 and 1/2 too; an empty one says that there is none.
        features = self.decoder([images, images[:, :0], *self.encoder(images)])
        if self.detail is not None:
            features = self.detail(features, images)
        # In planes, over which a softmax is vectorised.
        return enlarge(self.classifier(features).float().contiguous(), (height, width))
