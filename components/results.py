"""The steps that write into the user's folder."""

from kfp.dsl import HTML, Artifact, ClassificationMetrics, Dataset, Input, Metrics, Model, Output

from components.base import step


@step
def publish(
    ingested: Input[Dataset],
    planned: Input[Artifact],
    segmenters: Input[Model],
    review: Input[Model],
    masks: Input[Dataset],
    grades: Input[Dataset],
    out: str,
    run_id: str,
    metrics: Output[Metrics],
    confusion: Output[ClassificationMetrics],
    report: Output[HTML],
) -> None:
    """Scores the model, and writes its bundle, the predictions and the report."""
    from pathlib import Path

    from mcsdr_core.steps.publish import publish
    from mcsdr_core.steps.site import results_folder
    from mcsdr_core.tim import GRADE_NAMES

    folder = results_folder(out, run_id)
    bundle = publish(
        Path(ingested.path),
        Path(planned.path),
        Path(segmenters.path),
        Path(review.path),
        Path(masks.path),
        Path(grades.path),
        folder,
    )
    (folder / "report.html").get(Path(report.path))
    report.metadata.update(model=str(folder / "model"), identity=bundle.identity)
    for side, scores in bundle.scores.items():
        for name, value in scores.model_dump(
            include={"mean_dice", "mean_iou", "qwk", "auc"}, exclude_none=True
        ).items():
            metrics.log_metric("synthetic_" * scores.synthetic + f"{side}_{name}", value)
        if scores.confusion:  # The holdout's comes last, and stays.
            confusion.log_confusion_matrix(list(GRADE_NAMES), scores.confusion)


@step
def predict(model: str, images: str, out: str, run_id: str, report: Output[HTML]) -> None:
    """Writes masks, lesion areas and grades for an image or a folder of them."""
    from pathlib import Path

    from mcsdr_core.steps.predict import predict
    from mcsdr_core.steps.site import results_folder

    folder = results_folder(out, run_id)
    outcome = predict(model, [images], folder)
    (folder / "report.html").get(Path(report.path))
    report.metadata.update(predictions=str(folder))
    outcome.refuse_failures()
