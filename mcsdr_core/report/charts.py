"""A run report's curves, as data URIs."""

import io
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from mcsdr_core.bundle.scores import questions
from mcsdr_core.config.task import Scale
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.report.figures import data_uri
from mcsdr_core.training.history import History

_COLOURS = {"any_dr": "#0b63b6", "refer": "#009e73", "pdr": "#d55e00"}


def loss_curve(history: History) -> str:
    axes = _axes(1.9, "step", "")
    steps, losses = np.array(history.losses).T
    axes.plot(steps, losses, color=_COLOURS["any_dr"], linewidth=1.2, marker="." if len(steps) < 3 else None)
    axes.set_ylim(bottom=0)
    return _encoded(axes)


def grading_curves(outcomes: Sequence[Outcome], scale: Scale) -> dict[str, str]:
    """By title; none if the eyes all have one grade."""
    gradings = [outcome.grading for outcome in outcomes if outcome.grading]
    truth, probabilities = (
        np.array([grading.truth for grading in gradings]),
        metrics.stated_probabilities(gradings),
    )
    if probabilities is None or len(set(truth)) < 2:
        return {}
    roc = _axes(3, "1 − specificity", "sensitivity")
    calibration = _axes(3, "predicted probability", "observed share")
    for key, (level, name) in questions(scale).items():
        colour, label = _COLOURS[key], name.replace("$", r"\$")  # Or Matplotlib would read it as a formula.
        if 0 < (positive := truth >= level).sum() < len(truth):
            probability = probabilities[:, level:].sum(1).clip(0, 1)
            roc.plot(*roc_curve(positive, probability)[:2], color=colour, label=label)
            calibration.plot(*calibration_curve(positive, probability)[::-1], ".-", color=colour, label=label)
    for axes in (roc, calibration):
        axes.plot([0, 1], [0, 1], color="#b8c0ca", linewidth=0.8, zorder=0)
        axes.legend(fontsize=8, frameon=False, loc="lower right")
    return {"ROC curves": _encoded(roc), "Calibration": _encoded(calibration)}


def _axes(height: float, x: str, y: str) -> Axes:
    axes = Figure(figsize=(3.2, height), layout="constrained").subplots()
    axes.set_xlabel(x, fontsize=8)
    axes.set_ylabel(y, fontsize=8)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _encoded(axes: Axes) -> str:
    buffer, figure = io.BytesIO(), axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(buffer, format="png", dpi=160, metadata={"Software": None})
    return data_uri("png", buffer.getvalue())
