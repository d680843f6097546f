"""`mcsdr evaluate` and `mcsdr compare` in Python."""

from dataclasses import dataclass

import pandas as pd

from mcsdr_core.api import tables
from mcsdr_core.api.arguments import Overrides, as_settings
from mcsdr_core.evaluation.comparison import Pair
from mcsdr_core.notices import warn
from mcsdr_core.storage import Place
from mcsdr_core.workflow import evaluating

_INTERVALS = "Low and high bound the {}95% interval over patients."


@dataclass(frozen=True, repr=False, eq=False)
class ScoredResult(tables.Tables):
    scores: pd.DataFrame
    """By metric."""
    images: pd.DataFrame
    """By file, for each scored image."""

    @property
    def _shown(self) -> pd.DataFrame:
        return self.scores


@dataclass(frozen=True, repr=False, eq=False)
class EvaluateResult(ScoredResult):
    confusion: pd.DataFrame | None
    """Rows are true grades."""
    groups: pd.DataFrame | None
    """The scores by site and by device, where any is known."""


def evaluate(
    predictions: Place,
    dataset: Place,
    *,
    out: Place | None = None,
    include_seen: bool = False,
    overrides: Overrides = (),
) -> EvaluateResult:
    """Scores a predictions folder on the images that have truth, and that the model didn't learn from."""
    found = evaluating.evaluate(
        predictions, dataset, as_settings(overrides), include_seen=include_seen, out=out
    )
    warn(found.notices)
    scores, task, grades = found.scores, found.task, list(found.task.grade_names)
    groups = {
        (kind, name): tables.of_scores(own, task)
        for kind, named in scores.by.items()
        for name, own in named.items()
    }
    confusion = pd.DataFrame(scores.confusion, grades, grades) if scores.confusion else None
    return EvaluateResult(
        notes=[_INTERVALS.format(""), *["The images are synthetic."] * scores.synthetic, *found.notices],
        scores=tables.of_scores(scores, task),
        images=pd.DataFrame(found.rows()).set_index("file"),
        confusion=None if confusion is None else confusion.rename_axis(index="true", columns="predicted"),
        groups=pd.concat(groups, names=["by", "name"]) if groups else None,
    )


def compare(
    a: Place, b: Place, dataset: Place, *, include_seen: bool = False, overrides: Overrides = ()
) -> ScoredResult:
    """Two models or predictions folders on the eyes that neither learnt from. Differences are B less A."""
    notices: list[str] = []
    found = evaluating.compare(
        a, b, dataset, as_settings(overrides), include_seen=include_seen, notify=notices.append
    )
    warn(notices := notices + found.notices)
    rows = dict(tables.by_metric(found.figures, found.lesions))
    first, second, gap = (
        tables.estimates({key: getattr(own, side) for key, own in rows.items()})
        for side in ("a", "b", "difference")
    )
    return ScoredResult(
        notes=[
            _INTERVALS.format("difference's paired "),
            *["The images are synthetic."] * found.synthetic,
            *notices,
        ],
        scores=pd.concat(
            [
                first["value"].rename("A"),
                second["value"].rename("B"),
                gap.rename(columns={"value": "difference"}),
            ],
            axis=1,
        ),
        images=pd.DataFrame(map(_row, found.images)).set_index("file"),
    )


def _row(pair: Pair) -> dict[str, object]:
    row: dict[str, object] = {"file": pair.file, "true class": pair.true_grade}
    row |= zip(("class A", "class B"), pair.grades or (None, None), strict=True)
    return row | dict(zip(("dice A", "dice B"), pair.dice or (None, None), strict=True))
