"""Retraining: the previous round's grader learns the true grades and the pseudo-labels together."""

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Grader, Tim
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.training.jobs import RetrainJob
from mcsdr_core.training.trainer import Trainer
from mcsdr_core.workflow.ports import Input, Output


def retrain_grader(
    number: int,
    settings: Tim,
    network: Grader,
    graded: Manifest,
    pool: Manifest,
    validation: Manifest,
    setup: Setup,
    trainer: Trainer,
    previous: Input,
    labels: Input,
    grader: Output,
) -> None:
    job = RetrainJob(
        number=number,
        spec=settings.retrain,
        grader=network,
        data=graded.address,
        pool=pool.address,
        validation=validation.address,
        setup=setup,
    )
    trainer.train(job, grader, parent=previous, labels=labels)
