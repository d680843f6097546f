"""The TIM loop, as a pipeline of its own: a task can follow that, but not a task inside an If."""

from typing import Any

from kfp import dsl

from components import grading
from mcsdr_core.config.recipe import MAX_ROUNDS
from pipelines.naming import suffixed
from pipelines.pods import Pods


@suffixed("-in-tim")
@dsl.pipeline(name="tim-loop")
def tim_loop(  # type: ignore[no-untyped-def]
    first_grader: dsl.Input[dsl.Model],
    areas: dsl.Input[dsl.Artifact],
    rounds: int,
    settings: dict,
    network: dict,
    graded: str,
    pool: str,
    validation: str,
    relabel_setup: dict,
    retrain_setup: dict,
    environment: dict,
    training_gpus: str,
    inference_gpus: str,
    image: str,
    store_secret: str,
    gpu_type: str,
    node_selector: dict,
    tolerations: list,
):
    """Relabels and retrains until the pseudo-labels settle, and leaves the chosen grader in the store."""
    pods = Pods(image, store_secret, gpu_type, node_selector, tolerations)
    shared = {"settings": settings, "network": network, "pool": pool}

    def after_round(number: int, grader: Any, **earlier: Any) -> None:
        """KFP has no `while`, so each round holds the next in its If."""
        tim = grading.relabel(
            number=number,
            validation=validation,
            grader=grader,
            areas=areas,
            setup=relabel_setup,
            **shared,
            **earlier,
        )
        pods.inference(
            tim, f"TIM relabelling after round {number}" if number else "TIM relabelling", inference_gpus
        )
        review, labels = tim.outputs["review"], tim.outputs["labels"]
        go = grading.another_round(
            rounds=rounds,
            environment=environment,
            run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER,
            review=review,
            **({} if number else {"grader": grader}),
        )
        pods.cpu(go, "Another round?", cpu="250m", memory="512Mi").set_caching_options(False)
        if number < MAX_ROUNDS:
            with dsl.If(go.output == True, name=f"Round {number + 1}"):  # noqa: E712
                retrained = grading.retrain_grader(
                    number=number + 1,
                    graded=graded,
                    validation=validation,
                    setup=retrain_setup,
                    environment=environment,
                    previous=grader,
                    labels=labels,
                    **shared,
                )
                pods.training(retrained, f"Retrain the grader, round {number + 1}", training_gpus)
                after_round(number + 1, retrained.output, previous=review)

    after_round(0, first_grader)
