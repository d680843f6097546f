import shutil

import numpy as np
import pytest
from torch import nn

from benchmarks import flops, folds, tables
from tests.support import GRADING_IMAGES, SEGMENTATION_IMAGES


def test_copies_of_an_image_share_a_fold(phantoms, tmp_path):
    dataset = shutil.copytree(phantoms, tmp_path / "set")
    originals, copies = (sorted((dataset / f).iterdir())[:4] for f in (GRADING_IMAGES, SEGMENTATION_IMAGES))
    for original, copy in zip(originals, copies, strict=True):
        shutil.copyfile(original, copy)
    fold_of = {dataset / eye.key: eye.fold for eye in folds.read(dataset, 64).eyes}
    assert [fold_of[path] for path in originals] == [fold_of[path] for path in copies]
    assert set(fold_of.values()) == {0, 1, 2}


def test_a_lead_is_paired_on_the_same_eyes():
    dice = np.random.default_rng(0).uniform(0.2, 0.8, (2, 30, 1))
    first, second = (np.concatenate([values, 0 * values], -1) for values in (dice, dice - 0.01))
    assert "+0.010 (+0.010 to +0.010)" in tables.of_masks({"first": first, "second": second})


@pytest.mark.parametrize("groups", [1, 4])
def test_flops_by_hand(groups):
    network = nn.Sequential(nn.Conv2d(1, 4, 1), nn.Conv2d(4, 4, 3, padding=1, groups=groups))
    first, second = 2 * 64 * 4, 2 * 64 * 4 * 9 * 4 // groups
    assert flops.step_flops(network, 1, 8) == 2 * first + 3 * second  # The image needs no gradient.
