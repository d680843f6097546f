"""`mcsdr check` in Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, Unpack

import pandas as pd

from mcsdr_core.api.arguments import Overrides, as_options
from mcsdr_core.api.tables import Tables
from mcsdr_core.data.memory import SPLITS
from mcsdr_core.notices import warn
from mcsdr_core.storage import Place
from mcsdr_core.workflow import checking


class CheckOptions(TypedDict, total=False):
    recipe: str | Path | Mapping[str, object]
    overrides: Overrides
    registry: Place | None
    parent: Place | None
    folds: int | str | None


@dataclass(frozen=True, repr=False, eq=False)
class CheckResult(Tables):
    counts: pd.DataFrame
    """The images of each lesion and grade, by split."""
    images: pd.DataFrame
    """Each image's split, grade and details."""

    @property
    def _shown(self) -> pd.DataFrame:
        return self.counts


def check(dataset: Place, **options: Unpack[CheckOptions]) -> CheckResult:
    """What a data set holds, and how it would be trained on. A McsdrError lists all that is wrong with it."""
    checked, plan = checking.check(dataset, **as_options(options))
    summary = checked.summary
    warn(summary.warnings)
    images = [
        {
            "file": case.path.relative_to(checked.catalogue.root).as_posix(),
            "split": checked.split(case),
            "class": case.grade,
            "has masks": case.masks is not None,
            **{name.replace("_", " "): detail for name, detail in case.details._asdict().items()},
        }
        for case in checked.cases
    ]
    return CheckResult(
        notes=[
            *["The images are synthetic."] * summary.synthetic,
            f"{summary.unlabelled} images are unlabelled.",
            *summary.warnings,
            *summary.notes,
            *plan,
        ],
        counts=pd.DataFrame(list(summary.rows.values()), [own.strip() for own in summary.rows], list(SPLITS)),
        images=pd.DataFrame(images).astype({"class": "Int64"}),
    )
