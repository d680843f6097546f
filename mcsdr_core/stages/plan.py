"""Proves that every network can be built and its weights loaded, then shares the recipe out as jobs."""

from pathlib import Path
from typing import Any

from mcsdr_core import progress
from mcsdr_core.bundle.lineage import Weights
from mcsdr_core.bundle.model import Student
from mcsdr_core.config.recipe import Distillation, Network, Recipe
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.models import initial, weights
from mcsdr_core.training import jobs
from mcsdr_core.workflow.artifacts import INGESTED, PLAN, Ingested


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

    def distil(student: Distillation) -> jobs.DistilJob:
        small, own = recipe.student_segmenter, student.grader
        assert small is not None
        job = own and jobs.GraderJob(title="Student's grader", spec=own, **training("graded", own.network))
        return jobs.DistilJob(
            code=code,
            data=parts["lessons"],
            student=Student(segmenter=small, grader=own or grader),
            segmenter=jobs.MemberJob(
                name="student", title="Student's segmenter", spec=small, **training("masked", small.encoder)
            ),
            start=student.start.member if student.start else None,
            grader=job,
            revises=recipe.tim.revise_predictions,
        )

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
        distil=recipe.student and distil(recipe.student),
        rounds=recipe.tim.rounds,
        compare=jobs.MembersJob(code=code, data=parts["truth"], ensemble=ensemble),
        champion=jobs.ChampionJob(code=code, data=parts["contest"], model=source.champion.model)
        if source.champion and "contest" in parts
        else None,
        pretrained=pretrained,
    )


def _try_networks(recipe: Recipe) -> dict[str, Weights]:
    """The hash and licence of each set of pretrained weights, by its source."""
    problems = []
    for where, spec in progress.track(list(recipe.networks.items()), "loading networks"):
        try:
            initial.rehearse(spec)
        except McsdrError as error:
            problems.append(f"{where}: {error}")
    refuse("The recipe's networks can't be set up", problems)
    return {source: weights.fetch(source).describe() for source in recipe.pretrained_sources}
