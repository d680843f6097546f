"""A segmenter: the encoder of its family, under SegFormer's decoder or UperNet."""

import torch
from segmentation_models_pytorch.base.modules import Conv2dReLU
from torch import Tensor, nn

from mcsdr_core.config.recipe import Member
from mcsdr_core.models.convolutions import enlarge
from mcsdr_core.models.encoders import MIT_SIZES, Hierarchical, MixTransformer, VitPyramid
from mcsdr_core.models.folded import FoldedSegformerDecoder, FoldedUperNetDecoder

# Lesions are rare. Starting from that knowledge saves the first few hundred steps.
BACKGROUND_LOGIT = 4.0


class Detail(nn.Module):
    """Redraws the decoder's output at half resolution, beside features of the image itself."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.stem = Conv2dReLU(1, width, 5, padding=2, stride=2)
        self.narrow = nn.Conv2d(inputs, width, 1)
        self.blend = Conv2dReLU(2 * width, width, 3, padding=1)

    def forward(self, features: Tensor, images: Tensor) -> Tensor:
        fine = self.stem(images - 0.5).contiguous(memory_format=torch.channels_last)
        return self.blend(torch.cat([fine, enlarge(self.narrow(features), fine.shape[-2:])], 1))


class Segmenter(nn.Module):
    """Grey images [B, 1, H, W] in [0, 1] to logits [B, 2^lesions, H, W].

    `member` has been bound to a data set, and names its encoder even if that is the pre-trained ViT.
    """

    def __init__(self, member: Member) -> None:
        super().__init__()
        assert member.encoder is not None and member.lesions != "all"
        self.encoder: VitPyramid | MixTransformer | Hierarchical
        if member.family == "mae-vit":
            self.encoder = VitPyramid(member.encoder, member.crop)
        elif member.encoder.name in MIT_SIZES:
            self.encoder = MixTransformer(member.encoder)
        else:
            self.encoder = Hierarchical(member.encoder)
        decoder = FoldedSegformerDecoder if member.family == "segformer" else FoldedUperNetDecoder
        self.decoder = decoder([1, 0, *self.encoder.channels], 5, member.head_channels)
        self.detail = Detail(member.head_channels, member.detail_channels) if member.detail_channels else None
        self.classifier = nn.Conv2d(
            member.detail_channels or member.head_channels, 2 ** len(member.lesions), 1
        )
        assert self.classifier.bias is not None
        self.classifier.bias.data[0] = BACKGROUND_LOGIT

    @property
    def pretrained(self) -> nn.Module:
        """The part that starts from pretrained weights, and so may learn more slowly than the rest."""
        return self.encoder.vit if isinstance(self.encoder, VitPyramid) else self.encoder

    def forward(self, images: Tensor) -> Tensor:
        # The decoders expect maps at 1/1 and 1/2 too; an empty one says that there is none.
        features = self.decoder([images, images[:, :0], *self.encoder(images)])
        if self.detail is not None:
            features = self.detail(features, images)
        # In planes, over which a softmax is vectorised.
        return enlarge(self.classifier(features).float().contiguous(), images.shape[-2:])
