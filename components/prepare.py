"""The steps before any training."""

from typing import NamedTuple

from kfp.dsl import Artifact, Input, Output

from components.base import step


@step
def ingest(
    dataset: str, recipe: str, overrides: str, rounds: str, out: str, ingested: Output[Artifact]
) -> NamedTuple(
    "Parts", masked=str, graded=str, pool=str, validation=str, queries=str, truth=str, rounds=int
):  # type: ignore[valid-type]
    """Checks the recipe and the data set, splits it, and stores each step's part under its content's hash."""
    import shlex
    from pathlib import Path

    from mcsdr_core.steps.ingest import ingest, with_rounds

    result = ingest(
        Path(dataset), recipe, with_rounds(shlex.split(overrides), rounds), Path(out), Path(ingested.path)
    )
    ingested.metadata.update(lesions=list(result.summary.lesions), synthetic=result.summary.synthetic)
    names = ("masked", "graded", "pool", "validation", "queries", "truth")
    return (*(result.parts[name] for name in names), result.recipe.tim.rounds)


@step
def plan(ingested: Input[Artifact], planned: Output[Artifact]) -> NamedTuple(
    "Jobs", pretrain=str, vit_members=list, other_members=list, ensemble=str, grader=str, tim=str
):  # type: ignore[valid-type]
    """Builds every network with its pretrained weights, and gives each step its share of the recipe."""
    from pathlib import Path

    from mcsdr_core.steps.plan import plan

    jobs = plan(Path(ingested.path), Path(planned.path))
    vits: list[dict[str, str]] = []
    others: list[dict[str, str]] = []
    for job in jobs.members:
        item = {"train": job.model_dump_json(), "segment": jobs.ensemble.share_of(job.name).model_dump_json()}
        (vits if job.spec.family == "mae-vit" else others).append(item)
    return (
        jobs.pretrain.model_dump_json() if jobs.pretrain else "",
        vits,
        others,
        jobs.ensemble.model_dump_json(),
        jobs.grader.model_dump_json(),
        jobs.tim.model_dump_json(),
    )


@step
def list_members(jobs: list) -> list[dict[str, str]]:
    """Feeds a parallel loop. KFP can't collect from an empty one, so no jobs become one empty job."""
    return jobs or [{"train": "", "segment": ""}]
