from kfp import dsl

from components import results
from components.base import IMAGE
from mcsdr_core.variables import DEFAULT_GPU_TYPE, DEFAULT_SECRET
from pipelines.pods import GPU_TOLERATIONS, Pods


@dsl.pipeline(name="mcsdr-predict")
def predict(  # type: ignore[no-untyped-def]
    images: str,
    model: str = "champion",
    table: str = "",
    using: str = "",
    out: str = "",
    gpus: str = "1",
    gpu_type: str = DEFAULT_GPU_TYPE,
    node_selector: dict = {},  # noqa: B006
    tolerations: list = GPU_TOLERATIONS,
    store_secret: str = DEFAULT_SECRET,
    image: str = IMAGE,
):
    """Finds lesions in new images and grades them.

    Args:
        images: The URI of an image, or of a folder or a zip of them.
        model: champion or a version of the cluster's registry, REGISTRY@VERSION, or a bundle's URI.
        table: The URI of a table with the images' fields of view, if they aren't DICOM.
        using: student or ensemble. Empty for the student, if it is as good as the ensemble.
        out: Where the masks, grades.csv and the report go. Empty for a new folder under the cluster's root.
        gpus: 1, or 0 to predict on CPUs. The student needs none.
        gpu_type: The GPU's resource name.
        node_selector: Labels that the node must have.
        tolerations: Taints that the node may have.
        store_secret: The Secret with the object store's accesskey and secretkey.
        image: The mcsdr image in your registry.
    """
    task = results.predict(
        model=model, images=images, table=table, using=using, out=out, run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER
    )
    # The cache knows a URI, not what lies there today.
    task.set_caching_options(False)
    Pods(image, store_secret, gpu_type, node_selector, tolerations).inference(task, "Predict", gpus)
