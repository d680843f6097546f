"""The grader: an image classifier, EfficientNetV2 in every preset."""

import torch
from torch import Tensor, nn

from mcsdr_core.config.recipe import Network
from mcsdr_core.models.encoders import create_timm
from mcsdr_core.models.views import VIEWS
from mcsdr_core.models.weights import Normalise, Pretrained, load_whole
from mcsdr_core.tim import GRADE_NAMES


class GraderNetwork(nn.Module):
    """Grey images [B, 1, H, W] in [0, 1] to logits [B, 3]."""

    def __init__(self, network: Network, dropout: float = 0) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.body = create_timm(network, num_classes=len(GRADE_NAMES), drop_rate=dropout)
        # timm scales this layer by the number of classes, which for three gives wild first logits.
        nn.init.normal_(self.body.get_classifier().weight, std=0.01)

    def load_pretrained(self, weights: Pretrained) -> None:
        load_whole(self.body, weights.state(), weights.source, fresh=[self.body.pretrained_cfg["classifier"]])
        self.normalise.adopt(weights)

    def forward(self, images: Tensor) -> Tensor:
        return self.body(self.normalise(images)).float()

    def over_views(self, image: Tensor, views: int) -> Tensor:
        """The grades' probabilities for one image [1, S, S], averaged over its first few views."""
        return self(torch.stack([view(image) for view in VIEWS[:views]])).softmax(1).mean(0)
