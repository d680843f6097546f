"""Fine-tuning: one member of the ensemble learns the masks."""

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Member
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.training.jobs import MemberJob
from mcsdr_core.training.trainer import Trainer
from mcsdr_core.workflow.ports import Input, Output


def fine_tune(
    name: str,
    settings: Member,
    masked: Manifest,
    validation_masks: Manifest,
    pretrained: dict[str, str],
    setup: Setup,
    trainer: Trainer,
    member: Output,
    encoder: Input | None = None,
) -> None:
    job = MemberJob(
        name=name,
        spec=settings,
        data=masked.address,
        validation=validation_masks.address,
        pretrained=pretrained,
        setup=setup,
    )
    trainer.train(job, member / name, parent=None if settings.parent else encoder)
