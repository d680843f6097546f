from kfp import dsl

from components import prepare
from components.base import IMAGE
from mcsdr_core.variables import DEFAULT_GPU_TYPE, DEFAULT_SECRET
from pipelines.cross_validation import cross_validation
from pipelines.pods import GPU_TOLERATIONS, Pods
from pipelines.wiring import Wiring


@dsl.pipeline(name="mcsdr-train")
def train(  # type: ignore[no-untyped-def]
    dataset: str,
    recipe: str = "",
    rounds: str = "",
    overrides: str = "",
    parent: str = "",
    folds: str = "",
    out: str = "",
    registry: str = "",
    gpus: str = "1",
    nodes: str = "1",
    gpu_type: str = DEFAULT_GPU_TYPE,
    node_selector: dict = {},  # noqa: B006
    tolerations: list = GPU_TOLERATIONS,
    store_secret: str = DEFAULT_SECRET,
    image: str = IMAGE,
):
    """Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader, the TIM loop, and a student.

    Args:
        dataset: The s3:// or minio:// URI of a folder or a zip, in DRAC2022's or the plain layout.
        recipe: default, paper-v1, paper-v2, cpu, demo, or a YAML file's URI. Empty for the parent's, if any.
        rounds: The most TIM retraining rounds, 0 to 5. Empty for the recipe's value.
        overrides: Changes to the recipe, as KEY=VALUE with spaces between, such as grades=icdr.
        parent: A model to fine-tune: champion, REGISTRY@VERSION or a bundle's URI. Empty to start afresh.
        folds: Also cross-validate, in this many folds, or by site, or by device. Empty for none.
        out: Where the model, predictions and report go. Empty for a new folder under the cluster's root.
        registry: Keeps versions, the champion and the split. Empty for one in `out`, or in the root.
        gpus: GPUs on each node for each training; 0 for CPUs alone.
        nodes: Nodes for each training. More than 1 needs Kubeflow Trainer.
        gpu_type: The GPU's resource name.
        node_selector: Labels that the nodes of GPU steps must have.
        tolerations: Taints that the nodes of GPU steps may have.
        store_secret: The Secret with the object store's accesskey and secretkey.
        image: The mcsdr image in your registry.
    """
    pods = Pods(image, store_secret, gpu_type, node_selector, tolerations)
    # The first two steps are never cached. They turn URIs into the content hashes that key the others.
    ingest = prepare.ingest(
        dataset=dataset,
        recipe=recipe,
        overrides=overrides,
        rounds=rounds,
        parent=parent,
        folds=folds,
        out=out,
        registry=registry,
        gpus=gpus,
        nodes=nodes,
        **vars(pods),
    )
    pods.cpu(ingest, "Check and split the data").set_caching_options(False)
    with dsl.If(ingest.outputs["Output"] == True, name="Something is new"):  # noqa: E712
        wiring = Wiring.after(ingest, pods)
        folded = cross_validation(
            whole=ingest.outputs["ingested"], asked=folds, folds=ingest.outputs["folds"], **vars(pods)
        )
        wiring.train_and_publish(out, folded.set_display_name("Cross-validation"))
