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
    parent: str,
    folds: str,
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
) -> NamedTuple(  # type: ignore[valid-type]
    "Data",
    Output=bool,
    environment=dict,
    folds=list,
    champion=str,
    masked=str,
    graded=str,
    pretraining=str,
    pool=str,
    distillation_set=str,
    validation=str,
    validation_masks=str,
    queries=str,
    truth=str,
    contest=str,
):
    """Checks and splits the data, plans, and stores each stage's manifest. Says whether anything is new.

    Args:
        dataset: The data set's URI.
        recipe: A preset's name, a URI, or the recipe itself as JSON. Empty for the parent's, or the default.
        overrides: Changes to the recipe, as KEY=VALUE with spaces between.
        rounds: The most TIM retraining rounds, or empty for the recipe's.
        parent: The model to start from, or empty.
        folds: The folds of a cross-validation, or empty.
        out: Where the results go.
        registry: Where versions, the champion and the split are kept.
        gpus: GPUs on each node.
        nodes: Nodes for each training.
        gpu_type: The GPU's resource name.
        node_selector: Labels that a training's nodes must have.
        tolerations: Taints that a training's nodes may have.
        image: The image of a training's workers.
        store_secret: The Secret with the object store's keys.
    """
    import shlex
    import textwrap
    from pathlib import Path

    from mcsdr_core.config import folds as folding
    from mcsdr_core.config.environment import Hardware
    from mcsdr_core.errors import lines
    from mcsdr_core.kubeflow import adapter, parameters
    from mcsdr_core.stages.ingest import Unchanged, ingest
    from mcsdr_core.workflow.parents import Parent, recipe_for

    hardware = Hardware.parse(
        gpus,
        nodes,
        gpu_type=gpu_type,
        node_selector=node_selector,
        tolerations=tolerations,
        image=image,
        store_secret=store_secret,
    )
    start = Parent(parent) if parent.strip() else None
    loaded = recipe_for(start, recipe, shlex.split(overrides), rounds.strip())
    result = ingest(
        dataset, loaded, out, hardware, Path(ingested.path), registry, start, folding.parse(folds)
    )
    if isinstance(result, Unchanged):
        Path(findings.path).write_text(str(result), encoding="utf-8")
        result.save(Path(ingested.path, "unchanged.json"))
        ingested.metadata.update(unchanged_since_version=result.version, results=result.results)
        return parameters.of_data(None)
    text = f"{result.summary}\n\n{lines(*result.plan)}"
    # Indented as code, so that file names stay text.
    Path(findings.path).write_text(textwrap.indent(text, "    "), encoding="utf-8")
    adapter.record("ingest", {"dataset": result.dataset}, [], {"ingested": ingested})
    ingested.metadata.update(
        task=parameters.encode(result.summary.task),
        plan=list(result.plan),
        synthetic=result.summary.synthetic,
    )
    return parameters.of_data(result)


@step
def check_networks(ingested: Input[Dataset], pretrained: Output[Artifact]) -> NamedTuple(  # type: ignore[valid-type]
    "Settings",
    pretrain=dict,
    pretrain_weights=dict,
    vits=list,
    others=list,
    ensemble=dict,
    inspector=dict,
    grader=dict,
    grader_weights=dict,
    tim=dict,
    rounds=int,
    student=dict,
    student_weights=dict,
    pretrain_setup=dict,
    fuse_setup=dict,
    compare_members_setup=dict,
    train_grader_setup=dict,
    relabel_setup=dict,
    retrain_grader_setup=dict,
    grade_setup=dict,
    distil_setup=dict,
    score_champion_setup=dict,
    pretrain_training_gpus=str,
    vit_training_gpus=str,
    member_training_gpus=str,
    grader_training_gpus=str,
    student_training_gpus=str,
    vit_inference_gpus=str,
    member_inference_gpus=str,
    grader_inference_gpus=str,
    tim_inference_gpus=str,
    champion_inference_gpus=str,
):
    """Builds every network with its pretrained weights, and gives each stage its share of the recipe.

    Args:
        ingested: The task and the planned recipe.
    """
    from mcsdr_core.kubeflow import adapter, parameters

    return parameters.of_recipe(*adapter.run("check_networks", locals()))


@step
def list_members(members: list) -> list[dict]:
    """Feeds a parallel loop. KFP can't collect from an empty one, so no members become one that is skipped.

    Args:
        members: Each with its name, its settings and its terms.
    """
    absent: dict = {key: {} for key in ("settings", "pretrained", "fine_tune_setup", "segment_setup")}
    absent |= dict.fromkeys(("member", "masked", "validation_masks", "queries"), "")
    return members or [{"terms": [], "fusion": "mean", "environment": {"work": ""}, **absent}]
