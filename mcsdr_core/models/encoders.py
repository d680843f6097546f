"""Encoders that turn images [B, channel, H, W] into feature maps at 1/4, 1/8, 1/16 and 1/32."""

from typing import Any

import timm
from torch import Tensor, nn

from mcsdr_core.config.recipe import Member, Network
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


class Encoder(nn.Module):
    widths: list[int]
    """Of its four maps."""
    cell = 1
    """The sides of its input must be multiples of this."""

    @property
    def pretrained(self) -> nn.Module:
        """The part that starts from pretrained weights, and so may learn more slowly than the rest."""
        return self

    def load_pretrained(self, weights: Pretrained) -> None:
        raise NotImplementedError


def hierarchical(member: Member, channels: int) -> Encoder:
    assert member.encoder is not None
    return (MixTransformer if member.encoder.name in MIT_SIZES else TimmEncoder)(member.encoder, channels)


class TimmEncoder(Encoder):
    """Any timm network with four stages: ConvNeXt, Swin, MobileNet."""

    def __init__(self, network: Network, channels: int) -> None:
        super().__init__()
        self.normalise = Normalise(channels)
        any_size = {}
        if network.name.startswith("swin"):  # It is built for one size unless told otherwise.
            self.cell, any_size = 32, {"strict_img_size": False}
        self.body = create_timm(network, num_classes=0, in_chans=self.normalise.channels, **any_size)
        stages = getattr(self.body, "feature_info", [])[-4:]
        if [stage["reduction"] for stage in stages] != [4, 8, 16, 32]:
            raise McsdrError(f"{network.name} has no stages at 1/4, 1/8, 1/16 and 1/32 of the image.")
        self.widths = [stage["num_chs"] for stage in stages]

    def load_pretrained(self, weights: Pretrained) -> None:
        load_whole(self.body, weights.state(), weights.source)
        self.normalise.adopt(weights)

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.body.forward_intermediates(self.normalise(images), indices=4, intermediates_only=True)


class MixTransformer(Encoder):
    """SegFormer's encoder, from transformers: the copy in segmentation-models-pytorch is non-commercial."""

    def __init__(self, network: Network, channels: int) -> None:
        from transformers import SegformerConfig, SegformerModel  # Slow, and most steps don't need it.

        super().__init__()
        if unknown := set(network.options) - set(SegformerConfig().to_dict()):
            raise McsdrError(f"{network.name} has no option {', '.join(sorted(unknown))}.")
        self.normalise = Normalise(channels)
        options = MIT_SIZES[network.name] | network.options
        self.body = SegformerModel(SegformerConfig(num_channels=self.normalise.channels, **options))
        self.widths = list(self.body.config.hidden_sizes)

    def load_pretrained(self, weights: Pretrained) -> None:
        # Only transformers knows how its stored names map to today's modules.
        loaded, report = type(self.body).from_pretrained(
            None,
            config=type(self.body.config).from_dict(self.body.config.to_dict(), num_channels=3),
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
