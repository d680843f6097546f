"""Writes a predictions folder: masks/<lesion>/<stem>.png, grades.csv and the model's name."""

import csv
import json
from collections.abc import Sequence
from pathlib import Path

from mcsdr_core.bundle.model import Bundle
from mcsdr_core.config.task import THREE_GRADES
from mcsdr_core.data.details import FieldOfView
from mcsdr_core.data.names import stem
from mcsdr_core.data.tables import as_text
from mcsdr_core.inference.folder import CASE, CLASS, DIGEST, GRADES, MASKS, MODEL, probability_columns
from mcsdr_core.inference.verdicts import Verdict
from mcsdr_core.records import Record
from mcsdr_core.storage import Folder


class Eye(Record):
    """One row of the table."""

    name: str
    image_hash: str
    shape: tuple[int, int]
    field_of_view: FieldOfView | None
    verdict: Verdict

    @property
    def square_millimetres(self) -> list[float] | None:
        if not (field := self.field_of_view):
            return None
        pixel = field.width * field.height / (self.shape[0] * self.shape[1])
        return [area * pixel for area in self.verdict.areas]


def write_masks(folder: Path, lesions: Sequence[str], name: str, encoded: Sequence[bytes]) -> None:
    for lesion, content in zip(lesions, encoded, strict=True):
        Folder(folder / MASKS / lesion / f"{stem(name)}.png").write(content)


def write_table(folder: Path, bundle: Bundle, using: str, eyes: Sequence[Eye]) -> None:
    lesions, scale = bundle.task.lesions, bundle.task.grades
    measured = lesions if any(eye.field_of_view for eye in eyes) else ()
    areas = [*(f"area {lesion}" for lesion in lesions), *(f"mm2 {lesion}" for lesion in measured)]
    folder.mkdir(parents=True, exist_ok=True)
    # With a BOM for Excel only where it would garble a name: stricter readers choke on one.
    plain = all(
        text.isascii()
        for text in (
            *lesions,
            *bundle.task.channel_names,
            *bundle.task.grade_names,
            *(eye.name for eye in eyes),
        )
    )
    with (folder / GRADES).open("w", encoding="utf-8" if plain else "utf-8-sig", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        origin = ["model", DIGEST, "using"]
        grading = [CLASS, *probability_columns(scale), "grader class"] if scale else []
        named = bundle.task.grade_names not in ((), THREE_GRADES.names)
        table.writerow([CASE, *grading, *["class name"] * named, *areas, "reason", "doubts", *origin])
        for eye in sorted(eyes, key=lambda eye: eye.name):
            verdict = eye.verdict
            probabilities = [f"{probability:.6f}" for probability in verdict.probabilities]
            table.writerow(
                [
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
                ]
            )
    model = {
        "model": bundle.identity,
        "sha256": bundle.sha256,
        "using": using,
        "task": bundle.task.model_dump(),
    }
    (folder / MODEL).write_text(json.dumps(model, indent=1))
