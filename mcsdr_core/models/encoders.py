"""Encoders that turn grey images [B, 1, H, W] into feature maps at 1/4, 1/8, 1/16 and 1/32."""

from collections.abc import Mapping
from typing import Any

import timm
import torch
from timm.layers import build_sincos2d_pos_embed, resample_abs_pos_embed
from torch import Tensor, nn

from mcsdr_core.config.recipe import Network
from mcsdr_core.errors import McsdrError
from mcsdr_core.models.weights import Normalise, Pretrained, load_whole

_WIDE = [64, 128, 320, 512]
MIT_SIZES: dict[str, dict[str, Any]] = {
    "mit_b0": {"depths": [2, 2, 2, 2], "hidden_sizes": [32, 64, 160, 256]},
    "mit_b1": {"depths": [2, 2, 2, 2], "hidden_sizes": _WIDE},
    "mit_b2": {"depths": [3, 4, 6, 3], "hidden_sizes": _WIDE},
    "mit_b3": {"depths": [3, 4, 18, 3], "hidden_sizes": _WIDE},
    "mit_b4": {"depths": [3, 8, 27, 3], "hidden_sizes": _WIDE},
    "mit_b5": {"depths": [3, 6, 40, 3], "hidden_sizes": _WIDE},
}


def create_timm(network: Network, **arguments: Any) -> Any:
    if not timm.is_model(network.name):
        raise McsdrError(f"timm has no architecture named {network.name!r}.")
    try:
        return timm.create_model(network.name, pretrained=False, **arguments, **network.options)
    except (TypeError, ValueError, AssertionError, IndexError) as error:
        raise McsdrError(
            f"{network.name} can't be built with the options {network.options}: {error}"
        ) from error


class Hierarchical(nn.Module):
    """Any timm network with four stages: ConvNeXt, PVTv2, MobileNet."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.body = create_timm(network, num_classes=0)
        stages = getattr(self.body, "feature_info", [])[-4:]
        if [stage["reduction"] for stage in stages] != [4, 8, 16, 32]:
            raise McsdrError(f"{network.name} has no stages at 1/4, 1/8, 1/16 and 1/32 of the image.")
        self.channels = [stage["num_chs"] for stage in stages]

    def load_pretrained(self, weights: Pretrained) -> None:
        load_whole(self.body, weights.state(), weights.source)
        self.normalise.adopt(weights)

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.body.forward_intermediates(self.normalise(images), indices=4, intermediates_only=True)


class MixTransformer(nn.Module):
    """SegFormer's encoder, from transformers: the copy in segmentation-models-pytorch is non-commercial."""

    def __init__(self, network: Network) -> None:
        from transformers import SegformerConfig, SegformerModel  # Slow, and most steps don't need it.

        super().__init__()
        if unknown := set(network.options) - set(SegformerConfig().to_dict()):
            raise McsdrError(f"{network.name} has no option {', '.join(sorted(unknown))}.")
        self.normalise = Normalise()
        self.body = SegformerModel(SegformerConfig(**MIT_SIZES[network.name] | network.options))
        self.channels = list(self.body.config.hidden_sizes)

    def load_pretrained(self, weights: Pretrained) -> None:
        # Only transformers knows how its stored names map to today's modules.
        loaded, report = type(self.body).from_pretrained(
            None,
            config=self.body.config,
            state_dict=weights.state(),
            ignore_mismatched_sizes=True,
            output_loading_info=True,
        )
        unfilled = {*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}
        state = {key: value for key, value in loaded.state_dict().items() if key not in unfilled}
        load_whole(self.body, state, weights.source)
        self.normalise.adopt(weights)

    def forward(self, images: Tensor) -> list[Tensor]:
        features = [self.normalise(images)]
        for stage in self.body.stages:
            features.append(stage(features[-1]))
        return features[1:]


class Vit(nn.Module):
    """A plain ViT for square inputs of one size. MAE trains it; a segmenter takes it over."""

    def __init__(self, network: Network, size: int) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.body = create_timm(network, num_classes=0, img_size=size)
        if not isinstance(self.body, timm.models.VisionTransformer) or self.body.num_prefix_tokens != 1:
            raise McsdrError(f"{network.name} is not a plain ViT with one class token.")
        self.grid: int = self.body.patch_embed.grid_size[0]
        self.patch: int = self.body.patch_embed.patch_size[0]
        self.width: int = self.body.embed_dim
        if size % self.patch:
            raise McsdrError(f"A size of {size} is not a multiple of {network.name}'s patch, {self.patch}.")
        self.body.pos_embed.data.copy_(sine_positions(self.grid, self.width))

    def take_over(self, state: Mapping[str, Tensor], source: str) -> None:
        """Loads another Vit's state, whatever size that one was built for."""
        load_whole(self, with_resized_positions(state, "body.pos_embed", self.grid), source)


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


class VitPyramid(nn.Module):
    """Four of a ViT's blocks, rescaled into a pyramid as in MAE's own segmentation experiments."""

    def __init__(self, network: Network, size: int) -> None:
        super().__init__()
        self.vit = Vit(network, size)
        width, depth = self.vit.width, len(self.vit.body.blocks)
        self.taps = [max(0, depth * twelfths // 12 - 1) for twelfths in (4, 6, 8, 12)]
        self.rescale = nn.ModuleList(
            [
                nn.Sequential(
                    Doubling(width),
                    nn.BatchNorm2d(width),
                    nn.GELU(),
                    Doubling(width),
                ),
                Doubling(width),
                nn.Identity(),
                nn.MaxPool2d(2),
            ]
        )
        self.channels = [width] * 4

    def forward(self, images: Tensor) -> list[Tensor]:
        blocks = self.vit.body.forward_intermediates(self.vit.normalise(images), intermediates_only=True)
        return [rescale(blocks[tap]) for rescale, tap in zip(self.rescale, self.taps, strict=True)]


def sine_positions(grid: int, width: int) -> Tensor:
    """[1, 1 + grid², width]; the class token's position is zero."""
    return torch.cat([torch.zeros(1, width), build_sincos2d_pos_embed([grid, grid], width)])[None]


def with_resized_positions(state: Mapping[str, Tensor], key: str, grid: int) -> dict[str, Tensor]:
    return {
        name: resample_abs_pos_embed(value, [grid, grid]) if name == key else value
        for name, value in state.items()
    }
