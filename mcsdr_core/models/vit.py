"""The plain ViT, which MAE trains and a segmenter takes over."""

from collections.abc import Mapping

import timm
import torch
from timm.layers import build_sincos2d_pos_embed, resample_abs_pos_embed
from torch import Tensor, nn

from mcsdr_core.config.recipe import Network
from mcsdr_core.errors import McsdrError
from mcsdr_core.models.encoders import create_timm
from mcsdr_core.models.weights import Normalise, load_whole


class Vit(nn.Module):
    """For square inputs of one size."""

    def __init__(self, network: Network, size: int, channels: int) -> None:
        super().__init__()
        self.normalise = Normalise(channels)
        self.body = create_timm(network, num_classes=0, img_size=size, in_chans=self.normalise.channels)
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


def sine_positions(grid: int, width: int) -> Tensor:
    """[1, 1 + grid², width]; the class token's position is zero."""
    return torch.cat([torch.zeros(1, width), build_sincos2d_pos_embed([grid, grid], width)])[None]


def with_resized_positions(state: Mapping[str, Tensor], key: str, grid: int) -> dict[str, Tensor]:
    return {
        name: resample_abs_pos_embed(value, [grid, grid]) if name == key else value
        for name, value in state.items()
    }
