"""The reports' curves."""

import io
from collections.abc import Sequence
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.calibration import calibration_curve
from sklearn.metrics import precision_recall_curve, roc_curve

from mcsdr_core.bundle.scores import questions
from mcsdr_core.config.task import Scale
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.assessment import Evaluation, fits_of
from mcsdr_core.evaluation.geometry import LEVELS, level_counts
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.report.figures import data_uri
from mcsdr_core.training.history import History

TITLES = {
    "roc": "ROC curves",
    "precision-recall": "Precision and recall of the grades",
    "calibration": "Calibration",
    "lesion-precision-recall": "Precision and recall of the lesions' pixels",
}

_ON_WHITE = ("#e69f00", "#0b63b6", "#d55e00", "#009e73", "#cc79a7", "#1c2430")
_COLOURS = {"any_dr": "#0b63b6", "refer": "#009e73", "pdr": "#d55e00"}


def loss_curve(history: History) -> str:
    axes = _axes(1.9, "step", "loss")
    steps, losses = np.array(history.losses).T
    axes.plot(steps, losses, color=_COLOURS["any_dr"], linewidth=1.2, marker="." if len(steps) < 3 else None)
    axes.set_ylim(bottom=0)
    return _encoded(axes)


def validation_curves(history: History) -> str:
    axes = _axes(1.9, "step", "")
    for curve, colour in zip(history.validation, _ON_WHITE[2:], strict=False):
        axes.plot(*np.array(curve.points).T, ".-", color=colour, linewidth=1.2, label=curve.name)
    axes.axvline(history.kept_step or history.steps, color=_ON_WHITE[-1], linestyle=":", label="kept")
    axes.set_xlim(left=0)
    axes.legend(fontsize=7, frameon=False)
    return _encoded(axes)


def grading_curves(outcomes: Sequence[Outcome], scale: Scale) -> dict[str, str]:
    """By title; none if the eyes all have one grade."""
    curves = _grading_axes(outcomes, scale)
    return {TITLES[key]: _encoded(curves[key]) for key in ("roc", "calibration") if curves}


def evaluation_plots(found: Evaluation) -> dict[str, bytes]:
    """Those that the predictions allow, as PNG, by the keys of `TITLES`."""
    task = found.task
    curves = _grading_axes([image.outcome for image in found.images], task.grades) if task.grades else {}
    pixels = _axes(3, "recall", "precision")
    for at, lesion in enumerate(task.lesions):
        if (counts := level_counts(fits_of(found.images, at))) is not None and counts[1].any():
            inside, levels = np.repeat([0, 1], LEVELS), np.tile(-np.arange(LEVELS), 2)
            precision, recall, _ = precision_recall_curve(inside, levels, sample_weight=counts.sum(1).ravel())
            colour = _ON_WHITE[at % len(_ON_WHITE)]
            pixels.step(recall, precision, where="post", color=colour, label=_plain(lesion))
    if pixels.lines:
        curves["lesion-precision-recall"] = _with_legend(pixels, "lower left")
    return {key: _png(axes) for key, axes in curves.items()}


def _grading_axes(outcomes: Sequence[Outcome], scale: Scale) -> dict[str, Axes]:
    gradings = [outcome.grading for outcome in outcomes if outcome.grading]
    truth, probabilities = (
        np.array([grading.truth for grading in gradings]),
        metrics.stated_probabilities(gradings),
    )
    if probabilities is None or len(set(truth)) < 2:
        return {}
    roc = _axes(3, "1 − specificity", "sensitivity")
    recalled = _axes(3, "recall", "precision")
    calibration = _axes(3, "predicted probability", "observed share")
    for key, (level, name) in questions(scale).items():
        colour, label = _COLOURS[key], _plain(name)
        if 0 < (positive := truth >= level).sum() < len(truth):
            probability = probabilities[:, level:].sum(1).clip(0, 1)
            roc.plot(*roc_curve(positive, probability)[:2], color=colour, label=label)
            precision, recall, _ = precision_recall_curve(positive, probability)
            recalled.step(recall, precision, where="post", color=colour, label=label)
            calibration.plot(*calibration_curve(positive, probability)[::-1], ".-", color=colour, label=label)
    for axes in (roc, calibration):
        axes.plot([0, 1], [0, 1], color="#b8c0ca", linewidth=0.8, zorder=0)
    return {
        "roc": _with_legend(roc, "lower right"),
        "precision-recall": _with_legend(recalled, "lower left"),
        "calibration": _with_legend(calibration, "lower right"),
    }


def _with_legend(axes: Axes, corner: Literal["lower left", "lower right"]) -> Axes:
    axes.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.05))
    if axes.get_legend_handles_labels()[0]:
        axes.legend(fontsize=8, frameon=False, loc=corner)
    return axes


def _plain(name: str) -> str:
    return name.replace("$", r"\$")  # Or Matplotlib would read it as a formula.


def _axes(height: float, x: str, y: str) -> Axes:
    axes = Figure(figsize=(3.2, height), layout="constrained").subplots()
    axes.set_xlabel(x, fontsize=8)
    axes.set_ylabel(y, fontsize=8)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _encoded(axes: Axes) -> str:
    return data_uri("png", _png(axes))


def _png(axes: Axes) -> bytes:
    buffer, figure = io.BytesIO(), axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(buffer, format="png", dpi=160, metadata={"Software": None})
    return buffer.getvalue()
