"""The report of a run, and the report of a predictions folder."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import jinja2
import numpy as np

from mcsdr_core import progress, tim
from mcsdr_core.data.check import Summary
from mcsdr_core.data.images import read_mask
from mcsdr_core.evaluation.scores import figure
from mcsdr_core.inference import predictions
from mcsdr_core.registry.bundle import Bundle
from mcsdr_core.report import figures
from mcsdr_core.training.history import History
from mcsdr_core.training.rounds import Review

T = TypeVar("T")

COMPARISONS, OVERLAYS = 4, 12


class Comparison(NamedTuple):
    pixels: np.ndarray
    truth: np.ndarray
    predicted: np.ndarray
    dice: float


def worst_to_best(scores: Mapping[T, float]) -> list[T]:
    """A few images, evenly spread over the scores, so that the pictures don't flatter the model."""
    ranked = sorted(scores, key=scores.__getitem__)
    return [ranked[round(at)] for at in np.linspace(0, len(ranked) - 1, min(COMPARISONS, len(ranked)))]


def write_run(
    path: Path,
    bundle: Bundle,
    summary: Summary,
    loop: Review,
    trainings: Sequence[History],
    shown: Sequence[Comparison],
) -> None:
    _render("run.html", path, bundle=bundle, summary=summary, review=loop, trainings=trainings, shown=shown)


def write_predictions(
    bundle: Bundle,
    writer: predictions.Writer,
    images: Mapping[str, Callable[[], np.ndarray]],
    failures: Sequence[str],
) -> None:
    """Every eye is listed, most severe first; the first few are pictured."""
    rows = sorted(
        writer.verdicts.items(), key=lambda row: (-row[1].grade, -row[1].probabilities[tim.PDR], row[0])
    )
    overlays = {
        name: figures.overlay(
            images[name](), np.stack([read_mask(writer.mask_path(lesion, name)) for lesion in writer.lesions])
        )
        for name, _ in rows[:OVERLAYS]
    }
    path = writer.folder / predictions.REPORT
    _render("predictions.html", path, bundle=bundle, rows=rows, overlays=overlays, failures=failures)


def _render(template: str, path: Path, **context: object) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("mcsdr_core.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(figure=figure, clock=progress.clock)
    page = environment.get_template(template).render(context, figures=figures, grade_names=tim.GRADE_NAMES)
    path.write_text(page, encoding="utf-8")
