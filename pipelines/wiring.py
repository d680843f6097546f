"""The stages that train a model, for a whole run and for each fold alike."""

from dataclasses import dataclass
from typing import Any

from kfp import dsl

from components import folds, grading, prepare, results, segmentation, student
from pipelines.pods import Pods
from pipelines.tim_loop import tim_loop


@dataclass(frozen=True)
class Wiring:
    pods: Pods
    data: Any
    """The outputs of `ingest`, or of `open_fold`."""
    settings: Any
    """The outputs of `check_networks`."""

    @classmethod
    def after(cls, ingest: Any, pods: Pods) -> "Wiring":
        checked = prepare.check_networks(ingested=ingest.outputs["ingested"])
        pods.cpu(checked, "Check the networks", memory="8Gi").set_caching_options(False)
        return cls(pods, ingest.outputs, checked.outputs)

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
        pods.training(mae, "MAE pre-training", settings["pretrain_training_gpus"])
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
        pods.cpu(fused, "Fuse the masks", cpu="1", memory="2Gi")
        pods.cpu(compared, "Compare the members", cpu="1", memory="2Gi")
        return {**fused.outputs, **compared.outputs, "vits": vits, "others": others}

    def fine_tune(self, name: str, members: Any, kind: str, **start: Any) -> tuple[Any, Any]:
        listed = self.pods.routing(prepare.list_members(members=members), f"List {name}")
        # The item carries all settings: in a loop, kfp.local overwrites a sibling task's outputs with it.
        with dsl.ParallelFor(listed.output, name=name) as item:
            shared = {"name": item.member, "settings": item.settings}
            member = segmentation.fine_tune(
                pretrained=item.pretrained,
                setup=item.fine_tune_setup,
                **shared,
                masked=item.masked,
                validation_masks=item.validation_masks,
                environment=item.environment,
                **start,
            )
            votes = segmentation.segment(
                terms=item.terms,
                fusion=item.fusion,
                setup=item.segment_setup,
                images=item.queries,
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
            **self.of_data("graded", "validation", "environment"),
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

    def train_and_score_fold(self) -> None:
        lesions = self.find_lesions()
        scored = folds.score_fold(
            ingested=self.data["ingested"],
            pretrained=self.settings["pretrained"],
            masks=lesions["masks"],
            comparison=lesions["comparison"],
            **self.grade(lesions["areas"]),
        )
        self.pods.cpu(scored, "Score the fold", memory="2Gi").set_caching_options(False)

    def train_and_publish(self, out: Any, cross_validation: Any) -> None:
        data, settings, pods = self.data, self.settings, self.pods
        champion = results.score_champion(
            model=data["champion"], contest=data["contest"], setup=settings["score_champion_setup"]
        )
        pods.inference(champion, "Score the champion", settings["champion_inference_gpus"])
        lesions = self.find_lesions()
        gathered = segmentation.gather(
            vit_members=dsl.Collected(lesions["vits"]), other_members=dsl.Collected(lesions["others"])
        )
        pods.cpu(gathered, "Gather the members", cpu="1", memory="1Gi")
        teachers = {
            "segmenters": gathered.output,
            "masks": lesions["masks"],
            **self.grade(lesions["areas"]),
        }
        distilled = student.distil(
            settings=settings["student"],
            pretrained=settings["student_weights"],
            setup=settings["distil_setup"],
            **self.of_data(
                "masked", "graded", "distillation_set", "validation_masks", "validation", "environment"
            ),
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
        pods.cpu(published, "Score and publish", memory="2Gi").after(cross_validation).set_caching_options(
            False
        )
