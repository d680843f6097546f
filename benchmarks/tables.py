"""Markdown tables of variants, each paired with the first on the same eyes."""

from collections.abc import Callable, Mapping

import numpy as np
from sklearn.metrics import cohen_kappa_score

from mcsdr_core.data.phantom import NORMAL, NPDR, PDR

RESAMPLES = 1000

Rows = Mapping[str, np.ndarray]
"""By variant: [seed, eye, the numbers of its outcome]."""


def of_masks(rows: Rows) -> str:
    def details(outcomes: np.ndarray) -> str:
        dice, false = np.split(outcomes, 2, axis=-1)
        lesions = ", ".join(f"{value:.3f}" for value in np.nanmean(dice, (0, 1)))
        return f"{lesions} | {np.nanmean(false):.0f}"

    return _table(rows, mean_dice, ["Mean Dice", "By lesion", "False pixels"], details)


def of_grades(rows: Rows) -> str:
    def details(outcomes: np.ndarray) -> str:
        truth, given = outcomes[..., 0], outcomes[..., 1]
        return ", ".join(f"{np.mean(given[truth == grade] == grade):.0%}" for grade in (NORMAL, NPDR, PDR))

    return _table(rows, kappa, ["QWK", "Found: normal, NPDR, PDR"], details)


def mean_dice(outcomes: np.ndarray) -> float:
    return float(np.nanmean(outcomes[..., : outcomes.shape[-1] // 2], (0, 1)).mean())


def kappa(outcomes: np.ndarray) -> float:
    truth, given = outcomes.reshape(-1, 2).T.astype(int)
    return float(cohen_kappa_score(truth, given, labels=[NORMAL, NPDR, PDR], weights="quadratic"))


def resampled(outcomes: np.ndarray, score: Callable[[np.ndarray], float]) -> np.ndarray:
    """The score over seeds and eyes drawn with replacement. Every variant gets the same draws."""
    rng, (seeds, eyes) = np.random.default_rng(0), outcomes.shape[:2]
    draws = (np.ix_(rng.integers(seeds, size=seeds), rng.integers(eyes, size=eyes)) for _ in range(RESAMPLES))
    return np.array([score(outcomes[draw]) for draw in draws])


def _table(
    rows: Rows,
    score: Callable[[np.ndarray], float],
    headings: list[str],
    details: Callable[[np.ndarray], str],
) -> str:
    spread = {label: resampled(outcomes, score) for label, outcomes in rows.items()}
    first = next(iter(rows))
    headings = ["", headings[0], "The first row's lead", *headings[1:]]
    lines = [f"| {' | '.join(headings)} |", "|---" * len(headings) + "|"]
    for label, outcomes in rows.items():
        own = _with_interval(score(outcomes), spread[label], ".3f")
        lead = _with_interval(score(rows[first]) - score(outcomes), spread[first] - spread[label], "+.3f")
        lines.append(f"| {label} | {own} | {'' if label == first else lead} | {details(outcomes)} |")
    return "\n".join(lines)


def _with_interval(value: float, spread: np.ndarray, form: str) -> str:
    low, high = np.nanquantile(spread, [0.025, 0.975])
    return f"{value:{form}} ({low:{form}} to {high:{form}})".replace("-", "−")
