"""The two ends of a cross-validation's fold."""

from typing import NamedTuple

from kfp.dsl import Artifact, Dataset, Input, Output

from components.base import step


@step
def open_fold(number: str, whole: Input[Dataset], ingested: Output[Dataset]) -> NamedTuple(  # type: ignore[valid-type]
    "Data",
    Output=bool,
    environment=dict,
    folds=list,
    champion=str,
    masked=str,
    graded=str,
    pretraining=str,
    pool=str,
    distillation_set=str,
    validation=str,
    validation_masks=str,
    queries=str,
    truth=str,
    contest=str,
):
    """Gives one fold's manifests, in which its patients are the holdout.

    Args:
        number: The fold, from 1.
        whole: The checked data set, with every fold.
    """
    from mcsdr_core.kubeflow import adapter, parameters

    return parameters.of_data(adapter.run("open_fold", locals(), f"open fold {number}"))


@step
def score_fold(
    ingested: Input[Dataset],
    pretrained: Input[Artifact],
    masks: Input[Dataset],
    comparison: Input[Artifact],
    grader: str,
    grades: Input[Dataset],
) -> None:
    """Leaves the fold's predictions and outcomes in the store, where the last step pools them.

    Args:
        ingested: The fold's manifests.
        pretrained: The hashes and licences of the starting weights.
        masks: The ensemble's masks.
        comparison: How far the members disagree.
        grader: The address of the fold's grader.
        grades: That grader's probabilities.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("score_fold", locals())
