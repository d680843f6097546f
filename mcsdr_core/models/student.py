"""The student: a small segmenter and a small grader, with all that comes before and after them."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from mcsdr_core import tim
from mcsdr_core.bundle.model import Student
from mcsdr_core.models import subsets
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.segmenter import Segmenter


class Findings(NamedTuple):
    masks: Tensor
    """[lesion, H, W] as bool."""
    lesion_probabilities: Tensor
    grade: Tensor
    """After TIM's revision, if the model revises."""
    probabilities: Tensor


class StudentNetwork(nn.Module):
    """Grey uint8 pixels [H, W] of any size to findings."""

    def __init__(self, student: Student, image_size: int, revision: tim.Thresholds | None) -> None:
        super().__init__()
        self.segmenter, self.grader = Segmenter(student.segmenter), GraderNetwork(student.grader.network)
        self._grading, self._image_size, self._revision = student.grader, image_size, revision

    def forward(self, pixels: Tensor) -> Findings:
        image, grader = pixels[None, None].float(), self._grading
        logits = self.segmenter(_resize(image, self._image_size, self._image_size) / 255)
        maps = _resize(subsets.chances(logits), *pixels.shape)[0]
        small = _resize_in_8_bits(image, grader.size)[0] / 255
        masks, probabilities = maps > 0.5, self.grader.over_views(small, grader.views)
        return Findings(masks, maps, self.revised(probabilities.argmax(), masks), probabilities)

    def revised(self, grade: Tensor, masks: Tensor) -> Tensor:
        if self._revision is None:
            return grade
        areas = masks.sum((1, 2)).double() * tim.REFERENCE_PIXELS / (masks.shape[1] * masks.shape[2])
        low, high = areas.new_tensor([self._revision.low, self._revision.high])
        counts = torch.stack([grade, (areas < low).sum(), (areas > high).sum()])
        return torch.tensor(tim.prediction_table(len(masks)))[counts.split(1)][0]


def _resize(maps: Tensor, height: int, width: int) -> Tensor:
    """With Pillow's filter, which made the training images."""
    return functional.interpolate(maps, (height, width), mode="bilinear", antialias=True)


def _resize_in_8_bits(image: Tensor, side: int) -> Tensor:
    """Pillow rounds half up after each axis. Without that, a grader's probabilities move by 0.02."""
    for height in (image.shape[2], side):
        image = (_resize(image, height, side) + 0.501).floor()
    return image
