"""A run's artifacts, read as one model: its description, its lineage, and its predictions."""

from dataclasses import dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path

import numpy as np

import mcsdr_core
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import Lineage, Pseudonyms, Step
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.data.manifests import Part, Sample
from mcsdr_core.inference.student import StudentSession
from mcsdr_core.inference.verdicts import Evidence, Verdict, judge
from mcsdr_core.records import file_sha256
from mcsdr_core.training.history import WEIGHTS, History, trainings_of
from mcsdr_core.training.jobs import Plan
from mcsdr_core.training.rounds import Review
from mcsdr_core.workflow import artifacts, trace
from mcsdr_core.workflow.artifacts import ByImage, Images, Ingested, Members


@dataclass(frozen=True)
class Artifacts:
    ingested: Path
    planned: Path
    segmenters: Path
    review: Path
    masks: Path
    grades: Path
    members: Path
    champion: Path
    student: Path


class Assembly:
    def __init__(self, paths: Artifacts) -> None:
        self.paths = paths
        self.source = Ingested.load(paths.ingested / artifacts.INGESTED)
        self.plan = Plan.load(paths.planned / artifacts.PLAN)
        self.review = Review.load(paths.review / artifacts.REVIEW)
        self.members = Members.load(paths.members / artifacts.MEMBERS)
        self.truth = Part(self.source.parts["truth"]).prefetch()
        self._probabilities = ByImage.load(paths.grades / artifacts.GRADES).values

    @cached_property
    def draft(self) -> Bundle:
        """Without scores and files."""
        source, ensemble = self.source, self.plan.fuse.ensemble
        shipped = {term.member for term in ensemble.terms}
        members = {job.name: job.spec for job in self.plan.members if job.name in shipped}
        validation = {sample.pixels for sample in self.truth.index.samples if sample.side == "validation"}
        revises = source.recipe.tim.revise_predictions
        return Bundle(
            synthetic=source.summary.synthetic,
            ensemble=ensemble.replace(
                member_lesions={name: ensemble.member_lesions[name] for name in members}
            ),
            members=members,
            grader=source.recipe.grader,
            revision=self.review.thresholds if revises else None,
            field_of_view=source.summary.field_of_view,
            familiar=source.familiar.used_to([self.members.disagreement[image] for image in validation]),
            scores={},
            student=self.plan.distil and self.plan.distil.student,
            files={},
        )

    @property
    def weights(self) -> dict[str, Path]:
        members = {bundles.member_file(n): self.paths.segmenters / n / WEIGHTS for n in self.draft.members}
        student = (bundles.STUDENT_ONNX, bundles.STUDENT_WEIGHTS) if self.draft.student else ()
        return (
            members
            | {name: self.paths.student / name for name in student}
            | {bundles.GRADER_FILE: self.paths.review / WEIGHTS}
        )

    @property
    def trainings(self) -> list[History]:
        members = [one for job in self.plan.members for one in trainings_of(self.paths.segmenters / job.name)]
        student = trainings_of(self.paths.student) if self.draft.student else ()
        return list(dict.fromkeys([*members, *self.review.trainings, *student]))

    def predict(self, sample: Sample, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        """As the ensemble would in `mcsdr predict`, but from what the steps have computed."""
        image = sample.pixels
        masks = artifacts.load_maps(self.paths.masks, image, len(self.truth.index.lesions)) > 0
        chances, dispute = self._probabilities[image], self.members.disagreement[image]
        return judge(self.draft, pixels, Evidence(masks, chances, dispute))

    def predict_as_student(self, sample: Sample, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        return judge(self.draft, pixels, self._student(pixels))

    @cached_property
    def _student(self) -> StudentSession:
        return StudentSession(self.paths.student / bundles.STUDENT_ONNX)

    def lineage(self, run_id: str, pseudonyms: Pseudonyms) -> Lineage:
        steps, inputs = trace.follow(list(vars(self.paths).values()))
        outputs = {name: file_sha256(path) for name, path in self.weights.items()}
        installed = {package.name: package.version for package in metadata.distributions()}
        return Lineage(
            run=run_id,
            mcsdr=mcsdr_core.__version__,
            code=self.plan.fuse.code,
            packages=dict(sorted(installed.items())),
            container=self.source.hardware.image or None,
            recipe=self.source.recipe.model_dump(mode="json"),
            pretrained=self.plan.pretrained,
            data=self.source.digests,
            grader_round=self.review.kept,
            key_id=pseudonyms.key_id,
            steps=(*steps, Step(name="publish", inputs=inputs, outputs=outputs)),
            images=Images.load(self.paths.ingested / artifacts.IMAGES).images,
        )
