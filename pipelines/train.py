from dataclasses import dataclass
from typing import Any

from kfp import dsl

from components import grading, prepare, results, segmentation, student
from components.base import IMAGE
from mcsdr_core.variables import DEFAULT_GPU_TYPE, DEFAULT_SECRET
from pipelines.pods import GPU_TOLERATIONS, Pods
from pipelines.tim_loop import tim_loop


@dataclass(frozen=True)
class Wiring:
    pods: Pods
    data: Any
    """The outputs of `ingest`."""
    settings: Any
    """The outputs of `check_networks`."""

    def of_data(self, *names: str) -> dict[str, Any]:
        return {name: self.data[name] for name in names}

    def find_lesions(self) -> dict[str, Any]:
        """Two loops, so that only the ViTs wait for pre-training."""
        data, settings, pods = self.data, self.settings, self.pods
        mae = segmentation.pretrain(
            settings=settings["pretrain"],
            images=data["pretraining"],
            pretrained=settings["pretrain_weights"],
            setup=settings["pretrain_setup"],
            environment=data["environment"],
        )
        pods.training(mae, "MAE pre-training", settings["vit_training_gpus"])
        vits, vit_votes = self.fine_tune("ViT members", settings["vits"], "vit", encoder=mae.output)
        others, other_votes = self.fine_tune("other members", settings["others"], "member")

        def votes() -> dict[str, Any]:
            """Anew for each step, as the compiler can't give one Collected to two."""
            collected = {"vit_votes": dsl.Collected(vit_votes), "other_votes": dsl.Collected(other_votes)}
            return collected | {"ensemble": settings["ensemble"]}

        fused = segmentation.fuse(
            inspector=settings["inspector"], images=data["queries"], setup=settings["fuse_setup"], **votes()
        )
        compared = segmentation.compare_members(
            truth=data["truth"], setup=settings["compare_members_setup"], **votes()
        )
        gathered = segmentation.gather(vit_members=dsl.Collected(vits), other_members=dsl.Collected(others))
        pods.cpu(fused, "Fuse the masks", cpu="1", memory="2Gi")
        pods.cpu(compared, "Compare the members", cpu="1", memory="2Gi")
        pods.cpu(gathered, "Gather the members", cpu="1", memory="1Gi")
        return {**fused.outputs, **compared.outputs, **gathered.outputs}

    def fine_tune(self, name: str, members: Any, kind: str, **start: Any) -> tuple[Any, Any]:
        listed = self.pods.routing(prepare.list_members(members=members), f"List {name}")
        # The item carries all settings: in a loop, kfp.local overwrites a sibling task's outputs with it.
        with dsl.ParallelFor(listed.output, name=name) as item:
            shared = {"name": item.member, "settings": item.settings}
            member = segmentation.fine_tune(
                pretrained=item.pretrained,
                setup=item.fine_tune_setup,
                **shared,
                **self.of_data("masked", "environment"),
                **start,
            )
            votes = segmentation.segment(
                terms=item.terms,
                fusion=item.fusion,
                setup=item.segment_setup,
                images=self.data["queries"],
                member=member.output,
                **shared,
            )
            self.pods.training(member, "Train member", self.settings[f"{kind}_training_gpus"])
            self.pods.inference(votes, "Segment with member", self.settings[f"{kind}_inference_gpus"])
        return member.output, votes.output

    def grade(self, areas: Any) -> dict[str, Any]:
        data, settings, pods = self.data, self.settings, self.pods
        first = grading.train_grader(
            settings=settings["grader"],
            pretrained=settings["grader_weights"],
            setup=settings["train_grader_setup"],
            **self.of_data("graded", "environment"),
        )
        pods.training(first, "Train the grader", settings["grader_training_gpus"])
        loop = tim_loop(
            first_grader=first.output,
            areas=areas,
            rounds=settings["rounds"],
            settings=settings["tim"],
            network=settings["grader"],
            training_gpus=settings["grader_training_gpus"],
            inference_gpus=settings["tim_inference_gpus"],
            relabel_setup=settings["relabel_setup"],
            retrain_setup=settings["retrain_grader_setup"],
            **self.of_data("graded", "pool", "validation", "environment"),
            **vars(pods),
        ).set_display_name("TIM loop")
        shipped = grading.ship_grader(environment=data["environment"], run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER)
        pods.cpu(shipped, "Ship the grader", cpu="250m", memory="512Mi").after(loop).set_caching_options(
            False
        )
        graded = grading.grade(
            settings=settings["grader"],
            images=data["queries"],
            setup=settings["grade_setup"],
            grader=shipped.output,
        )
        pods.inference(graded, "Grade the images", settings["grader_inference_gpus"])
        return {"grader": shipped.output, "grades": graded.output}

    def train_and_publish(self, out: Any) -> None:
        data, settings, pods = self.data, self.settings, self.pods
        champion = results.score_champion(
            model=data["champion"], contest=data["contest"], setup=settings["score_champion_setup"]
        )
        pods.inference(champion, "Score the champion", settings["champion_inference_gpus"])
        lesions = self.find_lesions()
        teachers = {
            "segmenters": lesions["segmenters"],
            "masks": lesions["masks"],
            **self.grade(lesions["areas"]),
        }
        distilled = student.distil(
            settings=settings["student"],
            pretrained=settings["student_weights"],
            setup=settings["distil_setup"],
            **self.of_data("masked", "graded", "distillation_set", "environment"),
            **teachers,
        )
        pods.training(distilled, "Distil the student", settings["student_training_gpus"])
        published = results.publish(
            ingested=data["ingested"],
            pretrained=settings["pretrained"],
            comparison=lesions["comparison"],
            student=distilled.output,
            champion=champion.output,
            out=out,
            run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER,
            **teachers,
        )
        pods.cpu(published, "Score and publish", memory="2Gi").set_caching_options(False)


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
        overrides: Changes to the recipe, as KEY=VALUE with spaces between, such as grades=icdr.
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
        checked = prepare.check_networks(ingested=ingest.outputs["ingested"])
        pods.cpu(checked, "Check the networks", memory="8Gi").set_caching_options(False)
        Wiring(pods, ingest.outputs, checked.outputs).train_and_publish(out)
