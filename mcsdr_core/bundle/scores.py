"""The scores of a set of predictions, as they are stored and shown."""

from typing import Any

from mcsdr_core.config.task import THREE_GRADES, Scale, Task
from mcsdr_core.errors import lines
from mcsdr_core.records import Record

HEADLINES = ("mean_dice", "mean_iou", "qwk", "auc")
SYNTHETIC_MODEL = "was trained on synthetic images; its predictions say nothing about real eyes."
_OF_MASKS = ("mean_dice", "mean_iou", "false_positives")


def questions(scale: Scale) -> dict[str, tuple[int, str]]:
    """The cuts of a scale at which grades are scored as yes or no: by key, the lowest yes and its name.

    On every scale, `pdr` is the key of the urgent grades.
    """
    referable = (
        {"refer": (scale.refer_from, "referable DR")} if 1 < scale.refer_from < scale.urgent_from else {}
    )
    return {
        "any_dr": (1, "any DR"),
        **referable,
        "pdr": (scale.urgent_from, scale.or_worse(scale.urgent_from)),
    }


def titles(scale: Scale | None) -> dict[str, str]:
    return {
        "mean_dice": "Mean Dice",
        "mean_iou": "Mean IoU",
        "false_positives": "False positives on lesion-free images",
        "qwk": "QWK",
        "auc": "AUC, one against one",
        **{
            f"{key}_{measure.lower()}": f"{name[0].upper()}{name[1:]}: {measure}"
            for key, (_, name) in questions(scale or THREE_GRADES).items()
            for measure in ("AUC", "sensitivity", "specificity")
        },
        "calibration_error": "Calibration error",
        "brier": "Brier score",
        "normal_eyes_marked": "Normal eyes with a predicted lesion",
        "dice": "Dice",
        "iou": "IoU",
        "sensitivity": "Lesion-wise sensitivity",
        "aupr": "AUPR",
        "cldice": "clDice",
        "assd": "Mean surface distance",
        "hd95": "Hausdorff distance, 95%",
    }


def applies(metric: str, task: Task) -> bool:
    if metric == "normal_eyes_marked":
        return bool(task.lesions and task.grades)
    return bool(task.lesions if metric in _OF_MASKS else task.grades)


def deciding(task: Task) -> list[str]:
    """The figures by which one model is better than another."""
    return [metric for metric in ("mean_dice", "qwk") if applies(metric, task)]


class Estimate(Record):
    value: float | None
    low: float | None = None
    high: float | None = None
    images: int
    patients: int
    why: str | None = None
    """Why there is no value, or no interval."""

    def __str__(self) -> str:
        if self.value is None:
            return f"undefined ({self.why})"
        return f"{self.value:.3f} ({self.why or f'{self.low:.3f} to {self.high:.3f}'})"


class Scores(Record):
    figures: dict[str, Estimate]
    lesions: dict[str, dict[str, Estimate]]
    confusion: list[list[int]] | None
    """Rows are true grades."""
    masked_images: int
    graded_images: int
    synthetic: bool
    by: dict[str, dict[str, "Scores"]] = {}  # noqa: RUF012 (pydantic copies it)
    """By site and by device, where any is known."""

    @property
    def mean_dice(self) -> float | None:
        return self.figures["mean_dice"].value

    @property
    def qwk(self) -> float | None:
        return self.figures["qwk"].value

    def as_json(self) -> dict[str, Any]:
        return {key: self.figures[key].value for key in HEADLINES} | self.model_dump(mode="json")

    def __str__(self) -> str:
        said = [f"mean Dice {self.figures['mean_dice']} on {self.masked_images} images"] * bool(
            self.masked_images
        )
        said += [f"QWK {self.figures['qwk']} on {self.graded_images} images"] * bool(self.graded_images)
        return ", ".join([*said, *["all synthetic"] * self.synthetic])

    def of(self, task: Task) -> dict[str, Estimate]:
        """The figures that mean something for this task."""
        return {key: estimate for key, estimate in self.figures.items() if applies(key, task)}

    def in_detail(self, task: Task) -> str:
        title = titles(task.grades)
        rows = [f"{title[key]:<41} {estimate}" for key, estimate in self.of(task).items()]
        for lesion, figures in self.lesions.items():
            rows += [lesion, *(f"  {title[key]:<40}{estimate}" for key, estimate in figures.items())]
        rows += [f"{kind} {name}: {own}" for kind, groups in self.by.items() for name, own in groups.items()]
        return lines(*rows, self, "In brackets: 95% intervals over patients.")


class CrossValidation(Record):
    key: str
    """The hash of its data, folds, recipe and code."""
    pooled: Scores
    folds: dict[str, Scores]

    @property
    def titled(self) -> dict[str, Scores]:
        return {f"Fold {name}": scores for name, scores in self.folds.items()} | {"Pooled": self.pooled}


def rounded(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"
