"""Whether a challenger replaces the champion, from both models' outcomes on the same holdout patients."""

from collections.abc import Sequence

from mcsdr_core.bundle.scores import applies, deciding, titles
from mcsdr_core.config.gate import Gate
from mcsdr_core.config.task import Task
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.metrics import Metric
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.registry.decisions import ERROR_RATE, Comparison, Decision

LATER_ERROR_RATE = 0.0025
"""Of showing a gain that isn't there, for each of a champion's challengers after the first."""

_LOWER_IS_BETTER = ("false_positives",)


def error_rate(earlier: int) -> float:
    """Alpha spending: each challenger is another chance for luck, so later ones must show more.

    Twelve that are no better win less than one year in ten. The rate doesn't go on falling, as it would
    soon be below what a dozen patients can show, however good the model.
    """
    return LATER_ERROR_RATE if earlier else ERROR_RATE


def first(challenger: Sequence[Outcome], task: Task, gate: Gate) -> Decision:
    measured, floors, title = _metrics(challenger, task), gate.floors.model_dump(), titles(task.grades)
    if scant := [key for key in deciding(task) if not _enough(measured[key], gate)]:
        return _too_little(scant, task, gate)
    values = {key: measured[key].value() or 0 for key in deciding(task)}
    listed = " and ".join(f"{title[key]} {values[key]:.3f} (floor {floors[key]:g})" for key in deciding(task))
    if all(values[key] >= floors[key] for key in deciding(task)):
        return Decision(promote=True, reason=f"It passes the floors for a first champion: {listed}.")
    return Decision(promote=False, reason=f"It is below a floor for a first champion: {listed}.")


def challenge(
    challenger: Sequence[Outcome],
    champion: Sequence[Outcome],
    task: Task,
    gate: Gate,
    withdrawn: bool = False,
    earlier: int = 0,
) -> Decision:
    """A `withdrawn` champion learnt from an excluded patient, so its replacement need only be not worse.

    `earlier` challengers have been compared with this champion, and were not promoted.
    """
    new, old, both = (_metrics(own, task) for own in (challenger, champion, [*challenger, *champion]))
    margins = {key: margin for key, margin in gate.margins if applies(key, task)}
    if not (task.grades or new["false_positives"].units):  # Every eye has vessels.
        del margins["false_positives"]
    tail, rows = error_rate(earlier), []
    for key, margin in margins.items():
        row = _compare(key, new[key], old[key], both[key], margin, gate)
        if earlier and row.better and key in deciding(task):
            row = row.replace(strict_gain=bootstrap.paired(new[key], old[key], both[key], tail))
        rows.append(row)
    better = [row.metric for row in rows if row.better and row.metric in deciding(task)]
    unproven = [row for row in rows if not row.not_worse]
    promote = not unproven and bool(better or withdrawn)
    if promote and better:
        reason = f"It is better on {_titles(better, task)}, and not worse on the rest."
    elif promote:
        reason = "It is not worse than the champion, which learnt from an excluded patient."
    elif worse := [row.metric for row in unproven if row.worse]:
        reason = f"It is worse on {_titles(worse, task)}."
    elif scant := [row.metric for row in unproven if row.gain is None]:
        reason = _too_little(scant, task, gate).reason
    elif better or withdrawn:
        keys = _titles([row.metric for row in unproven], task)
        reason = f"There is too little evidence to rule out a loss beyond the margin on {keys}."
    else:
        reason = f"There is too little evidence that it is better on {_titles(deciding(task), task, 'or')}."
    level = 1 - 2 * tail
    if not withdrawn:
        whose = f"As this champion's challenger number {earlier + 1}, it" if earlier else "It"
        reason += f" {whose} had to show a gain at the {100 * level:.4g}% level."
    return Decision(promote=promote, reason=reason, comparisons=tuple(rows), level=level)


def _metrics(outcomes: Sequence[Outcome], task: Task) -> dict[str, Metric]:
    return metrics.of_masks(outcomes) | metrics.of_grades(outcomes, task.grades)


def _enough(metric: Metric, gate: Gate) -> bool:
    return len(set(metric.units)) >= gate.fewest_patients and metric.value() is not None


def _compare(key: str, new: Metric, old: Metric, both: Metric, margin: float, gate: Gate) -> Comparison:
    assert new.units == old.units, "the models were scored on different images"
    gain, patients = None, len(set(new.units))
    if _enough(new, gate):
        low, high = bootstrap.paired(new, old, both, ERROR_RATE)
        gain = (0 - high, 0 - low) if key in _LOWER_IS_BETTER else (low, high)
    return Comparison(
        metric=key, champion=old.value(), challenger=new.value(), patients=patients, margin=margin, gain=gain
    )


def _too_little(keys: Sequence[str], task: Task, gate: Gate) -> Decision:
    return Decision(
        promote=False,
        reason=f"There is too little evidence: {_titles(keys, task)} can't be measured on "
        f"{gate.fewest_patients} holdout patients.",
    )


def _titles(keys: Sequence[str], task: Task, joint: str = "and") -> str:
    return f" {joint} ".join(f"“{titles(task.grades)[key]}”" for key in keys)
