"""What becomes of a run's model in the registry."""

from collections.abc import Sequence

from mcsdr_core.evaluation import gate
from mcsdr_core.evaluation.gate import Decision
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.registry.events import State
from mcsdr_core.registry.lineage import Lineage
from mcsdr_core.registry.store import Registry
from mcsdr_core.steps.artifacts import Ingested


def decide(
    source: Ingested,
    registry: Registry,
    lineage: Lineage,
    challenger: Sequence[Outcome],
    champion: Sequence[Outcome],
    state: State,
) -> Decision:
    """The outcomes are on the patients of the contest, or, for a first champion, on the whole holdout."""
    rival = source.champion
    if registry.is_withdrawn(lineage):
        reason = "It learnt from a patient who was excluded while it trained."
    elif state.champion != source.champion_version:
        reason = "The champion changed while it trained; the next run will compare the two."
    elif rival and rival.obstacle:
        reason = f"The champion can't be compared with it: {rival.obstacle}. Use a registry of its own."
    elif not challenger:
        reason = "A model with no holdout is never promoted automatically."
    elif rival is None:
        return gate.first(challenger, source.recipe.gate)
    else:
        withdrawn = registry.is_withdrawn(registry.lineage(rival.version))
        return gate.challenge(challenger, champion, source.recipe.gate, withdrawn)
    return Decision(promote=False, reason=reason)
