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
from mcsdr_core.data.manifests import Manifest, Sample
from mcsdr_core.inference.student import StudentSession
from mcsdr_core.inference.verdicts import Evidence, Verdict, judge
from mcsdr_core.records import file_sha256
from mcsdr_core.training.history import WEIGHTS, History, trainings_of
from mcsdr_core.training.rounds import Review, review_in
from mcsdr_core.workflow import artifacts, settings, trace
from mcsdr_core.workflow.artifacts import ByImage, Images, Ingested, MemberComparison, StartingWeights


@dataclass(frozen=True)
class Artifacts:
    """None where a stage was skipped."""

    ingested: Path
    pretrained: Path
    segmenters: Path | None
    masks: Path | None
    comparison: Path | None
    grader: Path | None
    grades: Path | None
    student: Path | None
    champion: Path | None


class Assembly:
    def __init__(self, paths: Artifacts) -> None:
        self.paths = paths
        self.source = Ingested.load(paths.ingested / artifacts.INGESTED)
        self.review: Review | None = review_in(paths.grader)
        self.comparison = (
            MemberComparison.load(paths.comparison / artifacts.MEMBERS) if paths.comparison else None
        )
        self.truth = Manifest(self.source.manifests["truth"]).prefetch()
        self._probabilities = ByImage.load(paths.grades / artifacts.GRADES).values if paths.grades else {}
        self._disagreement = self.comparison.disagreement if self.comparison else {}

    @cached_property
    def draft(self) -> Bundle:
        """Without scores and files."""
        source, recipe, task = self.source, self.source.recipe, self.source.summary.task
        shipped, student = {term.member for term in recipe.ensemble}, settings.student_of(recipe)
        validation = {sample.image_hash for sample in self.truth.samples if sample.split == "validation"}
        return Bundle(
            synthetic=source.summary.synthetic,
            task=task,
            image_size=recipe.working_size,
            precision=recipe.precision,
            ensemble=settings.ensemble_of(recipe, task, recipe.ensemble),
            members={name: own for name, own in recipe.members_with_encoders().items() if name in shipped},
            grader=recipe.grader,
            revision=self.review.thresholds
            if self.review and recipe.tim and recipe.tim.revise_predictions
            else None,
            field_of_view=source.summary.field_of_view,
            distribution=source.distribution.used_to(
                [own for image, own in self._disagreement.items() if image in validation]
            ),
            scores={},
            student=student and student.student,
            files={},
        )

    @property
    def weights(self) -> dict[str, Path]:
        """By their names in the bundle."""
        paths, found = self.paths, dict[str, Path]()
        if paths.segmenters:
            found |= {
                bundles.member_file(name): paths.segmenters / name / WEIGHTS for name in self.draft.members
            }
        if paths.student:
            found |= {name: paths.student / name for name in (bundles.STUDENT_ONNX, bundles.STUDENT_WEIGHTS)}
        return found | ({bundles.GRADER_FILE: paths.grader / WEIGHTS} if paths.grader else {})

    @property
    def trainings(self) -> list[History]:
        paths = self.paths
        members = [paths.segmenters / name for name in self.source.recipe.members] if paths.segmenters else []
        folders = filter(None, (*members, paths.grader, paths.student))
        return list(dict.fromkeys(history for folder in folders for history in trainings_of(folder)))

    def predict(self, sample: Sample, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        """As the ensemble would in `mcsdr predict`, but from what the stages have computed."""
        image, lesions = sample.image_hash, len(self.draft.task.lesions)
        masks = artifacts.load_maps(self.paths.masks, image, lesions) > 0 if self.paths.masks else None
        evidence = Evidence(masks, self._probabilities.get(image, ()), self._disagreement.get(image, 0))
        return judge(self.draft, pixels, evidence)

    def predict_as_student(self, sample: Sample, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        return judge(self.draft, pixels, self._student(pixels))

    @cached_property
    def _student(self) -> StudentSession:
        return StudentSession(self.weights[bundles.STUDENT_ONNX])

    def lineage(self, run_id: str, pseudonyms: Pseudonyms) -> Lineage:
        steps, inputs = trace.follow([path for path in vars(self.paths).values() if path])
        outputs = {name: file_sha256(path) for name, path in self.weights.items()}
        installed = {package.name: package.version for package in metadata.distributions()}
        return Lineage(
            run=run_id,
            mcsdr=mcsdr_core.__version__,
            code=self.source.setup.code,
            packages=dict(sorted(installed.items())),
            container=self.source.environment.hardware.image or None,
            recipe=self.source.recipe.model_dump(mode="json", exclude={"auto"}),
            pretrained=StartingWeights.load(self.paths.pretrained / artifacts.PRETRAINED).by_source,
            data=self.source.digests,
            grader_round=self.review.kept if self.review else 0,
            key_id=pseudonyms.key_id,
            steps=(*steps, Step(name="publish", inputs=inputs, outputs=outputs)),
            images=Images.load(self.paths.ingested / artifacts.IMAGES).images,
            ancestors=artifacts.Ancestry.load(self.paths.ingested / artifacts.ANCESTRY).ancestors,
        )
