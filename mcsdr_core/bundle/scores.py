"""The scores of a set of predictions, as they are stored and shown."""

from typing import Any

from mcsdr_core.records import Record

TITLES = {
    "mean_dice": "Mean Dice",
    "mean_iou": "Mean IoU",
    "false_positives": "False positives on lesion-free images",
    "qwk": "QWK",
    "auc": "AUC, one against one",
    "any_dr_auc": "Any DR: AUC",
    "any_dr_sensitivity": "Any DR: sensitivity",
    "any_dr_specificity": "Any DR: specificity",
    "pdr_auc": "PDR: AUC",
    "pdr_sensitivity": "PDR: sensitivity",
    "pdr_specificity": "PDR: specificity",
    "calibration_error": "Calibration error",
    "brier": "Brier score",
    "normal_eyes_marked": "Normal eyes with a predicted lesion",
    "dice": "Dice",
    "iou": "IoU",
    "sensitivity": "Lesion-wise sensitivity",
}
HEADLINES = ("mean_dice", "mean_iou", "qwk", "auc")


class Figure(Record):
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
    figures: dict[str, Figure]
    lesions: dict[str, dict[str, Figure]]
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
        return (
            f"mean Dice {self.figures['mean_dice']} on {self.masked_images} images, "
            f"QWK {self.figures['qwk']} on {self.graded_images}" + ", all synthetic" * self.synthetic
        )

    def in_detail(self) -> str:
        lines = [f"{TITLES[key]:<42}{figure}" for key, figure in self.figures.items()]
        for lesion, figures in self.lesions.items():
            lines += [lesion, *(f"  {TITLES[key]:<40}{figure}" for key, figure in figures.items())]
        lines += [f"{kind} {name}: {own}" for kind, parts in self.by.items() for name, own in parts.items()]
        return "\n".join([*lines, str(self), "In brackets: 95% intervals over patients."])


def figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"
