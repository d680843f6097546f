"""The grader and the TIM loop."""

from kfp.dsl import Artifact, Dataset, Input, Model, Output

from components.base import step


@step
def train_grader(job: str, grader: Output[Model]) -> None:
    """Trains the grader on the true grades, with MixUp, CutMix and crops."""
    from pathlib import Path

    from mcsdr_core.training import jobs
    from mcsdr_core.training import trainer as train
    from mcsdr_core.workflow import trace

    parsed = jobs.GraderJob.model_validate_json(job)
    train.train_grader(parsed, Path(grader.path))
    trace.record("train the grader", parsed.sources(), grader=grader)


@step
def relabel(
    job: str,
    grader: Input[Model],
    areas: Input[Artifact],
    labels: Output[Dataset],
    review: Output[Model],
    previous: Input[Model] = None,
) -> bool:
    """Grades the unlabelled images and revises the grades by lesion area. Says if they have settled."""
    from pathlib import Path

    from mcsdr_core.stages import relabel
    from mcsdr_core.training import jobs
    from mcsdr_core.workflow import artifacts, trace

    parsed = jobs.RelabelJob.model_validate_json(job)
    latest = relabel.relabel(
        parsed,
        Path(grader.path),
        Path(areas.path, artifacts.AREAS),
        previous and Path(previous.path),
        Path(labels.path, artifacts.LABELS),
        Path(review.path),
    )
    trace.record(
        f"relabel {latest.number}", parsed.sources(), grader, areas, previous, labels=labels, review=review
    )
    labels.metadata.update(
        latest.model_dump(include={"number", "qwk", "revised", "changed"}, exclude_none=True)
    )
    return latest.settled


@step
def another_round(finished: int, rounds: int, settled: bool) -> bool:
    """Decides whether to retrain. Apart from relabelling, so that raising `rounds` reuses finished rounds."""
    return finished < rounds and not settled


@step
def retrain_grader(
    job: str,
    number: int,
    previous: Input[Model],
    labels: Input[Dataset],
    grader: Output[Model],
) -> None:
    """Trains the previous round's grader further, on the true grades and the pseudo-labels."""
    from pathlib import Path

    from mcsdr_core.training import jobs
    from mcsdr_core.training import trainer as train
    from mcsdr_core.workflow import artifacts, trace

    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)
    train.retrain_grader(parsed, Path(previous.path), Path(labels.path, artifacts.LABELS), Path(grader.path))
    trace.record(f"retrain the grader {number}", parsed.sources(), previous, labels, grader=grader)


@step
def grade(job: str, review: Input[Model], grades: Output[Dataset]) -> None:
    """Runs the grader that will be shipped on the scored and the unlabelled images."""
    from pathlib import Path

    from mcsdr_core.data.manifests import Part
    from mcsdr_core.stages import segment as infer
    from mcsdr_core.training import jobs
    from mcsdr_core.workflow import artifacts, trace

    parsed = jobs.GradeJob.model_validate_json(job)
    infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))
    trace.record("grade", parsed.sources(), review, grades=grades)
