"""Each step's share of the recipe.

KFP redoes a step when its inputs change. So a job holds all that affects the step's result,
code and pretrained weights included, and nothing else.
"""

from importlib import metadata
from pathlib import Path

import mcsdr_core
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.recipe.schema import Fusion, Grader, Member, Pretraining, Term, Tim
from mcsdr_core.records import Record, file_sha256, sha256

PACKAGES = (
    "torch",
    "torchvision",
    "timm",
    "transformers",
    "segmentation-models-pytorch",
    "numpy",
    "pillow",
    "scikit-learn",
)

# No reusable step runs this code, so changing it costs no retraining.
_PRESENTATION = ("cli.py", "local", "report")


class Job(Record):
    code: str


class TrainingJob(Job):
    seed: int
    image_size: int
    pretrained: str | None = None
    """The hash of the weights that the training starts from."""


class PretrainJob(TrainingJob):
    spec: Pretraining


class MemberJob(TrainingJob):
    name: str
    spec: Member


class GraderJob(TrainingJob):
    spec: Grader


class TimJob(TrainingJob):
    grader: Grader
    spec: Tim


class SegmentJob(Job):
    name: str
    image_size: int
    fusion: Fusion
    terms: tuple[Term, ...]


class EnsembleJob(Job):
    ensemble: Ensemble
    inspector: Ensemble

    def share_of(self, member: str) -> SegmentJob:
        """A member's terms, each once even if the ensemble and the inspector share it."""
        terms = dict.fromkeys(t for t in self.ensemble.terms + self.inspector.terms if t.member == member)
        size, fusion = self.ensemble.image_size, self.ensemble.fusion
        return SegmentJob(code=self.code, name=member, image_size=size, fusion=fusion, terms=tuple(terms))


class Plan(Record):
    pretrain: PretrainJob | None
    members: tuple[MemberJob, ...]
    ensemble: EnsembleJob
    grader: GraderJob
    tim: TimJob
    pretrained: dict[str, str]
    packages: dict[str, str]


def package_versions() -> dict[str, str]:
    return {name: metadata.version(name) for name in PACKAGES}


def code_digest(root: Path = Path(mcsdr_core.__file__).parent) -> str:
    sources = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*.py"))}
    hashes = {
        name: file_sha256(path) for name, path in sources.items() if name.split("/")[0] not in _PRESENTATION
    }
    return sha256(repr((hashes, package_versions())).encode())
