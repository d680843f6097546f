"""From outcomes to scores."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mcsdr_core.bundle.scores import Figure, Scores
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.grouping import grouped

UNKNOWN = "unknown"


def score(outcomes: Sequence[Outcome], lesions: Sequence[str], synthetic: bool) -> Scores:
    by = {
        kind: {
            name: _score(own, lesions, synthetic)
            for name, own in sorted(grouped((getattr(o, kind) or UNKNOWN, o) for o in outcomes).items())
        }
        for kind in ("site", "device")
        if any(getattr(outcome, kind) for outcome in outcomes)
    }
    return _score(outcomes, lesions, synthetic).replace(by=by)


def _score(outcomes: Sequence[Outcome], lesions: Sequence[str], synthetic: bool) -> Scores:
    masked = sum(outcome.overlaps is not None for outcome in outcomes)
    pairs = Counter((o.grading.truth, o.grading.predicted) for o in outcomes if o.grading)
    return Scores(
        figures=_figures(metrics.of_masks(outcomes) | metrics.of_grades(outcomes)),
        lesions={name: _figures(metrics.of_lesion(outcomes, i)) for i, name in enumerate(lesions) if masked},
        confusion=[[pairs[true, said] for said in metrics.GRADES] for true in metrics.GRADES]
        if pairs
        else None,
        masked_images=masked,
        graded_images=pairs.total(),
        synthetic=synthetic,
    )


def _figures(named: Mapping[str, metrics.Metric]) -> dict[str, Figure]:
    return {key: bootstrap.figure(metric) for key, metric in named.items()}
