"""The steps that judge a model, and those that write into the user's folder."""

from kfp.dsl import HTML, Artifact, ClassificationMetrics, Dataset, Input, Markdown, Metrics, Model, Output

from components.base import step


@step
def score_champion(model: str, contest: str, setup: dict, outcomes: Output[Dataset]) -> None:
    """Runs the registry's champion on the holdout.

    Args:
        model: The champion's address in the registry.
        contest: The manifest of the holdout images that it never learnt from. Empty if there is no rival.
        setup: The working size, the seed, the precision and the hash of its code.
    """
    from mcsdr_core.kubeflow import adapter

    adapter.run("score_champion", locals(), "score the champion", {"champion": model.rpartition("/")[2]})
    outcomes.metadata.update(model=model)


@step
def publish(
    ingested: Input[Dataset],
    pretrained: Input[Artifact],
    segmenters: Input[Model],
    masks: Input[Dataset],
    grader: str,
    grades: Input[Dataset],
    comparison: Input[Artifact],
    student: Input[Model],
    champion: Input[Dataset],
    out: str,
    run_id: str,
    model: Output[Model],
    card: Output[Markdown],
    metrics: Output[Metrics],
    confusion: Output[ClassificationMetrics],
    report: Output[HTML],
) -> None:
    """Scores the model, registers it, promotes it if it passes the gate, and writes the results.

    Args:
        ingested: The task, the planned recipe and the split.
        pretrained: The hashes and licences of the starting weights.
        segmenters: The members' weights.
        masks: The ensemble's masks.
        grader: The address of the shipped grader.
        grades: The shipped grader's probabilities.
        comparison: What each member adds.
        student: The student's weights and its ONNX file.
        champion: The champion's outcomes on the holdout.
        out: Where the results go. Empty for a new folder under the cluster's root.
        run_id: KFP's identifier of this run.
    """
    from pathlib import Path

    from mcsdr_core.bundle.model import CARD, MANIFEST
    from mcsdr_core.kubeflow import adapter
    from mcsdr_core.workflow.out_of_fold import scores_in

    published = adapter.run("publish", locals())
    folder, bundle = published.results, published.bundle
    for name, artifact in (("report.html", report), (f"model/{CARD}", card), (f"model/{MANIFEST}", model)):
        (folder / name).get(Path(artifact.path))
        artifact.metadata.update(published.key_facts(), model=str(folder / "model"))
    of_student = bundle.student.scores if bundle.student else {}
    named = bundle.scores | {f"student_{key}": own for key, own in of_student.items()}
    if folds := scores_in(folder):
        named["out_of_fold"] = folds.pooled
    for split, scores in named.items():
        for name, estimate in scores.figures.items():
            if estimate.value is not None:
                metrics.log_metric("synthetic_" * scores.synthetic + f"{split}_{name}", estimate.value)
    for scores in bundle.default_scores.values():
        if scores.confusion:  # The holdout's comes last, and stays.
            confusion.log_confusion_matrix(list(bundle.task.grade_names), scores.confusion)


@step
def predict(
    model: str, images: str, table: str, using: str, out: str, run_id: str, report: Output[HTML]
) -> None:
    """Writes masks, lesion areas and grades for new images.

    Args:
        model: champion, a version, or a bundle's URI.
        images: The URI of an image, or of a folder or a zip of them.
        table: The URI of a table with the images' fields of view, or empty.
        using: student, ensemble, or empty for the model's default.
        out: Where the predictions go. Empty for a new folder under the cluster's root.
        run_id: KFP's identifier of this run.
    """
    from pathlib import Path

    from mcsdr_core.stages.predict import predict
    from mcsdr_core.workflow.folders import results_folder

    folder = results_folder(out, run_id)
    batch = predict(model, [images], folder, table.strip(), using.strip())
    (folder / "report.html").get(Path(report.path))
    report.metadata.update(predictions=str(folder), identity=batch.bundle.identity, using=batch.using)
    batch.refuse_failures()
