"""What each member adds to the ensemble, and how far the members disagree on each image."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from mcsdr_core import progress
from mcsdr_core.config.recipe import Term
from mcsdr_core.data.manifests import Part
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.contributions import Contribution
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.inference.doubt import disagreement
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.training.jobs import MembersJob
from mcsdr_core.workflow.artifacts import MEMBERS, Members, votes_on


def compare_members(job: MembersJob, votes: Sequence[Path], result: Path) -> None:
    part, whole = Part(job.data), job.ensemble
    names = list(dict.fromkeys(term.member for term in whole.terms))
    line_ups = {(name, alone): _with(whole, name, alone) for name in names for alone in (True, False)}
    observed: dict[tuple[str, bool], list[Outcome]] = {key: [] for key in line_ups}
    disputes = {}
    for samples in progress.track(part.index.by_image(), "comparing"):
        votes_of = votes_on(samples[0].pixels, votes, whole)
        disputes[samples[0].pixels] = disagreement(whole, votes_of)
        for sample in samples:
            if sample.side == "validation" and sample.masks is not None:
                truth = dict(zip(whole.lesions, part.masks(sample), strict=True))
                for key, ensemble in line_ups.items():
                    observed[key] += _observe(ensemble, votes_of, truth, sample.shape)

    def dice(name: str, alone: bool) -> dict[str, float | None]:
        lesions = enumerate(line_ups[name, alone].lesions)
        return {
            own: metrics.of_lesion(observed[name, alone], index)["dice"].value() for index, own in lesions
        }

    contributions = {name: Contribution(alone=dice(name, True), without=dice(name, False)) for name in names}
    Members(disagreement=disputes, contributions=contributions).save(result / MEMBERS)


def _with(whole: Ensemble, member: str, alone: bool) -> Ensemble:
    """The member alone, or all the others, for the lesions that they cover."""
    terms = tuple(term for term in whole.terms if (term.member == member) == alone)
    covered = {lesion for term in terms for lesion in whole.member_lesions[term.member]}
    return whole.replace(terms=terms, lesions=tuple(lesion for lesion in whole.lesions if lesion in covered))


def _observe(
    ensemble: Ensemble,
    votes_of: Callable[[Term], np.ndarray],
    truth: dict[str, np.ndarray],
    shape: tuple[int, int],
) -> list[Outcome]:
    if not ensemble.terms:
        return []
    true = np.stack([truth[lesion] for lesion in ensemble.lesions])
    return [Outcome(unit="", overlaps=overlaps(ensemble.fuse(votes_of, shape), true))]
