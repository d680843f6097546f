"""Whether a challenger replaces the champion, from both models' outcomes on the same holdout patients."""

from collections.abc import Sequence

from mcsdr_core.bundle.scores import TITLES
from mcsdr_core.config.gate import Gate
from mcsdr_core.evaluation import bootstrap, metrics
from mcsdr_core.evaluation.metrics import Metric
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.records import Record

TASKS = ("mean_dice", "qwk")
ERROR_RATE = 0.05
"""Of promoting a model that is no better. Either task may show a gain, so each gets half."""

_LOWER_IS_BETTER = ("false_positives",)


class Comparison(Record):
    figure: str
    champion: float | None
    challenger: float | None
    patients: int
    margin: float
    gain: tuple[float, float] | None
    """The paired interval of the challenger's advantage. None with too little evidence."""

    @property
    def better(self) -> bool:
        return self.gain is not None and self.gain[0] > 1e-9

    @property
    def worse(self) -> bool:
        return self.gain is not None and self.gain[1] < -1e-9

    @property
    def not_worse(self) -> bool:
        misses_pdr = self.worse and self.figure == "pdr_sensitivity"
        return self.gain is not None and self.gain[0] > -self.margin and not misses_pdr


class Decision(Record):
    promote: bool
    reason: str
    comparisons: tuple[Comparison, ...] = ()


def first(challenger: Sequence[Outcome], gate: Gate) -> Decision:
    measured, floors = _metrics(challenger), gate.floors.model_dump()
    if scant := [key for key in TASKS if not _enough(measured[key], gate)]:
        return _too_little(scant, gate)
    values = {key: measured[key].value() or 0 for key in TASKS}
    listed = " and ".join(f"{TITLES[key]} {values[key]:.3f} (floor {floors[key]:g})" for key in TASKS)
    if all(values[key] >= floors[key] for key in TASKS):
        return Decision(promote=True, reason=f"It passes the floors for a first champion: {listed}.")
    return Decision(promote=False, reason=f"It is below a floor for a first champion: {listed}.")


def challenge(
    challenger: Sequence[Outcome], champion: Sequence[Outcome], gate: Gate, withdrawn: bool = False
) -> Decision:
    """A `withdrawn` champion learnt from an excluded patient, so its replacement need only be not worse."""
    new, old, both = _metrics(challenger), _metrics(champion), _metrics([*challenger, *champion])
    rows = tuple(_compare(key, new[key], old[key], both[key], margin, gate) for key, margin in gate.margins)
    better = [row.figure for row in rows if row.better and row.figure in TASKS]
    unproven = [row for row in rows if not row.not_worse]
    promote = not unproven and bool(better or withdrawn)
    if promote and better:
        reason = f"It is better on {_titles(better)}, and not worse on the rest."
    elif promote:
        reason = "It is not worse than the champion, which learnt from an excluded patient."
    elif worse := [row.figure for row in unproven if row.worse]:
        reason = f"It is worse on {_titles(worse)}."
    elif scant := [row.figure for row in unproven if row.gain is None]:
        reason = _too_little(scant, gate).reason
    elif better or withdrawn:
        figures = _titles([row.figure for row in unproven])
        reason = f"There is too little evidence to rule out a loss beyond the margin on {figures}."
    else:
        reason = "There is too little evidence that it is better on either task."
    return Decision(promote=promote, reason=reason, comparisons=rows)


def _metrics(outcomes: Sequence[Outcome]) -> dict[str, Metric]:
    return metrics.of_masks(outcomes) | metrics.of_grades(outcomes)


def _enough(metric: Metric, gate: Gate) -> bool:
    return len(set(metric.units)) >= gate.fewest_patients and metric.value() is not None


def _compare(key: str, new: Metric, old: Metric, both: Metric, margin: float, gate: Gate) -> Comparison:
    assert new.units == old.units, "the models were scored on different images"
    gain, patients = None, len(set(new.units))
    if _enough(new, gate):
        low, high = bootstrap.paired(new, old, both, ERROR_RATE / len(TASKS))
        gain = (0 - high, 0 - low) if key in _LOWER_IS_BETTER else (low, high)
    return Comparison(
        figure=key, champion=old.value(), challenger=new.value(), patients=patients, margin=margin, gain=gain
    )


def _too_little(figures: Sequence[str], gate: Gate) -> Decision:
    return Decision(
        promote=False,
        reason=f"There is too little evidence: {_titles(figures)} can't be measured on "
        f"{gate.fewest_patients} holdout patients.",
    )


def _titles(figures: Sequence[str]) -> str:
    return " and ".join(f"“{TITLES[key]}”" for key in figures)
