"""From outcomes to scores."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import mode

from mcsdr_core.bundle.scores import Estimate, Scores
from mcsdr_core.config.task import Task
from mcsdr_core.data.details import spelling_key
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.grouping import grouped

UNKNOWN = "unknown"


def score(outcomes: Sequence[Outcome], task: Task, synthetic: bool) -> Scores:
    by = {
        kind: {name: _score(own, task, synthetic) for name, own in sorted(_by(kind, outcomes).items())}
        for kind in ("site", "device")
        if any(getattr(outcome, kind) for outcome in outcomes)
    }
    return _score(outcomes, task, synthetic).replace(by=by)


def _by(kind: str, outcomes: Sequence[Outcome]) -> dict[str, list[Outcome]]:
    """Each site or device under its commonest spelling."""
    named = [(getattr(outcome, kind) or UNKNOWN, outcome) for outcome in outcomes]
    spellings = grouped((spelling_key(name), name) for name, _ in named)
    usual = {key: mode(sorted(own)) for key, own in spellings.items()}
    return grouped((usual[spelling_key(name)], outcome) for name, outcome in named)


def _score(outcomes: Sequence[Outcome], task: Task, synthetic: bool) -> Scores:
    masked = sum(outcome.overlaps is not None for outcome in outcomes)
    pairs = Counter((o.grading.truth, o.grading.predicted) for o in outcomes if o.grading)
    grades = range(len(task.grade_names))
    return Scores(
        figures=_estimates(metrics.of_masks(outcomes) | metrics.of_grades(outcomes, task.grades)),
        lesions={
            name: _estimates(metrics.of_lesion(outcomes, i)) for i, name in enumerate(task.lesions) if masked
        },
        confusion=[[pairs[true, said] for said in grades] for true in grades] if pairs else None,
        masked_images=masked,
        graded_images=pairs.total(),
        synthetic=synthetic,
    )


def _estimates(named: Mapping[str, metrics.Metric]) -> dict[str, Estimate]:
    return {key: bootstrap.estimate(metric) for key, metric in named.items()}
