"""A model bundle: a folder of safetensors files, and bundle.json to describe and verify them."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation.scores import Scores
from mcsdr_core.inference.fusion import Ensemble
from mcsdr_core.recipe.schema import Grader, Member, MemberName, Recipe
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.tim import Thresholds

FORMAT = 1
MANIFEST, GRADER_FILE = "bundle.json", "grader.safetensors"
INTENDED_USE = "Research only. This is not a medical device, and must not be used to diagnose or treat."


class Provenance(Record):
    recipe: Recipe
    code: str
    packages: dict[str, str]
    pretrained: dict[str, str]
    """The hash of each set of pretrained weights, by its source."""
    data: dict[str, str]
    """The hash of each part of the data set."""
    grader_round: int


class Bundle(Record):
    format: int = FORMAT
    intended_use: str = INTENDED_USE
    synthetic: bool
    ensemble: Ensemble
    members: dict[MemberName, Member]
    grader: Grader
    revision: Thresholds | None
    """TIM's thresholds, if prediction revises the grader's grade."""
    scores: dict[str, Scores]
    provenance: Provenance
    files: dict[str, str]

    @property
    def identity(self) -> str:
        return sha256(self.model_dump_json().encode())[:12]


def member_file(name: str) -> str:
    return f"members/{name}.safetensors"


def write(folder: Path, bundle: Bundle, sources: Mapping[str, Path]) -> Bundle:
    """Copies the weights in, given by their names in the bundle, and records their hashes."""
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    bundle = bundle.replace(files={name: file_sha256(folder / name) for name in sources})
    bundle.save(folder / MANIFEST)
    return bundle


def read(folder: Path) -> Bundle:
    """The bundle's description, once every weights file matches its hash."""
    path = folder / MANIFEST
    if not path.is_file():
        hint = f" Did you mean {folder / 'model'}?" if (folder / "model" / MANIFEST).is_file() else ""
        raise McsdrError(f"{folder} is not a model: it has no {MANIFEST}.{hint}")
    try:
        version = json.loads(path.read_bytes())["format"]
        if version > FORMAT:
            raise McsdrError(f"{path} has format {version}; this mcsdr reads up to {FORMAT}. Upgrade it.")
        bundle = Bundle.load(path)
    except (ValidationError, ValueError, KeyError, TypeError) as error:
        raise McsdrError(f"{path} is damaged: {error}") from None
    if any(Path(lesion).name != lesion or lesion == ".." for lesion in bundle.ensemble.lesions):
        raise McsdrError(f"{path} is damaged: a lesion's name is a path.")
    for name in (GRADER_FILE, *map(member_file, bundle.members)):
        if not (folder / name).is_file() or file_sha256(folder / name) != bundle.files.get(name):
            raise McsdrError(f"{folder / name} is missing or has changed since the model was made.")
    return bundle
