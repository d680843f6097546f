"""The folds, side by side. It is a pipeline of its own so that publishing can follow it."""

from kfp import dsl

from components.folds import open_fold
from pipelines.naming import suffixed
from pipelines.pods import Pods
from pipelines.wiring import Wiring


@suffixed("-in-fold")
@dsl.pipeline(name="cross-validation")
def cross_validation(  # type: ignore[no-untyped-def]
    whole: dsl.Input[dsl.Dataset],
    asked: str,
    folds: list,
    image: str,
    store_secret: str,
    gpu_type: str,
    node_selector: dict,
    tolerations: list,
):
    """Trains a model without each fold, and leaves its predictions for that fold in the store."""
    pods = Pods(image, store_secret, gpu_type, node_selector, tolerations)
    # So that no ordinary run depends on how a backend takes a loop over nothing.
    with dsl.If(asked != "", name="Folds are asked for"), dsl.ParallelFor(folds, name="folds") as number:
        opened = open_fold(number=number, whole=whole)
        pods.cpu(opened, "Open the fold", cpu="250m", memory="512Mi").set_caching_options(False)
        Wiring.after(opened, pods).train_and_score_fold()
