import shutil

import numpy as np
import pytest
import torch
from torch import nn

from benchmarks import agreement, flops, folds, reference, tables
from benchmarks.workloads import workloads
from mcsdr_core import config
from mcsdr_core.config.recipe import Term
from mcsdr_core.models import convolutions
from tests.support import GRADING_IMAGES, SEGMENTATION_IMAGES


def test_copies_of_an_image_share_a_fold(phantoms, tmp_path):
    dataset = shutil.copytree(phantoms, tmp_path / "set")
    originals, copies = (sorted((dataset / f).iterdir())[:4] for f in (GRADING_IMAGES, SEGMENTATION_IMAGES))
    for original, copy in zip(originals, copies, strict=True):
        shutil.copyfile(original, copy)
    fold_of = {dataset / eye.key: eye.fold for eye in folds.read(dataset).eyes}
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


@pytest.mark.parametrize(
    ("name", "member", "scale", "count"), [("paper-v2", "m-A", 1.5, 16), ("default", "vit", 1, 9)]
)
def test_the_reference_slides_at_the_authors_stride_or_at_monais(name, member, scale, count):
    seen, image = [], torch.zeros(1, 1024, 1024)
    reference.views(
        lambda x: seen.append(x) or x, config.load(name).members[member], Term(member="", scale=scale), image
    )
    assert len(seen) == count


def test_the_reference_has_none_of_our_decoders():
    for workload in workloads("demo"):
        kinds = {type(module).__module__ for module in reference.stock(workload.network()).modules()}
        assert "mcsdr_core.models.folded" not in kinds and len(kinds) > 5


def test_the_agreement_check_passes_and_can_fail(monkeypatch):
    assert max(agreement.of_outputs("demo").values()) < 1e-3
    monkeypatch.setattr(convolutions, "enlarge", lambda maps, size: 9 * nn.functional.interpolate(maps, size))
    assert max(agreement.of_outputs("demo").values()) > agreement.TOLERANCE
