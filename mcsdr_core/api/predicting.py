"""`mcsdr predict` in Python."""

import tempfile
from collections.abc import Iterable

import pandas as pd

from mcsdr_core.api import tables
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.folder import CASE, DIGEST, GRADES
from mcsdr_core.inference.predictor import of_synthetic
from mcsdr_core.notices import warn
from mcsdr_core.stages import predict as stage
from mcsdr_core.storage import Place, locate


def predict(
    model: Place,
    images: Place | Iterable[Place],
    out: Place | None = None,
    *,
    table: Place | None = None,
    using: str | None = None,
    probabilities: bool = False,
    skip_refused: bool = False,
) -> pd.DataFrame:
    """The rows of grades.csv, by `case`, for image files, folders or zips. `out` keeps the masks and report.

    Refused images raise a McsdrError once the others are done, or with `skip_refused` a warning each.
    """
    places = list(images) if isinstance(images, Iterable) and not isinstance(images, str) else [images]
    if not places or not all(isinstance(place, Place) for place in places):
        raise McsdrError("`predict` takes one or more paths or URIs. For pixels in memory, use a Predictor.")
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        folder = locate(out or scratch)
        batch = stage.predict(model, places, folder, table, using, probabilities)
        warn(batch.notices + of_synthetic(batch.bundle) + batch.failures * skip_refused)
        if not skip_refused:
            batch.refuse_failures()
        return tables.read(folder / GRADES, (CASE, "class name", "reason", "doubts", DIGEST)).set_index(CASE)
