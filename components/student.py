"""The student."""

from kfp.dsl import Dataset, Input, Model, Output

from components.base import step


@step
def distil(
    settings: dict,
    masked: str,
    graded: str,
    distillation_set: str,
    validation_masks: str,
    validation: str,
    pretrained: dict,
    setup: dict,
    environment: dict,
    segmenters: Input[Model],
    masks: Input[Dataset],
    grader: str,
    grades: Input[Dataset],
    student: Output[Model],
) -> None:
    """Trains one small model on the ensemble's outputs, and writes it as ONNX.

    Args:
        settings: The student's networks. Empty if the recipe has no student.
        masked: The manifest of the training images that have masks.
        graded: The manifest of the training images that have grades.
        validation_masks: The manifest of the validation images that have masks.
        validation: The manifest of the validation images that have grades.
        distillation_set: The manifest of the images that the ensemble labels for it.
        pretrained: The SHA-256 of the starting weights, by their source.
        setup: The working size, the seed, the precision and the hash of its code.
        environment: Where checkpoints go, and the GPUs and nodes to train on.
        segmenters: The members' weights.
        masks: The ensemble's masks.
        grader: The address of the shipped grader.
        grades: The shipped grader's probabilities.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("distil", locals())
