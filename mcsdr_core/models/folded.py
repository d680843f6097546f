"""SegFormer's and UperNet's decoders: the stock weights and results, from a fraction of the arithmetic."""

from collections.abc import Sequence

from segmentation_models_pytorch.decoders.segformer.decoder import SegformerDecoder
from segmentation_models_pytorch.decoders.upernet.decoder import UPerNetDecoder
from torch import Tensor
from torch.nn import functional

from mcsdr_core.models.convolutions import enlarge, of_pyramid


class FoldedSegformerDecoder(SegformerDecoder):
    """Projecting, enlarging and fusing are all linear, so each level can be fused before it is enlarged."""

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        fuse, norm, activation = self.fuse_stage
        shares, fused = fuse.weight.flatten(1).chunk(len(self.mlp_stage), 1), fuse.weight.new_zeros(())
        for maps, stage, share in zip(reversed(features[2:]), self.mlp_stage, shares, strict=True):
            weight, bias = share @ stage.linear.weight, share @ stage.linear.bias
            fused = fused + enlarge(
                functional.conv2d(maps, weight[..., None, None], bias), features[2].shape[-2:]
            )
        return activation(norm(fused))


class FoldedUperNetDecoder(UPerNetDecoder):
    """Most of its work is 3×3 convolutions, the largest of them on maps that were merely enlarged."""

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        *finer, coarsest = (norm(maps) for norm, maps in zip(self.feature_norms, features[2:], strict=True))
        merged = self.psp(coarsest)
        levels = [merged]
        for maps, lateral, smooth in zip(
            reversed(finer), self.fpn_lateral_blocks, self.fpn_conv_blocks, strict=True
        ):
            merged = lateral(merged, maps)
            levels.insert(0, smooth(merged))
        fuse, norm, activation = self.fusion_block
        return activation(norm(of_pyramid(levels, fuse.weight)))
