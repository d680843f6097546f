"""How often the gate promotes, on simulated holdouts of DRAC2022's size and make-up.

    python -m benchmarks.gate [TRIALS]

Two models share each patient's difficulty, and add errors of their own. The rows of better challengers
take a fifth of the trials.
"""

import functools
import sys
from dataclasses import dataclass

import numpy as np
from scipy import special

from mcsdr_core.bundle.scores import deciding
from mcsdr_core.config.gate import Gate
from mcsdr_core.data.phantom import TASK
from mcsdr_core.evaluation import gate, metrics
from mcsdr_core.evaluation.metrics import Metric
from mcsdr_core.evaluation.outcomes import Grading, Outcome, Overlap

# 15% of DRAC's 611 graded and 109 annotated images, with its shares of each grade and lesion.
GRADED, MASKED = 92, 16
GRADE_SHARES, LESION_SHARES = np.array([329, 212, 70]) / 611, (0.79, 0.97, 0.32)
EYES_PER_PATIENT = 1.5
SCALES, EARLIER = (1, 10), (0, 11)
_AREA = 10_000
_ROUGH_RESAMPLES, _HOPELESS = 100, 0.7


@dataclass(frozen=True)
class Model:
    dice_logit: float = 0.2
    grade_noise: float = 0.36
    pdr_cut: float = 1.5


CHAMPION = Model()
CHALLENGERS = {
    "No better": CHAMPION,
    "Slightly better masks": Model(dice_logit=0.35),
    "Better masks": Model(dice_logit=0.65),
    "Better grades": Model(grade_noise=0.24),
    "Better on both": Model(dice_logit=0.65, grade_noise=0.24),
    "Better masks, but misses more PDR": Model(dice_logit=0.65, pdr_cut=1.85),
}


class Holdout:
    def __init__(self, rng: np.random.Generator, scale: int) -> None:
        self._rng = rng
        self._patients = (np.arange(GRADED * scale) / EYES_PER_PATIENT).astype(int)
        self._grades = rng.choice(3, len(self._patients), p=GRADE_SHARES)
        self._lesions = rng.random((MASKED * scale, 3)) < LESION_SHARES
        self._difficulty = self._noise()

    def outcomes(self, model: Model) -> list[Outcome]:
        """Of one training of this model. Its own errors are half of the grades' variance."""
        shared, own = self._difficulty, self._noise()
        both = (shared + own) / np.sqrt(2)
        said = np.digitize(self._grades + model.grade_noise * both[:, 0], [0.5, model.pdr_cut])
        dice = special.expit(model.dice_logit + 0.7 * shared[:, 1:] + 0.3 * own[:, 1:])
        alarms = 0.9 * shared[:, 1:] + 0.44 * own[:, 1:] > 0.5
        outcomes = list(
            map(_graded, *(own.tolist() for own in (self._patients, self._grades, said, alarms.any(1))))
        )
        for eye, rows in enumerate(zip(self._lesions.tolist(), dice.tolist(), alarms.tolist(), strict=False)):
            outcomes[eye] = outcomes[eye].model_copy(update={"overlaps": tuple(map(_overlap, *rows))})
        return outcomes

    def _noise(self) -> np.ndarray:
        """[eye, grade and three lesions], of which one person's eyes share half."""
        personal, separate = self._rng.normal(size=(2, len(self._patients), 4))
        return (personal[self._patients] + separate) / np.sqrt(2)


def promotion_rate(challenger: Model, scale: int, trials: int, months: int = 1, earlier: int = 0) -> float:
    """The share of holdouts on which any of `months` challengers, after `earlier` others, is promoted."""
    promoted = 0
    for trial in range(trials):
        holdout = Holdout(np.random.default_rng(trial), scale)
        champion = holdout.outcomes(CHAMPION)
        old = measured(champion)
        for before in range(earlier, earlier + months):
            outcomes = holdout.outcomes(challenger)
            if (
                hopeful(measured(outcomes), old, before)
                and gate.challenge(outcomes, champion, TASK, Gate(), earlier=before).promote
            ):
                promoted += 1
                break
    return promoted / trials


def measured(outcomes: list[Outcome]) -> dict[str, Metric]:
    return metrics.of_masks(outcomes) | metrics.of_grades(outcomes, TASK.grades)


def hopeful(new: dict[str, Metric], old: dict[str, Metric], earlier: int) -> bool:
    """Saves time: the gate needn't see a challenger whose gains, in standard errors, fall far short."""
    for key in deciding(TASK):
        patients, patient_of = np.unique(new[key].units, return_inverse=True)
        weights = _rough_weights(len(patients))[:, patient_of]
        error = np.nanstd(new[key].statistic(weights) - old[key].statistic(weights))
        gain = (new[key].value() or 0) - (old[key].value() or 0)
        if gain > _HOPELESS * -special.ndtri(gate.error_rate(earlier)) * error:
            return True
    return False


@functools.cache
def _rough_weights(patients: int) -> np.ndarray:
    return patients * np.random.default_rng(0).dirichlet(np.ones(patients), _ROUGH_RESAMPLES)


@functools.cache
def _graded(patient: int, truth: int, predicted: int, marked: bool) -> Outcome:
    return Outcome(unit=str(patient), grading=Grading(truth=truth, predicted=predicted, marked=marked))


def _overlap(present: bool, dice: float, alarm: bool) -> Overlap:
    truth, predicted = _AREA * int(present), _AREA * int(present or alarm)
    return Overlap(truth=truth, predicted=predicted, shared=round(truth * dice), spots=0, spots_found=0)


def _true_figures(model: Model) -> str:
    true = measured(Holdout(np.random.default_rng(0), 300).outcomes(model))
    return " | ".join(f"{true[key].value():.2f}" for key in ("mean_dice", "qwk", "pdr_sensitivity"))


def main(trials: int) -> None:
    print("| Challenger | Dice | QWK | PDR sensitivity | At DRAC's size | Twelfth | At ten times | Twelfth |")
    for name, model in CHALLENGERS.items():
        count = trials if model == CHAMPION else trials // 5
        rates = " | ".join(
            f"{promotion_rate(model, scale, count, earlier=earlier):.1%}"
            for scale in SCALES
            for earlier in EARLIER
        )
        print(f"| {name} | {_true_figures(model)} | {rates} |", flush=True)
    small, large = (promotion_rate(CHAMPION, scale, trials, months=12) for scale in SCALES)
    print(f"Any of twelve that are no better: {small:.1%} at DRAC's size, and {large:.1%} at ten times.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
