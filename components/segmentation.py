"""Pre-training, the members, and their fusion."""

from kfp.dsl import Artifact, Dataset, Input, Model, Output

from components.base import step


@step
def pretrain(
    settings: dict, images: str, pretrained: dict, setup: dict, environment: dict, encoder: Output[Model]
) -> None:
    """Trains a ViT as a masked autoencoder.

    Args:
        settings: The recipe's `pretrain`. Empty if no member needs it.
        images: The manifest of the training images.
        pretrained: The SHA-256 of the starting weights, by their source.
        setup: The working size, the seed, the precision and the hash of its code.
        environment: Where checkpoints go, and the GPUs and nodes to train on.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("pretrain", locals())


@step
def fine_tune(
    name: str,
    settings: dict,
    masked: str,
    validation_masks: str,
    pretrained: dict,
    setup: dict,
    environment: dict,
    member: Output[Model],
    encoder: Input[Model] = None,
) -> None:
    """Fine-tunes one segmenter of the ensemble.

    Args:
        name: The member's name in the recipe.
        settings: Its family, encoder and schedule.
        masked: The manifest of the training images that have masks.
        validation_masks: The manifest of the validation images that have masks.
        pretrained: The SHA-256 of the starting weights, by their source.
        setup: The working size, the seed, the precision and the hash of its code.
        environment: Where checkpoints go, and the GPUs and nodes to train on.
        encoder: The ViT from pre-training.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("fine_tune", locals(), f"train {name}")
    member.metadata.update(member=name, family=settings.get("family", ""))


@step
def segment(
    name: str,
    settings: dict,
    terms: list,
    fusion: str,
    images: str,
    setup: dict,
    member: Input[Model],
    votes: Output[Dataset],
) -> None:
    """Runs one member at each of its scales and rotations.

    Args:
        name: The member's name in the recipe.
        settings: Its family, encoder and windows.
        terms: Its scales and rotations.
        fusion: mean or union.
        images: The manifest of the scored and the unlabelled images.
        setup: The working size, the seed, the precision and the hash of its code.
        member: Its weights.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("segment", locals(), f"segment with {name}")


@step
def fuse(
    ensemble: dict,
    inspector: dict,
    images: str,
    setup: dict,
    vit_votes: Input[list[Dataset]],
    other_votes: Input[list[Dataset]],
    masks: Output[Dataset],
    areas: Output[Artifact],
) -> None:
    """Joins the members' votes into masks, and measures the lesion areas that TIM inspects.

    Args:
        ensemble: The terms, and how they are joined. Empty if the task has no lesions.
        inspector: The terms that measure areas for TIM.
        images: The manifest of the scored and the unlabelled images.
        setup: The working size, the seed, the precision and the hash of its code.
        vit_votes: The votes of the members that were pre-trained by MAE.
        other_votes: The other members' votes.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("fuse", locals() | {"votes": vit_votes + other_votes})


@step
def compare_members(
    ensemble: dict,
    truth: str,
    setup: dict,
    vit_votes: Input[list[Dataset]],
    other_votes: Input[list[Dataset]],
    comparison: Output[Artifact],
) -> None:
    """Measures what each member adds, and how far the members disagree on each image.

    Args:
        ensemble: The terms, and how they are joined. Empty if the task has no lesions.
        truth: The manifest of the scored images with their labels, and of the unlabelled ones.
        setup: The working size, the seed, the precision and the hash of its code.
        vit_votes: The votes of the members that were pre-trained by MAE.
        other_votes: The other members' votes.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("compare_members", locals() | {"votes": vit_votes + other_votes})


@step
def gather(
    vit_members: Input[list[Model]], other_members: Input[list[Model]], segmenters: Output[Model]
) -> None:
    """Puts the members' weights into one artifact.

    Args:
        vit_members: The members that were pre-trained by MAE.
        other_members: The other members.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("gather", locals() | {"members": vit_members + other_members})
