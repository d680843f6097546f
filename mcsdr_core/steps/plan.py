"""Proves that every network can be built and its weights loaded, then shares the recipe out as jobs."""

from pathlib import Path
from typing import Any

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.models import initial, weights
from mcsdr_core.recipe.schema import Grader, Member, Network, Pretraining, Recipe
from mcsdr_core.registry.lineage import Weights
from mcsdr_core.steps import jobs
from mcsdr_core.steps.artifacts import INGESTED, PLAN, Ingested


def plan(ingested: Path, result: Path) -> jobs.Plan:
    source = Ingested.load(ingested / INGESTED)
    planned = share_out(source, _try_networks(source.recipe))
    planned.save(result / PLAN)
    return planned


def share_out(source: Ingested, pretrained: dict[str, Weights]) -> jobs.Plan:
    recipe, parts, code = source.recipe, source.parts, jobs.code_digest()

    def training(part: str, network: Network | None) -> dict[str, Any]:
        start = pretrained.get(network.weights or "") if network else None
        return {
            "code": code,
            "data": parts[part],
            "seed": recipe.seed,
            "image_size": recipe.image_size,
            "pretrained": start and start.sha256,
            "work": source.work,
            "hardware": source.hardware,
        }

    ensemble = Ensemble(
        lesions=source.summary.lesions,
        image_size=recipe.image_size,
        fusion=recipe.fusion,
        terms=recipe.ensemble,
        member_lesions={name: tuple(member.lesions) for name, member in recipe.members.items()},
    )
    pretrain, grader = recipe.pretrain, recipe.grader
    return jobs.Plan(
        pretrain=pretrain and jobs.PretrainJob(spec=pretrain, **training("graded", pretrain.encoder)),
        members=tuple(
            jobs.MemberJob(name=name, spec=member, **training("masked", member.encoder))
            for name, member in recipe.members_with_encoders().items()
        ),
        fuse=jobs.FuseJob(
            code=code,
            data=parts["queries"],
            ensemble=ensemble,
            inspector=ensemble.replace(terms=recipe.inspector),
        ),
        grader=jobs.GraderJob(spec=grader, **training("graded", grader.network)),
        # Asking for more rounds must not redo the finished ones.
        relabel=jobs.RelabelJob(
            code=code,
            data=parts["pool"],
            validation=parts["validation"],
            grader=grader,
            spec=recipe.tim.replace(rounds=0),
        ),
        retrain=jobs.RetrainJob(
            grader=grader, spec=recipe.tim.retrain, pool=parts["pool"], **training("graded", None)
        ),
        grade=jobs.GradeJob(code=code, data=parts["queries"], spec=grader),
        rounds=recipe.tim.rounds,
        compare=jobs.MembersJob(code=code, data=parts["truth"], ensemble=ensemble),
        champion=jobs.ChampionJob(code=code, data=parts["contest"], model=source.champion.model)
        if source.champion and "contest" in parts
        else None,
        pretrained=pretrained,
    )


def _try_networks(recipe: Recipe) -> dict[str, Weights]:
    """The hash and licence of each set of pretrained weights, by its source."""
    members = {f"members.{name}": member for name, member in recipe.members_with_encoders().items()}
    trials: dict[str, Pretraining | Member | Grader | None] = {
        "pretrain": recipe.pretrain,
        **members,
        "grader": recipe.grader,
    }
    problems = []
    for where, spec in progress.track(list(trials.items()), "loading networks"):
        try:
            if spec:
                initial.rehearse(spec)
        except McsdrError as error:
            problems.append(f"{where}: {error}")
    refuse("The recipe's networks can't be set up", problems)
    return {source: weights.fetch(source).describe() for source in recipe.pretrained_sources}
