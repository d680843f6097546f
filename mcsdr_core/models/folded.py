"""SegFormer's decoder, in an order that needs a fraction of its arithmetic."""

from collections.abc import Sequence

from segmentation_models_pytorch.decoders.segformer.decoder import SegformerDecoder
from torch import Tensor
from torch.nn import functional


class FoldedSegformerDecoder(SegformerDecoder):
    """Projecting, enlarging and fusing are all linear, so each level can be fused before it is enlarged."""

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        fuse, *norm_and_activation = self.fuse_stage
        shares, fused = fuse.weight.flatten(1).chunk(len(self.mlp_stage), 1), fuse.weight.new_zeros(())
        for maps, stage, share in zip(reversed(features[2:]), self.mlp_stage, shares, strict=True):
            weight, bias = share @ stage.linear.weight, share @ stage.linear.bias
            fused = fused + enlarge(
                functional.conv2d(maps, weight[..., None, None], bias), features[2].shape[-2:]
            )
        for layer in norm_and_activation:
            fused = layer(fused)
        return fused


def enlarge(maps: Tensor, size: Sequence[int]) -> Tensor:
    return functional.interpolate(maps, size=tuple(size), mode="bilinear")
