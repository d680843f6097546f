"""A predictions folder: masks/<lesion>/<stem>.png and grades.csv."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from mcsdr_core import tim
from mcsdr_core.data.images import write_mask
from mcsdr_core.data.tables import as_text

MASKS, GRADES, REPORT = "masks", "grades.csv", "report.html"
NAMES = (MASKS, GRADES, REPORT)
CASE, CLASS, PROBABILITIES, DIGEST = "case", "class", ("P0", "P1", "P2"), "pixels_sha256"


@dataclass(frozen=True)
class Verdict:
    """All that is predicted of one eye, apart from its masks."""

    grade: int
    grader_grade: int
    probabilities: Sequence[float]
    areas: Sequence[int]
    reason: str


def judge(masks: np.ndarray, probabilities: Sequence[float], thresholds: tim.Thresholds | None) -> Verdict:
    own = int(np.argmax(probabilities))
    grade, reason = tim.revise_prediction(own, tim.scaled_areas(masks), thresholds)
    return Verdict(grade, own, probabilities, [int(np.count_nonzero(mask)) for mask in masks], reason)


class Writer:
    def __init__(self, folder: Path, lesions: Sequence[str]) -> None:
        self.folder, self.lesions = folder, lesions
        self.verdicts: dict[str, Verdict] = {}
        self._digests: dict[str, str] = {}

    def add(self, name: str, digest: str, masks: np.ndarray, verdict: Verdict) -> None:
        for lesion, mask in zip(self.lesions, masks, strict=True):
            write_mask(self.mask_path(lesion, name), mask)
        self.verdicts[name], self._digests[name] = verdict, digest

    def mask_path(self, lesion: str, name: str) -> Path:
        return self.folder / MASKS / lesion / f"{Path(name).stem}.png"

    def write_table(self) -> None:
        areas = [f"area {lesion}" for lesion in self.lesions]
        rows = [
            [
                as_text(name),
                v.grade,
                *v.probabilities,
                v.grader_grade,
                *v.areas,
                v.reason,
                self._digests[name],
            ]
            for name, v in sorted(self.verdicts.items())
        ]
        table = pd.DataFrame(
            rows, columns=[CASE, CLASS, *PROBABILITIES, "grader class", *areas, "reason", DIGEST]
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        table.to_csv(self.folder / GRADES, index=False, float_format="%.6f")
