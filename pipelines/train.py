from typing import Any

from kfp import dsl

from components import grading, prepare, results, segmentation
from mcsdr_core.recipe.schema import MAX_ROUNDS


@dsl.pipeline(name="mcsdr-train")
def train(dataset: str, out: str, recipe: str = "default", rounds: str = "", overrides: str = ""):  # type: ignore[no-untyped-def]
    """Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader, and the TIM loop.

    Args:
        dataset: A data set in DRAC2022's layout.
        out: Where to write the model, the predictions and the report.
        recipe: default, paper-v1, paper-v2, cpu, demo, or a YAML file.
        rounds: The most TIM retraining rounds, 0 to 5. Empty for the recipe's value.
        overrides: Changes to the recipe, as KEY=VALUE with spaces between.
    """
    # These two always run. They turn locations into content hashes, on which the others are cached.
    ingest = prepare.ingest(dataset=dataset, recipe=recipe, overrides=overrides, rounds=rounds, out=out)
    ingest.set_display_name("Check and split the data").set_caching_options(False)
    plan = prepare.plan(ingested=ingest.outputs["ingested"])
    plan.set_display_name("Check the networks").set_caching_options(False)
    jobs = plan.outputs
    data = {
        part: dsl.importer(ingest.outputs[part], dsl.Dataset).set_display_name(f"Data: {part}").output
        for part in ("masked", "graded", "pool", "validation", "queries", "truth")
    }

    def fine_tune(name: str, member_jobs: Any, **start: Any) -> tuple[Any, Any]:
        listed = prepare.list_members(jobs=member_jobs).set_display_name(f"List {name}")
        # The item carries every parameter: kfp.local overwrites any other task's output with it.
        with dsl.ParallelFor(listed.output, name=name) as job:
            member = segmentation.train_member(member_job=job.train, masked=data["masked"], **start)
            member.set_display_name("Train member")
            votes = segmentation.segment(
                member_job=job.segment, member=member.output, queries=data["queries"]
            )
            votes.set_display_name("Segment with member")
        return dsl.Collected(member.output), dsl.Collected(votes.output)

    # Two loops, so that only the ViTs wait for pre-training.
    encoder = segmentation.pretrain(job=jobs["pretrain"], graded=data["graded"]).set_display_name(
        "MAE pre-training"
    )
    vits, vit_votes = fine_tune("ViT members", jobs["vit_members"], encoder=encoder.output)
    others, other_votes = fine_tune("other members", jobs["other_members"])
    fused = segmentation.fuse(
        job=jobs["ensemble"], vit_votes=vit_votes, other_votes=other_votes, queries=data["queries"]
    )
    fused.set_display_name("Fuse the masks")
    segmenters = segmentation.gather(vit_members=vits, other_members=others).set_display_name(
        "Gather the members"
    )

    def finish(review: Any) -> None:
        grades = grading.grade(job=jobs["grader"], review=review, queries=data["queries"])
        grades.set_display_name("Grade the images")
        results.publish(
            ingested=ingest.outputs["ingested"],
            planned=jobs["planned"],
            segmenters=segmenters.output,
            review=review,
            masks=fused.outputs["masks"],
            grades=grades.output,
            truth=data["truth"],
            out=out,
        ).set_display_name("Score and publish").set_caching_options(False)

    def after_round(number: int, grader: Any, **earlier: Any) -> None:
        """KFP has no `while`: each round holds the next in its If, and the way out in its Else."""
        tim = grading.relabel(
            job=jobs["tim"],
            grader=grader,
            areas=fused.outputs["areas"],
            validation=data["validation"],
            pool=data["pool"],
            **earlier,
        ).set_display_name(f"TIM relabelling after round {number}" if number else "TIM relabelling")
        review = tim.outputs["review"]
        if number == MAX_ROUNDS:
            return finish(review)
        go = grading.another_round(
            finished=number, rounds=ingest.outputs["rounds"], settled=tim.outputs["Output"]
        )
        go.set_display_name("Another round?")
        with dsl.If(go.output == True, name=f"Round {number + 1}"):  # noqa: E712
            retrained = grading.retrain_grader(
                job=jobs["tim"],
                number=number + 1,
                previous=grader,
                graded=data["graded"],
                pool=data["pool"],
                labels=tim.outputs["labels"],
            ).set_display_name(f"Retrain the grader, round {number + 1}")
            after_round(number + 1, retrained.output, previous=review)
        with dsl.Else(name="Finish"):
            return finish(review)

    grader = grading.train_grader(job=jobs["grader"], graded=data["graded"]).set_display_name(
        "Train the grader"
    )
    after_round(0, grader.output)
