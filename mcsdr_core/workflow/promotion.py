"""What becomes of a run's model in the registry."""

from collections.abc import Sequence

from mcsdr_core.bundle.lineage import Lineage
from mcsdr_core.evaluation import gate
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.registry.decisions import Decision
from mcsdr_core.registry.events import State
from mcsdr_core.registry.store import Registry
from mcsdr_core.workflow.artifacts import Ingested


def decide(
    source: Ingested,
    registry: Registry,
    lineage: Lineage,
    challenger: Sequence[Outcome],
    champion: Sequence[Outcome],
    state: State,
) -> Decision:
    """The outcomes are on the patients of the contest, or, for a first champion, on the whole holdout."""
    # A champion that knows only synthetic images sets no bar for real ones.
    rival = source.champion
    if rival and rival.synthetic and not source.summary.synthetic:
        rival = None
    if registry.is_withdrawn(lineage):
        reason = "It learnt from a patient who was excluded while it trained."
    elif source.repeats:
        reason = f"It repeats version {source.repeats}, and was made only to restore that run's results."
    elif state.champion != source.champion_version:
        reason = "The champion changed while it trained; the next run will compare the two."
    elif rival and rival.obstacle:
        reason = f"The champion can't be compared with it: {rival.obstacle}. Use a registry of its own."
    elif not challenger and any("holdout scoring" in use.uses for use in lineage.images):
        reason = (
            "The champion learnt from every holdout patient, so the two can't be compared. Choose by hand."
        )
    elif not challenger:
        reason = "A model with no holdout is never promoted automatically."
    elif rival is None:
        return _owning_gaps(
            gate.first(challenger, source.summary.task, source.recipe.gate), challenger, source
        )
    else:
        withdrawn = bool(registry.withdrawn_champion(state))
        task, earlier = source.summary.task, state.challenges_of(rival.version)
        decision = gate.challenge(challenger, champion, task, source.recipe.gate, withdrawn, earlier)
        return _owning_gaps(decision, challenger, source)
    return Decision(promote=False, reason=reason)


def _owning_gaps(decision: Decision, holdout: Sequence[Outcome], source: Ingested) -> Decision:
    """Mean Dice passes over a lesion that no holdout image has, so a model could lose it unnoticed."""
    unseen = [
        lesion
        for index, lesion in enumerate(source.summary.task.lesions)
        if not any(o.overlaps and (own := o.overlaps[index]) and own.truth for o in holdout)
    ]
    if not (unseen and decision.promote):
        return decision
    reason = f"There is too little evidence: no holdout image has {' or '.join(unseen)}."
    return decision.replace(promote=False, reason=reason)
