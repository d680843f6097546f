"""The grader: an image classifier, EfficientNetV2 in every preset."""

import torch
from torch import Tensor, nn

from mcsdr_core.config.recipe import Network
from mcsdr_core.config.task import Task
from mcsdr_core.models.encoders import create_timm
from mcsdr_core.models.views import VIEWS
from mcsdr_core.models.weights import Normalise, Pretrained, load_whole


class GraderNetwork(nn.Module):
    """Images [B, channel, H, W] in [0, 1] to logits [B, grade]."""

    def __init__(self, network: Network, task: Task, dropout: float = 0) -> None:
        super().__init__()
        self.normalise = Normalise(task.channel_count)
        self.body = create_timm(
            network, num_classes=len(task.scale.names), in_chans=self.normalise.channels, drop_rate=dropout
        )
        # timm scales this layer by the number of classes, which for so few gives wild first logits.
        nn.init.normal_(self.body.get_classifier().weight, std=0.01)

    def load_pretrained(self, weights: Pretrained) -> None:
        load_whole(self.body, weights.state(), weights.source, fresh=[self.body.pretrained_cfg["classifier"]])
        self.normalise.adopt(weights)

    def forward(self, images: Tensor) -> Tensor:
        return self.body(self.normalise(images)).float()

    def over_views(self, image: Tensor, views: int) -> Tensor:
        """The grades' probabilities for one image [channel, S, S], averaged over its first few views."""
        return self(torch.stack([view(image) for view in VIEWS[:views]])).softmax(1).mean(0)
