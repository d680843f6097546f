"""The champion's half of the gate."""

from mcsdr_core.data.manifests import Manifest
from mcsdr_core.evaluation.outcomes import Outcomes, observe_all
from mcsdr_core.inference.model import LoadedModel
from mcsdr_core.storage import locate
from mcsdr_core.workflow.artifacts import OUTCOMES
from mcsdr_core.workflow.ports import Output


def score_champion(model: str, contest: Manifest, outcomes: Output) -> None:
    """Runs the champion, as users would, on today's holdout."""
    with locate(model).local() as folder:
        predictor = LoadedModel(folder)
    observed = observe_all(contest.prefetch(), contest.samples, lambda _, pixels: predictor(pixels))
    Outcomes(outcomes=tuple(observed.values())).save(outcomes / OUTCOMES)
