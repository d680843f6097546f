"""What each member adds to the ensemble, and how far the members disagree on each image."""

from mcsdr_core import progress
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.contributions import Contribution
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.inference.fusion import disagreement, fuse
from mcsdr_core.workflow.artifacts import MEMBERS, MemberComparison, votes_on
from mcsdr_core.workflow.ports import Input, Output


def compare_members(ensemble: Ensemble, truth: Manifest, votes: list[Input], comparison: Output) -> None:
    names = list(dict.fromkeys(term.member for term in ensemble.terms))
    line_ups = {(name, alone): _with(ensemble, name, alone) for name in names for alone in (True, False)}
    observed: dict[tuple[str, bool], list[Outcome]] = {key: [] for key in line_ups}
    disputes = {}
    for samples in progress.track(truth.by_image(), "comparing"):
        votes_of = votes_on(samples[0].image_hash, votes, ensemble)
        disputes[samples[0].image_hash] = disagreement(ensemble, votes_of)
        for sample in samples:
            if sample.split == "validation" and sample.masks is not None:
                masks = truth.masks(sample)
                for key, line_up in line_ups.items():
                    own = [ensemble.lesions.index(lesion) for lesion in line_up.lesions]
                    if own:
                        known = sample.looked_for and [sample.looked_for[index] for index in own]
                        found = overlaps(fuse(line_up, votes_of, sample.shape), masks[own], known)
                        observed[key].append(Outcome(unit="", overlaps=found))

    def dice(name: str, alone: bool) -> dict[str, float | None]:
        lesions = enumerate(line_ups[name, alone].lesions)
        return {
            own: metrics.of_lesion(observed[name, alone], index)["dice"].value() for index, own in lesions
        }

    contributions = {name: Contribution(alone=dice(name, True), without=dice(name, False)) for name in names}
    MemberComparison(disagreement=disputes, contributions=contributions).save(comparison / MEMBERS)


def _with(whole: Ensemble, member: str, alone: bool) -> Ensemble:
    """The member alone, or all the others, for the lesions that they cover."""
    terms = tuple(term for term in whole.terms if (term.member == member) == alone)
    covered = {lesion for term in terms for lesion in whole.member_lesions[term.member]}
    return whole.replace(terms=terms, lesions=tuple(lesion for lesion in whole.lesions if lesion in covered))
