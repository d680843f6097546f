"""Writes a predictions folder: masks/<lesion>/<stem>.png, grades.csv and the model's name."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from mcsdr_core.bundle.exposure import ExposureRecord
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.config.task import THREE_GRADES
from mcsdr_core.csv_files import write_csv
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.names import stem
from mcsdr_core.data.tables import as_text
from mcsdr_core.inference.folder import CASE, CLASS, DIGEST, GRADES, MODEL, Origin, probability_columns
from mcsdr_core.inference.verdicts import DECIMALS, Verdict
from mcsdr_core.records import Record, sha256
from mcsdr_core.storage import Folder

# In bytes. The first is the limit of common file systems, and of MinIO.
_LONGEST_NAME, _KEPT_OF_NAME = 255, 200


class Eye(Record):
    """One row of the table."""

    name: str
    image_hash: str
    shape: tuple[int, int]
    field_of_view: FieldOfView | None
    verdict: Verdict
    fold: str | None = None
    """That of the cross-validation's model which predicted it."""

    @property
    def square_millimetres(self) -> list[float] | None:
        if not (field := self.field_of_view):
            return None
        pixel = field.width * field.height / (self.shape[0] * self.shape[1])
        return [area * pixel for area in self.verdict.areas]


def storable(name: str) -> str:
    """Where a mask's file name would be too long, a hash stands for its beginning."""
    if len(f"{stem(name)}.png".encode()) <= _LONGEST_NAME:
        return name
    return f"{sha256(name.encode())[:12]}_{name.encode()[-_KEPT_OF_NAME:].decode(errors='ignore')}"


def encode_map(levels: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(levels).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def write_by_lesion(folder: Path, lesions: Sequence[str], name: str, encoded: Sequence[bytes]) -> None:
    for lesion, content in zip(lesions, encoded, strict=True):
        Folder(folder / lesion / f"{stem(name)}.png").write(content)


def write_table(folder: Path, bundle: Bundle, using: str, eyes: Sequence[Eye]) -> None:
    lesions, scale = bundle.task.lesions, bundle.task.grades
    measured = lesions if any(eye.field_of_view for eye in eyes) else ()
    areas = [*(f"area {lesion}" for lesion in lesions), *(f"mm2 {lesion}" for lesion in measured)]
    grading = [CLASS, *probability_columns(scale), "grader class"] if scale else []
    folded = any(eye.fold for eye in eyes)
    named = bundle.task.grade_names not in ((), THREE_GRADES.names)

    def row(eye: Eye) -> list[object]:
        verdict = eye.verdict
        probabilities = [f"{probability:.{DECIMALS}f}" for probability in verdict.probabilities]
        return [
            as_text(eye.name),
            *([verdict.grade, *probabilities, verdict.grader_grade] if scale else []),
            *([as_text(bundle.task.grade_names[verdict.grade or 0])] if named else []),
            *verdict.areas,
            *([f"{area:.4f}" for area in eye.square_millimetres or ()] or [""] * len(measured)),
            as_text(verdict.reason),
            "; ".join(verdict.doubts),
            bundle.identity,
            eye.image_hash,
            using,
            *[as_text(eye.fold or "")] * folded,
            *["yes"] * bundle.synthetic,
        ]

    header = [CASE, *grading, *["class name"] * named, *areas, "reason", "doubts", "model", DIGEST, "using"]
    header += ["fold"] * folded + ["synthetic model"] * bundle.synthetic
    write_csv(folder / GRADES, [header, *map(row, sorted(eyes, key=lambda eye: eye.name))])


def write_origin(folder: Path, bundle: Bundle, using: str, seen: ExposureRecord) -> None:
    origin = Origin(
        model=bundle.identity,
        sha256=bundle.sha256,
        using=using,
        task=bundle.task,
        synthetic=bundle.synthetic,
        seen=seen,
    )
    (folder / MODEL).write_text(json.dumps(origin.model_dump(), indent=1))
