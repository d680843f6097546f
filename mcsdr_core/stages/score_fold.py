"""Ends one fold: its ensemble's predictions for the patients whom it held out, and their outcomes."""

import functools

from mcsdr_core import progress
from mcsdr_core.data.details import Details
from mcsdr_core.evaluation.outcomes import observe_all
from mcsdr_core.workflow import out_of_fold
from mcsdr_core.workflow.assembly import Artifacts, Assembly
from mcsdr_core.workflow.ports import Input


def score_fold(
    ingested: Input,
    pretrained: Input,
    masks: Input | None,
    comparison: Input | None,
    grader: Input | None,
    grades: Input | None,
) -> None:
    run = Assembly(Artifacts(ingested, pretrained, None, masks, comparison, grader, grades, None, None))
    source, samples = run.source, run.truth.samples
    assert source.cross_validation and source.environment.fold
    batch, fold = (
        out_of_fold.batch(source, run.draft),
        source.cross_validation.folds[source.environment.fold - 1],
    )
    for sample in progress.track([own for own in samples if own.name], "writing masks"):
        details = Details(field_of_view=sample.field_of_view)
        batch.add(str(sample.name), run.truth.image(sample), details, functools.partial(run.predict, sample))
    observed = observe_all(run.truth, [own for own in samples if own.split == "holdout"], run.predict)
    scored = out_of_fold.FoldResult(
        eyes=tuple(eye.replace(fold=fold) for eye in batch.eyes), outcomes=tuple(observed.values())
    )
    out_of_fold.file_of(source, source.environment.fold).write(scored.model_dump_json().encode())
