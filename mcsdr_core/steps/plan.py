"""Proves that every network can be built and its weights loaded, then shares the recipe out as jobs."""

from pathlib import Path
from typing import Any

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.models import initial, weights
from mcsdr_core.recipe.schema import Grader, Member, Network, Pretraining, Recipe
from mcsdr_core.steps import jobs
from mcsdr_core.steps.artifacts import INGESTED, PLAN, Ingested


def plan(ingested: Path, result: Path) -> jobs.Plan:
    source = Ingested.load(ingested / INGESTED)
    planned = share_out(source.recipe, source.summary.lesions, _try_networks(source.recipe))
    planned.save(result / PLAN)
    return planned


def share_out(recipe: Recipe, lesions: tuple[str, ...], pretrained: dict[str, str]) -> jobs.Plan:
    code = jobs.code_digest()

    def training(network: Network | None) -> dict[str, Any]:
        digest = pretrained.get(network.weights) if network and network.weights else None
        return {"code": code, "seed": recipe.seed, "image_size": recipe.image_size, "pretrained": digest}

    ensemble = Ensemble(
        lesions=lesions,
        image_size=recipe.image_size,
        fusion=recipe.fusion,
        terms=recipe.ensemble,
        member_lesions={name: tuple(member.lesions) for name, member in recipe.members.items()},
    )
    return jobs.Plan(
        pretrain=recipe.pretrain
        and jobs.PretrainJob(spec=recipe.pretrain, **training(recipe.pretrain.encoder)),
        members=tuple(
            jobs.MemberJob(name=name, spec=member, **training(member.encoder))
            for name, member in _members(recipe).items()
        ),
        ensemble=jobs.EnsembleJob(
            code=code, ensemble=ensemble, inspector=ensemble.replace(terms=recipe.inspector)
        ),
        grader=jobs.GraderJob(spec=recipe.grader, **training(recipe.grader.network)),
        # Asking for more rounds must not redo the finished ones.
        tim=jobs.TimJob(grader=recipe.grader, spec=recipe.tim.replace(rounds=0), **training(None)),
        pretrained=pretrained,
        packages=jobs.package_versions(),
    )


def _members(recipe: Recipe) -> dict[str, Member]:
    """Each with its encoder spelt out. A ViT's weights come from pre-training, not from a hub."""
    vit = recipe.pretrain and recipe.pretrain.encoder.replace(weights=None)
    return {name: member.replace(encoder=member.encoder or vit) for name, member in recipe.members.items()}


def _try_networks(recipe: Recipe) -> dict[str, str]:
    """The hash of each set of pretrained weights, by its source."""
    trials: list[tuple[str, Pretraining | Member | Grader, Network | None]] = [
        (f"members.{name}", member, member.encoder) for name, member in _members(recipe).items()
    ]
    trials.append(("grader", recipe.grader, recipe.grader.network))
    if recipe.pretrain:
        trials.insert(0, ("pretrain", recipe.pretrain, recipe.pretrain.encoder))
    digests, problems = {}, []
    for where, spec, network in progress.track(trials, "loading networks"):
        try:
            initial.rehearse(spec)
            if network and network.weights:
                digests[network.weights] = weights.fetch(network.weights).digest()
        except McsdrError as error:
            problems.append(f"{where}: {error}")
    refuse("The recipe's networks can't be set up", problems)
    return digests
