from dataclasses import dataclass
from typing import Any

from kfp import dsl

from components import grading, prepare, results, segmentation, student
from components.base import IMAGE
from mcsdr_core.config.recipe import MAX_ROUNDS
from mcsdr_core.variables import DEFAULT_GPU_TYPE, DEFAULT_SECRET
from pipelines.pods import GPU_TOLERATIONS, Pods


@dataclass(frozen=True)
class Lesions:
    segmenters: Any
    masks: Any
    areas: Any
    members: Any


@dataclass(frozen=True)
class Run:
    pods: Pods
    ingested: Any
    jobs: Any
    champion: Any
    out: Any

    def training(self, task: dsl.PipelineTask, title: str) -> dsl.PipelineTask:
        return self.pods.training(task, title, self.jobs["training_gpus"])

    def inference(self, task: dsl.PipelineTask, title: str) -> dsl.PipelineTask:
        return self.pods.inference(task, title, self.jobs["inference_gpus"])

    def find_lesions(self) -> Lesions:
        """Two loops, so that only the ViTs wait for pre-training."""
        encoder = self.training(segmentation.pretrain(job=self.jobs["pretrain"]), "MAE pre-training")
        vits, vit_votes = self.fine_tune("ViT members", self.jobs["vits"], encoder=encoder.output)
        others, other_votes = self.fine_tune("other members", self.jobs["others"])

        def votes() -> dict[str, Any]:
            """Anew for each step, as the compiler can't give one Collected to two."""
            return {"vit_votes": dsl.Collected(vit_votes), "other_votes": dsl.Collected(other_votes)}

        fused = segmentation.fuse(job=self.jobs["fuse"], **votes())
        compared = results.compare_members(job=self.jobs["compare"], **votes())
        gathered = segmentation.gather(vit_members=dsl.Collected(vits), other_members=dsl.Collected(others))
        self.pods.cpu(compared, "Compare the members", cpu="1", memory="2Gi")
        self.pods.cpu(fused, "Fuse the masks", cpu="1", memory="2Gi")
        self.pods.cpu(gathered, "Gather the members", cpu="1", memory="1Gi")
        return Lesions(gathered.output, fused.outputs["masks"], fused.outputs["areas"], compared.output)

    def fine_tune(self, name: str, jobs: Any, **start: Any) -> tuple[Any, Any]:
        listed = self.pods.routing(prepare.list_members(jobs=jobs), f"List {name}")
        # The item carries both jobs: in a loop, kfp.local overwrites any other task's output with it.
        with dsl.ParallelFor(listed.output, name=name) as job:
            member = self.training(segmentation.train_member(member_job=job.train, **start), "Train member")
            votes = segmentation.segment(member_job=job.segment, member=member.output)
            self.inference(votes, "Segment with member")
        return member.output, votes.output

    def after_round(self, number: int, grader: Any, lesions: Lesions, **earlier: Any) -> None:
        """KFP has no `while`: each round holds the next in its If, and the way out in its Else."""
        tim = grading.relabel(job=self.jobs["relabel"], grader=grader, areas=lesions.areas, **earlier)
        self.inference(tim, f"TIM relabelling after round {number}" if number else "TIM relabelling")
        if number == MAX_ROUNDS:
            self.finish(tim.outputs["review"], lesions)
            return
        go = grading.another_round(finished=number, rounds=self.jobs["rounds"], settled=tim.outputs["Output"])
        self.pods.routing(go, "Another round?")
        with dsl.If(go.output == True, name=f"Round {number + 1}"):  # noqa: E712
            retrained = grading.retrain_grader(
                job=self.jobs["retrain"], number=number + 1, previous=grader, labels=tim.outputs["labels"]
            )
            self.training(retrained, f"Retrain the grader, round {number + 1}")
            self.after_round(number + 1, retrained.output, lesions, previous=tim.outputs["review"])
        with dsl.Else(name="Finish"):
            self.finish(tim.outputs["review"], lesions)

    def finish(self, review: Any, lesions: Lesions) -> None:
        grades = self.inference(grading.grade(job=self.jobs["grade"], review=review), "Grade the images")
        taught = {
            "segmenters": lesions.segmenters,
            "masks": lesions.masks,
            "review": review,
            "grades": grades.output,
        }
        distilled = student.distil(student_job=self.jobs["distil"], **taught)
        self.pods.training(distilled, "Distil the student", self.jobs["student_gpus"])
        published = results.publish(
            ingested=self.ingested,
            planned=self.jobs["planned"],
            **taught,
            student=distilled.output,
            members=lesions.members,
            champion=self.champion,
            out=self.out,
            run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER,
        )
        self.pods.cpu(published, "Score and publish", memory="2Gi").set_caching_options(False)


@dsl.pipeline(name="mcsdr-train")
def train(  # type: ignore[no-untyped-def]
    dataset: str,
    recipe: str = "default",
    rounds: str = "",
    overrides: str = "",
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
        recipe: default, paper-v1, paper-v2, cpu, demo, or the URI of a YAML file.
        rounds: The most TIM retraining rounds, 0 to 5. Empty for the recipe's value.
        overrides: Changes to the recipe, as KEY=VALUE with spaces between.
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
        out=out,
        registry=registry,
        gpus=gpus,
        nodes=nodes,
        **vars(pods),
    )
    pods.cpu(ingest, "Check and split the data").set_caching_options(False)
    with dsl.If(ingest.outputs["Output"] == True, name="Something is new"):  # noqa: E712
        plan = prepare.plan(ingested=ingest.outputs["ingested"])
        pods.cpu(plan, "Check the networks", memory="8Gi").set_caching_options(False)
        champion = results.score_champion(champion_job=plan.outputs["champion"])
        pods.inference(champion, "Score the champion", plan.outputs["champion_gpus"])

        run = Run(pods, ingest.outputs["ingested"], plan.outputs, champion.output, out)
        lesions = run.find_lesions()
        grader = run.training(grading.train_grader(job=plan.outputs["grader"]), "Train the grader")
        run.after_round(0, grader.output, lesions)
