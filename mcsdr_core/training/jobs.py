"""Each step's share of the recipe and of the data.

KFP redoes a step when its inputs change. So a job holds all that affects the step's result,
code and pretrained weights included, and little else.
"""

from importlib import metadata
from pathlib import Path
from typing import Literal

import mcsdr_core
from mcsdr_core.bundle.lineage import Weights
from mcsdr_core.bundle.model import Student
from mcsdr_core.config.recipe import Fusion, Grader, GraderTraining, Member, Pretraining, Term, Tim
from mcsdr_core.data.manifests import digest_of
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.workflow.folders import Hardware

PACKAGES = (
    "torch",
    "torchvision",
    "timm",
    "transformers",
    "segmentation-models-pytorch",
    "onnxscript",
    "numpy",
    "pillow",
    "pydicom",
    "scikit-learn",
)

# No reusable result depends on this code, so changing it costs no retraining.
_WITHOUT_EFFECT = ("cli", "kubeflow", "report")


class Job(Record):
    code: str
    data: str
    """Where the step's part of the data set is. The name is the content's hash."""

    def sources(self) -> dict[str, str]:
        """For the lineage: the hashes of the parts and the pretrained weights that the step reads."""
        parts = {
            key: digest_of(value) for key, value in self if isinstance(value, str) and value.endswith(".json")
        }
        return parts | {key: value for key, value in self if key == "pretrained" and value}


class TrainingJob(Job):
    seed: int
    image_size: int
    pretrained: str | None
    """The hash of the pretrained weights."""
    work: str
    hardware: Hardware
    title: str | None = None
    """In place of the usual one."""


class PretrainJob(TrainingJob):
    kind: Literal["pretrain"] = "pretrain"
    spec: Pretraining


class MemberJob(TrainingJob):
    kind: Literal["member"] = "member"
    name: str
    spec: Member


class GraderJob(TrainingJob):
    kind: Literal["grader"] = "grader"
    spec: Grader


class RetrainJob(TrainingJob):
    kind: Literal["retrain"] = "retrain"
    grader: Grader
    spec: GraderTraining
    pool: str
    number: int = 1


AnyTrainingJob = PretrainJob | MemberJob | GraderJob | RetrainJob


class SegmentJob(Job):
    name: str
    image_size: int
    fusion: Fusion
    terms: tuple[Term, ...]


class FuseJob(Job):
    ensemble: Ensemble
    inspector: Ensemble

    def share_of(self, member: str) -> SegmentJob:
        """A member's terms, each once even if the ensemble and the inspector share it."""
        terms = tuple(
            dict.fromkeys(t for t in self.ensemble.terms + self.inspector.terms if t.member == member)
        )
        size, fusion = self.ensemble.image_size, self.ensemble.fusion
        return SegmentJob(
            code=self.code, data=self.data, name=member, image_size=size, fusion=fusion, terms=terms
        )


class RelabelJob(Job):
    grader: Grader
    spec: Tim
    validation: str


class GradeJob(Job):
    spec: Grader


class DistilJob(Job):
    """Its data are the lessons. The trainings' own parts hold the true labels."""

    student: Student
    segmenter: MemberJob
    start: str | None
    """The member from which the segmenter starts."""
    grader: GraderJob | None
    revises: bool

    def sources(self) -> dict[str, str]:
        return super().sources() | {
            f"{job.kind} {key}": digest
            for job in (self.segmenter, self.grader)
            if job
            for key, digest in job.sources().items()
        }


class MembersJob(Job):
    ensemble: Ensemble


class ChampionJob(Job):
    model: str
    """In the registry, where a folder's content never changes."""


class Plan(Record):
    pretrain: PretrainJob | None
    members: tuple[MemberJob, ...]
    fuse: FuseJob
    grader: GraderJob
    relabel: RelabelJob
    retrain: RetrainJob
    grade: GradeJob
    distil: DistilJob | None
    rounds: int
    compare: MembersJob
    champion: ChampionJob | None
    pretrained: dict[str, Weights]


def code_digest(root: Path = Path(mcsdr_core.__file__).parent) -> str:
    sources = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*.py"))}
    hashes = {
        name: file_sha256(path) for name, path in sources.items() if name.split("/")[0] not in _WITHOUT_EFFECT
    }
    return sha256(repr((hashes, [metadata.version(name) for name in PACKAGES])).encode())
