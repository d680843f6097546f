"""The grader and the TIM loop."""

from kfp.dsl import Artifact, Dataset, Input, Model, Output

from components.base import step


@step
def train_grader(
    settings: dict,
    graded: str,
    validation: str,
    pretrained: dict,
    setup: dict,
    environment: dict,
    grader: Output[Model],
) -> None:
    """Trains the grader on the true grades.

    Args:
        settings: The recipe's `grader`. Empty if the task has no grades.
        graded: The manifest of the training images that have grades.
        validation: The manifest of the validation images that have grades.
        pretrained: The SHA-256 of the starting weights, by their source.
        setup: The working size, the seed, the precision and the hash of its code.
        environment: Where checkpoints go, and the GPUs and nodes to train on.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("train_grader", locals(), "train the grader")


@step
def relabel(
    number: int,
    settings: dict,
    network: dict,
    pool: str,
    validation: str,
    setup: dict,
    grader: Input[Model],
    areas: Input[Artifact],
    labels: Output[Dataset],
    review: Output[Model],
    previous: Input[Model] = None,
) -> None:
    """Grades the unlabelled images, and revises those grades by lesion area.

    Args:
        number: How many rounds of retraining came before.
        settings: The recipe's `tim`. Empty unless the task has both lesions and grades.
        network: The recipe's `grader`.
        pool: The manifest of the unlabelled training images.
        validation: The manifest of the validation images that have grades.
        setup: The working size, the seed, the precision and the hash of its code.
        grader: This round's weights.
        areas: Each image's lesion areas.
        previous: The previous round's review.
    """
    from mcsdr_core.kubeflow import adapter

    if latest := adapter.run("relabel", locals(), f"relabel {number}"):
        labels.metadata.update(
            latest.model_dump(include={"number", "qwk", "revised", "changed"}, exclude_none=True)
        )


@step
def another_round(
    rounds: int, environment: dict, run_id: str, review: Input[Model], grader: Input[Model] = None
) -> bool:
    """Says whether to retrain. If not, it leaves the grader to be shipped in the store.

    Args:
        rounds: The most rounds of retraining.
        environment: Where the grader is left.
        run_id: KFP's identifier of this run.
        review: The rounds so far, with the best grader among them.
        grader: The first grader, which is shipped if TIM was skipped.
    """
    from mcsdr_core.kubeflow import adapter

    return adapter.run("another_round", locals())


@step
def retrain_grader(
    number: int,
    settings: dict,
    network: dict,
    graded: str,
    pool: str,
    validation: str,
    setup: dict,
    environment: dict,
    previous: Input[Model],
    labels: Input[Dataset],
    grader: Output[Model],
) -> None:
    """Trains the previous round's grader further, on the true grades and the pseudo-labels.

    Args:
        number: The round, from 1.
        settings: The recipe's `tim`.
        network: The recipe's `grader`.
        graded: The manifest of the training images that have grades.
        validation: The manifest of the validation images that have grades.
        pool: The manifest of the unlabelled training images.
        setup: The working size, the seed, the precision and the hash of its code.
        environment: Where checkpoints go, and the GPUs and nodes to train on.
        previous: The previous round's grader.
        labels: The pool's pseudo-labels.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("retrain_grader", locals(), f"retrain the grader {number}")


@step
def ship_grader(environment: dict, run_id: str) -> str:
    """Gives the address of the grader that the TIM loop left, which is named by its content.

    Args:
        environment: Where the grader was left.
        run_id: KFP's identifier of this run.
    """
    from mcsdr_core.kubeflow import adapter

    return adapter.run("ship_grader", locals())


@step
def grade(settings: dict, images: str, setup: dict, grader: str, grades: Output[Dataset]) -> None:
    """Runs the shipped grader.

    Args:
        settings: The recipe's `grader`. Empty if the task has no grades.
        images: The manifest of the scored and the unlabelled images.
        setup: The working size, the seed, the precision and the hash of its code.
        grader: The address of the shipped grader.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("grade", locals())
