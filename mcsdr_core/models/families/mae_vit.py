"""The paper's m: the ViT that MAE pre-trained, under UperNet."""

from torch import Tensor, nn

from mcsdr_core.config.recipe import Member, Network
from mcsdr_core.models.encoders import Encoder
from mcsdr_core.models.folded import FoldedUperNetDecoder
from mcsdr_core.models.vit import Vit


class Doubling(nn.ConvTranspose2d):
    """Its outputs don't overlap, so it is one matrix product. A CPU finds that gradient far sooner."""

    def __init__(self, width: int) -> None:
        super().__init__(width, width, 2, 2)

    def forward(self, maps: Tensor) -> Tensor:  # type: ignore[override]
        assert self.bias is not None
        batch, _, height, width = maps.shape
        weight, bias = self.weight.permute(2, 3, 1, 0).flatten(0, 2), self.bias.repeat(4)
        blocks = nn.functional.linear(maps.permute(0, 2, 3, 1), weight, bias).unflatten(3, (2, -1))
        return blocks.transpose(2, 3).reshape(batch, 2 * height, 2 * width, -1).permute(0, 3, 1, 2)


class VitPyramid(Encoder):
    """Four of a ViT's blocks, rescaled into a pyramid as in MAE's own segmentation experiments."""

    def __init__(self, member: Member, channels: int) -> None:
        super().__init__()
        assert member.encoder is not None
        self.vit = Vit(member.encoder, member.crop, channels)
        width, depth = self.vit.width, len(self.vit.body.blocks)
        self.taps = [max(0, depth * twelfths // 12 - 1) for twelfths in (4, 6, 8, 12)]
        self.rescale = nn.ModuleList(
            [
                nn.Sequential(Doubling(width), nn.BatchNorm2d(width), nn.GELU(), Doubling(width)),
                Doubling(width),
                nn.Identity(),
                nn.MaxPool2d(2),
            ]
        )
        self.widths = [width] * 4

    @property
    def pretrained(self) -> Vit:
        return self.vit

    def forward(self, images: Tensor) -> list[Tensor]:
        blocks = self.vit.body.forward_intermediates(self.vit.normalise(images), intermediates_only=True)
        return [rescale(blocks[tap]) for rescale, tap in zip(self.rescale, self.taps, strict=True)]


encoder = VitPyramid
Decoder = FoldedUperNetDecoder
EXAMPLE = Network(name="vit_tiny_patch16_224", weights=None, options={"embed_dim": 24, "depth": 2})
