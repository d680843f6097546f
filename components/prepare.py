"""The steps before any training."""

from typing import NamedTuple

from kfp.dsl import Artifact, Dataset, Input, Output

from components.base import step


@step
def ingest(
    dataset: str,
    recipe: str,
    overrides: str,
    rounds: str,
    out: str,
    gpus: str,
    nodes: str,
    gpu_type: str,
    node_selector: dict,
    tolerations: list,
    image: str,
    store_secret: str,
    ingested: Output[Dataset],
) -> NamedTuple("Parsed", rounds=int, training_gpus=str, inference_gpus=str):  # type: ignore[valid-type]
    """Checks the recipe and the data set, splits it, and stores each step's part under its content's hash."""
    import shlex
    from pathlib import Path

    from mcsdr_core.recipe import load
    from mcsdr_core.steps.ingest import ingest
    from mcsdr_core.steps.site import Hardware

    hardware = Hardware.parse(
        gpus,
        nodes,
        gpu_type=gpu_type,
        node_selector=node_selector,
        tolerations=tolerations,
        image=image,
        store_secret=store_secret,
    )
    result = ingest(
        dataset, load(recipe, shlex.split(overrides), rounds.strip()), out, hardware, Path(ingested.path)
    )
    ingested.metadata.update(
        result.parts, lesions=list(result.summary.lesions), synthetic=result.summary.synthetic
    )
    # Over several nodes, a training step only watches its TrainJob.
    return (
        result.recipe.tim.rounds,
        str(hardware.gpus if hardware.nodes == 1 else 0),
        str(min(hardware.gpus, 1)),
    )


@step
def plan(ingested: Input[Dataset], planned: Output[Artifact]) -> NamedTuple(  # type: ignore[valid-type]
    "Jobs", pretrain=str, vits=list, others=list, fuse=str, grader=str, relabel=str, retrain=str, grade=str
):
    """Builds every network with its pretrained weights, and gives each step its share of the recipe."""
    from pathlib import Path

    from mcsdr_core.steps.plan import plan

    jobs = plan(Path(ingested.path), Path(planned.path))
    vits: list[dict[str, str]] = []
    others: list[dict[str, str]] = []
    for job in jobs.members:
        item = {"train": job.model_dump_json(), "segment": jobs.fuse.share_of(job.name).model_dump_json()}
        (vits if job.spec.family == "mae-vit" else others).append(item)
    rest = [job.model_dump_json() for job in (jobs.fuse, jobs.grader, jobs.relabel, jobs.retrain, jobs.grade)]
    return jobs.pretrain.model_dump_json() if jobs.pretrain else "", vits, others, *rest


@step
def list_members(jobs: list) -> list[dict[str, str]]:
    """Feeds a parallel loop. KFP can't collect from an empty one, so no jobs become one empty job."""
    return jobs or [{"train": "", "segment": ""}]
