"""The student: a small segmenter and a small grader, with all that comes before and after them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from mcsdr_core import tim
from mcsdr_core.config.recipe import Grader, Member
from mcsdr_core.config.task import Task
from mcsdr_core.models import classes, views
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.segmenter import Segmenter


class StudentNetwork(nn.Module):
    """uint8 pixels [H, W] or [H, W, channel] of any size to the findings that its task has.

    With lesions they are `masks` and `lesion_probabilities` [lesion, H, W]. With grades they are `grade`,
    after TIM's revision if the model revises, and the grader's `probabilities`.
    """

    def __init__(
        self,
        task: Task,
        segmenter: Member | None,
        grader: Grader | None,
        image_size: tuple[int, int],
        revision: tim.Thresholds | None,
    ) -> None:
        super().__init__()
        self.task, self._image_size, self._revision = task, image_size, revision
        self._member, self._grading = segmenter, grader
        if segmenter:
            self.segmenter = Segmenter(segmenter, task.channel_count)
        if grader:
            self.grader = GraderNetwork(grader.network, task)

    @property
    def outputs(self) -> list[str]:
        return ["masks", "lesion_probabilities"] * bool(self._member) + ["grade", "probabilities"] * bool(
            self._grading
        )

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        image = (pixels[None] if pixels.ndim == 2 else pixels.permute(2, 0, 1))[None].float()
        found: dict[str, Tensor] = {}
        if member := self._member:
            logits = self.segmenter(_resize(image, *self._image_size) / 255)
            maps = _resize(classes.probabilities(logits, member), *pixels.shape[:2])[0]
            found |= {"masks": maps > 0.5, "lesion_probabilities": maps}
        if grader := self._grading:
            small = _resize_in_8_bits(image, *views.within(self._image_size, grader.size))[0] / 255
            probabilities = self.grader.over_views(views.framed(small, grader.size), grader.views)
            grade = probabilities.argmax()
            found["grade"] = self.revised(grade, found["masks"]) if self._revision else grade
            found["probabilities"] = probabilities
        return found

    def revised(self, grade: Tensor, masks: Tensor) -> Tensor:
        assert self._revision is not None
        areas = masks.sum((1, 2)).double() * tim.REFERENCE_PIXELS / (masks.shape[1] * masks.shape[2])
        low, high = areas.new_tensor([self._revision.low, self._revision.high])
        counts = torch.stack([grade, (areas < low).sum(), (areas > high).sum()])
        return torch.tensor(tim.prediction_table(len(masks), self.task.scale))[counts.split(1)][0]


def _resize(maps: Tensor, height: int, width: int) -> Tensor:
    """With Pillow's filter, which made the training images."""
    return functional.interpolate(maps, (height, width), mode="bilinear", antialias=True)


def _resize_in_8_bits(image: Tensor, height: int, width: int) -> Tensor:
    """Pillow rounds half up after each axis. Without that, a grader's probabilities move by 0.02."""
    for rows in (image.shape[2], height):
        image = (_resize(image, rows, width) + 0.501).floor()
    return image
