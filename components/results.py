"""The steps that write into the user's folder."""

from kfp.dsl import HTML, Artifact, ClassificationMetrics, Dataset, Input, Metrics, Model, Output

from components.base import step


@step
def publish(
    ingested: Input[Artifact],
    planned: Input[Artifact],
    segmenters: Input[Model],
    review: Input[Model],
    masks: Input[Dataset],
    grades: Input[Dataset],
    truth: Input[Dataset],
    out: str,
    metrics: Output[Metrics],
    confusion: Output[ClassificationMetrics],
    report: Output[HTML],
) -> None:
    """Scores the model, and writes its bundle, the predictions and the report."""
    import shutil
    from pathlib import Path

    from mcsdr_core.steps.publish import publish
    from mcsdr_core.tim import GRADE_NAMES

    paths = [
        Path(artifact.path) for artifact in (ingested, planned, segmenters, review, masks, grades, truth)
    ]
    bundle = publish(*paths, Path(out))
    shutil.copyfile(Path(out, "report.html"), report.path)
    for side, scores in bundle.scores.items():
        for name, value in scores.model_dump(
            include={"mean_dice", "mean_iou", "qwk", "auc"}, exclude_none=True
        ).items():
            metrics.log_metric("synthetic_" * scores.synthetic + f"{side}_{name}", value)
        if scores.confusion:  # The holdout's comes last, and stays.
            confusion.log_confusion_matrix(list(GRADE_NAMES), scores.confusion)


@step
def predict(model: str, images: str, out: str, report: Output[HTML]) -> None:
    """Writes masks, lesion areas and grades for an image or a folder of them."""
    import shutil
    from pathlib import Path

    from mcsdr_core.steps.predict import predict

    outcome = predict(Path(model), [Path(images)], Path(out))
    shutil.copyfile(Path(out, "report.html"), report.path)
    outcome.refuse_failures()
