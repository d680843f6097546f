"""MAE pre-training: a ViT learns the retina by filling in hidden patches. Its decoder is dropped."""

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Pretraining
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.training.jobs import PretrainJob
from mcsdr_core.training.trainer import Trainer
from mcsdr_core.workflow.ports import Output


def pretrain(
    settings: Pretraining,
    images: Manifest,
    pretrained: dict[str, str],
    setup: Setup,
    trainer: Trainer,
    encoder: Output,
) -> None:
    trainer.train(
        PretrainJob(spec=settings, data=images.address, pretrained=pretrained, setup=setup), encoder
    )
