"""A model bundle: weights, lineage and a model card, and bundle.json to describe and verify them."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from pydantic import Field

from mcsdr_core.bundle import upgrades
from mcsdr_core.bundle.distribution import TrainingDistribution
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.bundle.lineage import Lineage
from mcsdr_core.bundle.scores import Scores
from mcsdr_core.bundle.sealed import Sealed
from mcsdr_core.config.recipe import Grader, Member, MemberName, Precision
from mcsdr_core.config.task import Task
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.storage import Folder, Location
from mcsdr_core.tim import Thresholds

MANIFEST, LINEAGE, CARD, GRADER_FILE = "bundle.json", "lineage.json", "MODEL_CARD.md", "grader.safetensors"
STUDENT_ONNX, STUDENT_WEIGHTS = "student.onnx", "student.safetensors"
WEIGHT_SUFFIXES = (".safetensors", ".onnx")
STUDENT, ENSEMBLE = "student", "ensemble"
INTENDED_USE = "Research only. This is not a medical device, and must not be used to diagnose or treat."


class Student(Record):
    segmenter: Member | None
    grader: Grader | None
    scores: dict[str, Scores] = {}  # noqa: RUF012 (pydantic copies it)
    shortfall: str | None = None
    """Why it doesn't predict by default."""


class Bundle(Sealed):
    NEWEST: ClassVar[int] = 3

    format: int = NEWEST
    intended_use: str = INTENDED_USE
    synthetic: bool
    task: Task
    image_size: tuple[int, int]
    precision: Precision = "auto"
    ensemble: Ensemble | None
    members: dict[MemberName, Member]
    grader: Grader | None
    revision: Thresholds | None
    """TIM's thresholds, if prediction revises the grader's grade."""
    field_of_view: FieldOfView | None
    distribution: TrainingDistribution = Field(alias="familiar")
    scores: dict[str, Scores]
    """The ensemble's."""
    student: Student | None = None
    files: dict[str, str]

    @classmethod
    def upgraded(cls, content: bytes) -> bytes:
        return json.dumps(upgrades.to_format_3(json.loads(content))).encode()

    @property
    def weight_files(self) -> list[str]:
        files = [*map(member_file, self.members), *[GRADER_FILE] * bool(self.grader)]
        return files + [STUDENT_ONNX, STUDENT_WEIGHTS] * bool(self.student)

    @property
    def weights(self) -> dict[str, str]:
        """The hash of each file of them."""
        return {name: digest for name, digest in self.files.items() if name.endswith(WEIGHT_SUFFIXES)}

    @property
    def identity(self) -> str:
        return identity_of(self.sha256)

    def suits(self, field: FieldOfView | None) -> bool:
        """Whether it is for scans of this field of view. One that is not stated contradicts nothing."""
        return not (field and self.field_of_view) or field.matches(self.field_of_view)

    def choose(self, using: str | None = None) -> str:
        """What predicts, if `using` is asked for."""
        if not using:
            return STUDENT if self.student and not self.student.shortfall else ENSEMBLE
        if using not in (STUDENT, ENSEMBLE):
            raise McsdrError(f"A model predicts using its {STUDENT} or its {ENSEMBLE}, not {using!r}.")
        if using == STUDENT and not self.student:
            raise McsdrError(f"The model {self.identity} has no student, as its recipe had none.")
        return using

    @property
    def default_scores(self) -> dict[str, Scores]:
        """Of what predicts by default, and so what the gate judges."""
        return self.student.scores if self.student and self.choose() == STUDENT else self.scores

    def notices(self, using: str) -> list[str]:
        if using == STUDENT and self.student and self.student.shortfall:
            return [f"This student falls short of its ensemble: {self.student.shortfall}."]
        return []


def identity_of(seal: str) -> str:
    """With a letter in front, so that it is never read as a version, or by a spreadsheet as a number."""
    return f"m{seal[:12]}"


def member_file(name: str) -> str:
    return f"members/{name}.safetensors"


def write(folder: Path, draft: Bundle, weights: Mapping[str, Path], lineage: Lineage, card: str) -> Bundle:
    """`weights` are given by their names in the bundle."""
    for name, source in weights.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    lineage.save(folder / LINEAGE)
    (folder / CARD).write_text(card, encoding="utf-8")
    bundle = draft.replace(files={name: file_sha256(folder / name) for name in (*weights, LINEAGE, CARD)})
    (folder / MANIFEST).write_bytes(bundle.sealed().to_bytes())
    return bundle.sealed()


def describe(model: Location) -> Bundle:
    """bundle.json alone."""
    manifest = model / MANIFEST
    if not manifest.is_file():
        hint = f" Did you mean {model / 'model'}?" if (model / "model" / MANIFEST).is_file() else ""
        raise McsdrError(f"{model} is not a model: it has no {MANIFEST}.{hint}")
    bundle = Bundle.unseal(manifest.read(), manifest)
    if any(Path(lesion).name != lesion or lesion == ".." for lesion in bundle.task.lesions):
        raise McsdrError(f"{manifest} is damaged: a lesion's name is a path.")
    return bundle


def read(folder: Path) -> Bundle:
    """The bundle's description, once every file matches its hash."""
    bundle = describe(Folder(folder))
    needed = {LINEAGE, *bundle.weight_files, *bundle.files}
    paths = {name: folder / name for name in sorted(needed)}
    refuse(
        "These files are missing, or have changed since the model was made",
        [str(p) for name, p in paths.items() if not p.is_file() or file_sha256(p) != bundle.files.get(name)],
    )
    return bundle


def lineage_of(model: Location) -> Lineage:
    expected, file = describe(model).files.get(LINEAGE), model / LINEAGE
    if not file.is_file() or sha256(content := file.read()) != expected:
        raise McsdrError(f"{file} is missing, or has changed since the model was made.")
    return Lineage.model_validate_json(content)
