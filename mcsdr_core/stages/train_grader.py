"""The grader learns the true grades, with MixUp, CutMix and crops."""

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Grader
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.training.jobs import GraderJob
from mcsdr_core.training.trainer import Trainer
from mcsdr_core.workflow.ports import Output


def train_grader(
    settings: Grader,
    graded: Manifest,
    validation: Manifest,
    pretrained: dict[str, str],
    setup: Setup,
    trainer: Trainer,
    grader: Output,
) -> None:
    job = GraderJob(
        spec=settings, data=graded.address, validation=validation.address, pretrained=pretrained, setup=setup
    )
    trainer.train(job, grader)
