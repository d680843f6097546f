"""Intervals from resampling patients, since one person's images are not independent."""

import functools
import math
from collections.abc import Callable, Sequence

import numpy as np
from scipy import special

from mcsdr_core.bundle.scores import Estimate
from mcsdr_core.evaluation.metrics import Metric, Statistic

RESAMPLES = 2000
FEWEST_PATIENTS = 3

_DRAWS_IN_A_TAIL = 10
_WEIGHTS_AT_ONCE = 2**17


def estimate(metric: Metric) -> Estimate:
    """The metric's value with its 95% interval."""
    value, patients = metric.value(), len(set(metric.units))
    bare = Estimate(value=value, images=len(metric.units), patients=patients)
    if value is None:
        return bare.replace(why=metric.lack)
    if patients < FEWEST_PATIENTS:
        return bare.replace(why=f"an interval takes {FEWEST_PATIENTS} patients")
    low, high = _interval(_drawn(metric.statistic, metric.units, _resamples, RESAMPLES), patients, 0.025)
    if not math.isclose(low, high, abs_tol=1e-12):
        return bare.replace(low=low, high=high)
    if metric.is_share and value in (0, 1):  # Five of five is no certainty: the exact binomial bound.
        bound = 0.025 ** (1 / patients)
        return bare.replace(low=bound * value, high=1 - bound * (1 - value))
    return bare.replace(why="no interval, as every resample gives this value")


def paired(first: Metric, second: Metric, both: Metric, tail: float) -> tuple[float, float]:
    """An interval for one model's value less another's. `both` is on the first's outcomes, then the second's.

    With a handful of patients for some lesion, a bootstrap is too sure of itself. So the interval reaches
    zero unless swapping the models within patients, a test that is exact for equal ones, agrees.
    """

    def difference(weights: np.ndarray) -> np.ndarray:
        return first.statistic(weights) - second.statistic(weights)

    def swapped(swaps: np.ndarray) -> np.ndarray:
        kept = 1 - swaps
        return both.statistic(np.hstack([kept, swaps])) - both.statistic(np.hstack([swaps, kept]))

    count = max(RESAMPLES, math.ceil(_DRAWS_IN_A_TAIL / tail))
    low, high = _interval(_drawn(difference, first.units, _resamples, count), len(set(first.units)), tail)
    by_chance = np.abs(_drawn(swapped, first.units, _coin_tosses, count))
    noise = np.quantile(by_chance, 1 - 2 * tail, method="higher")
    value = float(difference(np.ones((1, len(first.units))))[0])
    if first.is_share:
        # Ten eyes on which two models agree don't prove them equal. Bonett and Price's width for that:
        least = -special.ndtri(tail) * math.sqrt(2) / (len(set(first.units)) + 2)
        low, high = min(low, value - least), max(high, value + least)
    return (low, high) if abs(value) > noise + 1e-9 else (min(low, 0), max(high, 0))


def _drawn(
    statistic: Statistic, units: Sequence[str], draws: Callable[[int, int], np.ndarray], count: int
) -> np.ndarray:
    """The statistic under `count` draws of weights for the units, a few at a time."""
    distinct, unit_of = np.unique(units, return_inverse=True)
    batches = np.array_split(draws(len(distinct), count), math.ceil(count * len(units) / _WEIGHTS_AT_ONCE))
    return np.concatenate([statistic(batch.take(unit_of, 1).astype(float)) for batch in batches])


@functools.lru_cache(maxsize=32)
def _resamples(units: int, count: int) -> np.ndarray:
    """How often each unit is drawn, [resample, unit]."""
    rng = np.random.default_rng(0)
    return np.array(
        [np.bincount(rng.integers(units, size=units), minlength=units).astype(np.uint8) for _ in range(count)]
    )


def _coin_tosses(units: int, count: int) -> np.ndarray:
    return np.random.default_rng(0).integers(0, 2, (count, units), np.uint8)


def _interval(values: np.ndarray, patients: int, tail: float) -> tuple[float, float]:
    """Percentiles, moved outward as Student's t would: plain ones are too narrow for few patients."""
    wider = special.ndtr(math.sqrt(patients / (patients - 1)) * special.stdtrit(patients - 1, tail))
    low, high = np.nanquantile(values, [wider, 1 - wider])
    return float(low), float(high)
