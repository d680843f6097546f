"""The steps that judge a model, and those that write into the user's folder."""

from kfp.dsl import HTML, Artifact, ClassificationMetrics, Dataset, Input, Markdown, Metrics, Model, Output

from components.base import step


@step
def compare_members(
    job: str, vit_votes: Input[list[Dataset]], other_votes: Input[list[Dataset]], members: Output[Artifact]
) -> None:
    """Measures what each member adds, and how far the members disagree on each image."""
    from pathlib import Path

    from mcsdr_core.stages.compare_members import compare_members
    from mcsdr_core.training import jobs
    from mcsdr_core.workflow import trace

    parsed, votes = jobs.MembersJob.model_validate_json(job), vit_votes + other_votes
    compare_members(parsed, [Path(artifact.path) for artifact in votes], Path(members.path))
    trace.record("compare members", parsed.sources(), *votes, members=members)


@step
def score_champion(champion_job: str, outcomes: Output[Dataset]) -> None:
    """Runs the registry's champion, if there is one, on the holdout."""
    from pathlib import Path

    if champion_job:
        from mcsdr_core.stages import score_champion as champion
        from mcsdr_core.training import jobs
        from mcsdr_core.workflow import trace

        job = jobs.ChampionJob.model_validate_json(champion_job)
        champion.score_champion(job, Path(outcomes.path))
        trace.record(
            "score the champion", job.sources() | {"champion": Path(job.model).name}, outcomes=outcomes
        )
        outcomes.metadata.update(model=job.model)
    else:
        Path(outcomes.path).touch()


@step
def publish(
    ingested: Input[Dataset],
    planned: Input[Artifact],
    segmenters: Input[Model],
    review: Input[Model],
    masks: Input[Dataset],
    grades: Input[Dataset],
    members: Input[Artifact],
    champion: Input[Dataset],
    student: Input[Model],
    out: str,
    run_id: str,
    model: Output[Model],
    card: Output[Markdown],
    metrics: Output[Metrics],
    confusion: Output[ClassificationMetrics],
    report: Output[HTML],
) -> None:
    """Scores the model, registers it, promotes it if it passes the gate, and writes the results."""
    from pathlib import Path

    from mcsdr_core.bundle.model import CARD, MANIFEST
    from mcsdr_core.stages.publish import Artifacts, publish
    from mcsdr_core.tim import GRADE_NAMES
    from mcsdr_core.workflow.folders import results_folder

    folder = results_folder(out, run_id)
    inputs = (ingested, planned, segmenters, review, masks, grades, members, champion, student)
    published = publish(Artifacts(*(Path(a.path) for a in inputs)), folder, run_id)
    for name, artifact in (("report.html", report), (f"model/{CARD}", card), (f"model/{MANIFEST}", model)):
        (folder / name).get(Path(artifact.path))
        artifact.metadata.update(published.key_facts(), model=str(folder / "model"))
    bundle = published.bundle
    of_student = bundle.student.scores if bundle.student else {}
    sides = bundle.scores | {f"student_{side}": own for side, own in of_student.items()}
    for side, scores in sides.items():
        for name, figure in scores.figures.items():
            if figure.value is not None:
                metrics.log_metric("synthetic_" * scores.synthetic + f"{side}_{name}", figure.value)
    for scores in bundle.default_scores.values():
        if scores.confusion:  # The holdout's comes last, and stays.
            confusion.log_confusion_matrix(list(GRADE_NAMES), scores.confusion)


@step
def predict(
    model: str, images: str, table: str, using: str, out: str, run_id: str, report: Output[HTML]
) -> None:
    """Writes masks, lesion areas and grades for an image, or a folder or a zip of them."""
    from pathlib import Path

    from mcsdr_core.stages.predict import predict
    from mcsdr_core.workflow.folders import results_folder

    folder = results_folder(out, run_id)
    outcome = predict(model, [images], folder, table.strip(), using.strip())
    (folder / "report.html").get(Path(report.path))
    report.metadata.update(predictions=str(folder), identity=outcome.bundle.identity, using=outcome.using)
    outcome.refuse_failures()
