import pytest
import torch
from torch import nn

from benchmarks import agreement, flops, reference
from benchmarks.workloads import workloads
from mcsdr_core import config
from mcsdr_core.config.recipe import Term
from mcsdr_core.models import convolutions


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
