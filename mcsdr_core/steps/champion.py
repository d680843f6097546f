"""The champion's side of the gate."""

from pathlib import Path

from mcsdr_core import progress
from mcsdr_core.data.parts import Part, Sample
from mcsdr_core.evaluation.outcomes import Outcome, Outcomes, observe
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.steps.artifacts import OUTCOMES
from mcsdr_core.steps.jobs import ChampionJob
from mcsdr_core.storage import locate


def score_champion(job: ChampionJob, outcomes: Path) -> None:
    """Runs the champion, as users would, on today's holdout."""
    part = Part(job.data).prefetch()
    observed: dict[Sample, Outcome] = {}
    with locate(job.model).local() as folder:
        predictor = Predictor(folder)
    for samples in progress.track(part.index.by_image(), "predicting"):
        masks, verdict = predictor(part.image(samples[0]))
        observed |= {s: observe(part, s, masks, verdict.grade, verdict.probabilities) for s in samples}
    Outcomes(outcomes=tuple(observed[sample] for sample in part.index.samples)).save(outcomes / OUTCOMES)
