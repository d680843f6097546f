"""The masked autoencoder (He et al., 2022): a ViT learns the retina by filling in hidden patches."""

import re
from collections.abc import Mapping

import torch
from timm.models.vision_transformer import Block
from torch import Tensor, nn

from mcsdr_core.config.recipe import MaeDecoder, Pretraining
from mcsdr_core.models.vit import Vit, sine_positions, with_resized_positions
from mcsdr_core.models.weights import Pretrained, load_whole


class PatchDecoder(nn.Module):
    def __init__(self, encoder: Vit, spec: MaeDecoder) -> None:
        super().__init__()
        self.embed = nn.Linear(encoder.width, spec.width)
        self.mask_token = nn.Parameter(torch.randn(1, 1, spec.width) * 0.02)
        self.pos_embed = nn.Parameter(sine_positions(encoder.grid, spec.width))
        self.blocks = nn.Sequential(
            *(Block(spec.width, spec.heads, qkv_bias=True) for _ in range(spec.depth))
        )
        self.norm = nn.LayerNorm(spec.width, eps=1e-6)
        self.pred = nn.Linear(spec.width, encoder.normalise.channels * encoder.patch**2)

    def forward(self, latent: Tensor, kept: Tensor) -> Tensor:
        latent = self.embed(latent).float()
        tokens = self.mask_token.expand(len(latent), self.pos_embed.shape[1], -1)
        tokens = tokens.scatter(1, kept[..., None].expand_as(latent), latent)  # [B, 1 + N, width]
        return self.pred(self.norm(self.blocks(tokens + self.pos_embed)))[:, 1:]  # [B, N, patch² × channel]


class MaskedAutoencoder(nn.Module):
    def __init__(self, spec: Pretraining, channels: int) -> None:
        super().__init__()
        self.encoder = Vit(spec.encoder, spec.size, channels)
        self.decoder = PatchDecoder(self.encoder, spec.decoder)
        self.patches = self.encoder.grid**2
        self.visible = max(1, int(self.patches * (1 - spec.masked)))

    def forward(self, images: Tensor, order: Tensor) -> Tensor:
        """The mean squared error on hidden patches. The start of the shuffle `order` [B, N] is seen."""
        vit, pixels = self.encoder.body, self.encoder.normalise(images)
        seen, hidden = order[:, : self.visible], order[:, self.visible :]
        kept = nn.functional.pad(seen + 1, (1, 0))  # Token 0 is the class token.
        tokens = (
            torch.cat([vit.cls_token.expand(len(images), -1, -1), vit.patch_embed(pixels)], 1) + vit.pos_embed
        )
        latent = vit.norm(vit.blocks(tokens.take_along_dim(kept[..., None], 1)))  # [B, 1 + visible, width]
        errors = (self.decoder(latent, kept).float() - self._patchify(pixels)).square().mean(-1)  # [B, N]
        return errors.take_along_dim(hidden, 1).mean()

    def load_pretrained(self, weights: Pretrained) -> None:
        """Takes a timm ViT, or a transformers ViT-MAE together with its decoder."""
        state = weights.state()
        if "vit.embeddings.cls_token" in state:
            state = _from_transformers(state)
            decoder = with_resized_positions(_under(state, "decoder."), "pos_embed", self.encoder.grid)
            load_whole(
                self.decoder,
                decoder,
                weights.source,
                fresh=["pred."] * (self.encoder.normalise.channels != 3),
            )
            state = _under(state, "encoder.")
        load_whole(
            self.encoder.body, with_resized_positions(state, "pos_embed", self.encoder.grid), weights.source
        )
        self.encoder.normalise.adopt(weights)

    def _patchify(self, pixels: Tensor) -> Tensor:
        grid, patch = self.encoder.grid, self.encoder.patch
        return (
            pixels.reshape(len(pixels), -1, grid, patch, grid, patch)
            .permute(0, 2, 4, 3, 5, 1)
            .flatten(3)
            .flatten(1, 2)
        )


# From transformers' names, as version 4 and as version 5 store them.
_TIMM_NAMES = (
    (r"^vit\.embeddings\.position_embeddings", "encoder.pos_embed"),
    (r"^vit\.embeddings\.patch_embeddings\.projection", "encoder.patch_embed.proj"),
    (r"^vit\.embeddings", "encoder"),
    (r"^vit\.encoder\.layer", "encoder.blocks"),
    (r"^vit\.layernorm", "encoder.norm"),
    (r"^decoder\.decoder_(layers|encoder\.layer)", "decoder.blocks"),
    (r"^decoder\.decoder_", "decoder."),
    (r"layernorm_before", "norm1"),
    (r"layernorm_after", "norm2"),
    (r"attention\.attention\.([qkv])[a-z]+", r"attn.\1"),
    (r"attention\.output\.dense", "attn.proj"),
    (r"intermediate\.dense", "mlp.fc1"),
    (r"output\.dense", "mlp.fc2"),
)


def _from_transformers(stored: Mapping[str, Tensor]) -> dict[str, Tensor]:
    state = {}
    for key, value in stored.items():
        for pattern, name in _TIMM_NAMES:
            key = re.sub(pattern, name, key)
        state[key] = value
    for key in [key for key in state if ".attn.q." in key]:
        parts = [state.pop(key.replace(".q.", f".{part}.")) for part in "qkv"]
        state[key.replace(".q.", ".qkv.")] = torch.cat(parts)
    return state


def _under(state: Mapping[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {key.removeprefix(prefix): value for key, value in state.items() if key.startswith(prefix)}
