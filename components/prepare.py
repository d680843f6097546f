"""The steps before any training."""

from typing import NamedTuple

from kfp.dsl import Artifact, Dataset, Input, Markdown, Output

from components.base import step


@step
def ingest(
    dataset: str,
    recipe: str,
    overrides: str,
    rounds: str,
    out: str,
    registry: str,
    gpus: str,
    nodes: str,
    gpu_type: str,
    node_selector: dict,
    tolerations: list,
    image: str,
    store_secret: str,
    ingested: Output[Dataset],
    findings: Output[Markdown],
) -> bool:
    """Checks and splits the data, and stores each step's part. Says whether anything is new."""
    import shlex
    import textwrap
    from pathlib import Path

    from mcsdr_core.config import load
    from mcsdr_core.stages.ingest import Unchanged, ingest
    from mcsdr_core.workflow import trace
    from mcsdr_core.workflow.folders import Hardware

    hardware = Hardware.parse(
        gpus,
        nodes,
        gpu_type=gpu_type,
        node_selector=node_selector,
        tolerations=tolerations,
        image=image,
        store_secret=store_secret,
    )
    loaded = load(recipe, shlex.split(overrides), rounds.strip())
    result = ingest(dataset, loaded, out, hardware, Path(ingested.path), registry)
    if isinstance(result, Unchanged):
        Path(findings.path).write_text(str(result), encoding="utf-8")
        result.save(Path(ingested.path, "unchanged.json"))
        ingested.metadata.update(unchanged_since_version=result.version, results=result.results)
        return False
    # Indented as code, so that file names stay text.
    Path(findings.path).write_text(textwrap.indent(str(result.summary), "    "), encoding="utf-8")
    trace.record("ingest", {"dataset": result.dataset}, ingested=ingested)
    ingested.metadata.update(
        result.parts, lesions=list(result.summary.lesions), synthetic=result.summary.synthetic
    )
    return True


@step
def plan(ingested: Input[Dataset], planned: Output[Artifact]) -> NamedTuple(  # type: ignore[valid-type]
    "Jobs",
    pretrain=str,
    vits=list,
    others=list,
    champion=str,
    fuse=str,
    compare=str,
    grader=str,
    relabel=str,
    retrain=str,
    grade=str,
    distil=str,
    rounds=int,
    training_gpus=str,
    inference_gpus=str,
    champion_gpus=str,
    student_gpus=str,
):
    """Builds every network with its pretrained weights, and gives each step its share of the recipe."""
    from pathlib import Path

    from mcsdr_core.stages.plan import plan
    from mcsdr_core.workflow import trace

    jobs = plan(Path(ingested.path), Path(planned.path))
    trace.record(
        "plan", {source: w.sha256 for source, w in jobs.pretrained.items()}, ingested, planned=planned
    )
    vits: list[dict[str, str]] = []
    others: list[dict[str, str]] = []
    for job in jobs.members:
        item = {"train": job.model_dump_json(), "segment": jobs.fuse.share_of(job.name).model_dump_json()}
        (vits if job.spec.family == "mae-vit" else others).append(item)
    pretrain, *rest = (
        job.model_dump_json() if job else ""
        for job in (
            jobs.pretrain,
            jobs.champion,
            jobs.fuse,
            jobs.compare,
            jobs.grader,
            jobs.relabel,
            jobs.retrain,
            jobs.grade,
            jobs.distil,
        )
    )
    hardware = jobs.grader.hardware
    # Over several nodes, a training step only watches its TrainJob.
    training, inference = hardware.gpus if hardware.nodes == 1 else 0, min(hardware.gpus, 1)
    gpus = [
        str(count)
        for count in (training, inference, inference if jobs.champion else 0, training if jobs.distil else 0)
    ]
    return pretrain, vits, others, *rest, jobs.rounds, *gpus


@step
def list_members(jobs: list) -> list[dict[str, str]]:
    """Feeds a parallel loop. KFP can't collect from an empty one, so no jobs become one empty job."""
    return jobs or [{"train": "", "segment": ""}]
