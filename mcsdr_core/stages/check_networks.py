"""Proves that every network can be built and its weights loaded, before any training starts."""

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.models import initial, weights
from mcsdr_core.workflow.artifacts import ANCESTRY, INGESTED, PRETRAINED, Ancestry, Ingested, StartingWeights
from mcsdr_core.workflow.ports import Input, Output


def check_networks(ingested: Input, pretrained: Output) -> tuple[Ingested, StartingWeights]:
    source, problems = Ingested.load(ingested / INGESTED), []
    for where, spec in progress.track(list(source.recipe.networks.items()), "loading networks"):
        try:
            initial.rehearse(spec, source.summary.task)
        except McsdrError as error:
            problems.append(f"{where}: {error}")
    refuse("The recipe's networks can't be set up", problems)
    fetched = {name: weights.fetch(name).describe() for name in source.recipe.pretrained_sources}
    found = StartingWeights(by_source=Ancestry.load(ingested / ANCESTRY).pretrained | fetched)
    found.save(pretrained / PRETRAINED)
    return source, found
