"""The grader and the TIM loop."""

from kfp.dsl import Artifact, Dataset, Input, Model, Output

from components.base import step


@step
def train_grader(job: str, graded: Input[Dataset], grader: Output[Model]) -> None:
    """Trains the grader on the true grades, with MixUp, CutMix and crops."""
    from pathlib import Path

    from mcsdr_core.steps import jobs, train

    train.train_grader(jobs.GraderJob.model_validate_json(job), Path(graded.path), Path(grader.path))


@step
def relabel(
    job: str,
    grader: Input[Model],
    areas: Input[Artifact],
    validation: Input[Dataset],
    pool: Input[Dataset],
    labels: Output[Dataset],
    review: Output[Model],
    previous: Input[Model] = None,
) -> bool:
    """Grades the unlabelled images and revises the grades by lesion area. Returns whether they have settled."""
    from pathlib import Path

    from mcsdr_core.steps import jobs, relabel

    paths = [a and Path(a.path) for a in (grader, areas, validation, pool, previous, labels, review)]
    latest = relabel.relabel(jobs.TimJob.model_validate_json(job), *paths)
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
    graded: Input[Dataset],
    pool: Input[Dataset],
    labels: Input[Dataset],
    grader: Output[Model],
) -> None:
    """Trains the previous round's grader further, on the true grades and the pseudo-labels."""
    from pathlib import Path

    from mcsdr_core.steps import jobs, train

    paths = [Path(artifact.path) for artifact in (previous, graded, pool, labels, grader)]
    train.retrain_grader(jobs.TimJob.model_validate_json(job), number, *paths)


@step
def grade(job: str, review: Input[Model], queries: Input[Dataset], grades: Output[Dataset]) -> None:
    """Runs the grader that will be shipped on the scored and the unlabelled images."""
    from pathlib import Path

    from mcsdr_core.steps import infer, jobs

    spec = jobs.GraderJob.model_validate_json(job).spec
    infer.grade(spec, Path(review.path), Path(queries.path)).save(Path(grades.path))
