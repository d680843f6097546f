"""The scores of a set of predictions, as they are stored and shown."""

from mcsdr_core.records import Record


class LesionScores(Record):
    dice: float | None
    iou: float | None
    images_with: int
    images_without: int
    false_positive_images: int
    """Of the images without the lesion, those in which it is predicted. Dice can't see them."""


class Scores(Record):
    mean_dice: float | None
    mean_iou: float | None
    qwk: float | None
    auc: float | None
    lesions: dict[str, LesionScores]
    confusion: list[list[int]] | None
    masked_images: int
    graded_images: int
    synthetic: bool

    def __str__(self) -> str:
        return (
            f"mean Dice {figure(self.mean_dice)} ({self.masked_images} images), "
            f"QWK {figure(self.qwk)} ({self.graded_images} images)" + ", on synthetic images" * self.synthetic
        )

    def in_detail(self) -> str:
        lines = [
            f"{name}: Dice {figure(lesion.dice)}, IoU {figure(lesion.iou)} ({lesion.images_with} images); "
            f"found in {lesion.false_positive_images} of {lesion.images_without} images without it"
            for name, lesion in self.lesions.items()
        ]
        return "\n".join([*lines, f"mean IoU {figure(self.mean_iou)}, AUC {figure(self.auc)}", str(self)])


def figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"
