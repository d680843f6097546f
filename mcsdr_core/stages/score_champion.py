"""The champion's side of the gate."""

from pathlib import Path

from mcsdr_core.data.manifests import Part
from mcsdr_core.evaluation.outcomes import Outcomes, observe_all
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.storage import locate
from mcsdr_core.training.jobs import ChampionJob
from mcsdr_core.workflow.artifacts import OUTCOMES


def score_champion(job: ChampionJob, outcomes: Path) -> None:
    """Runs the champion, as users would, on today's holdout."""
    part = Part(job.data).prefetch()
    with locate(job.model).local() as folder:
        predictor = Predictor(folder)
    observed = observe_all(part, part.index.samples, lambda _, pixels: predictor(pixels))
    Outcomes(outcomes=tuple(observed.values())).save(outcomes / OUTCOMES)
