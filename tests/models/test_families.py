"""The contract that every registered family keeps."""

import pytest
import torch

from mcsdr_core.config.families import FAMILIES
from mcsdr_core.config.recipe import Member
from mcsdr_core.models import classes, families
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import read_weights, save_weights
from tests.support import ROOT


def test_every_file_is_registered():
    files = {path.stem for path in (ROOT / "mcsdr_core/models/families").glob("[!_]*.py")}
    assert files == {name.replace("-", "_") for name in FAMILIES}


@pytest.mark.parametrize(
    ("channels", "keys", "outputs"),
    [(1, {"classes": "subsets"}, 8), (2, {"detail_channels": 4}, 3), (3, {"fine_channels": 4}, 3)],
)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_contract(family, channels, keys, outputs, tmp_path):
    torch.manual_seed(0)
    requirements, encoder = FAMILIES[family], families.blueprint(family).EXAMPLE
    member = Member(
        family=family,
        encoder=encoder,
        lesions=("a", "b", "c"),
        head_channels=8,
        crop=64,
        stride=64,
        steps=1,
        batch=requirements.smallest_batch,
        lr=0.1,
        **keys,
    )
    network, images = Segmenter(member, channels), torch.rand(member.batch, channels, 64, 64).requires_grad_()

    assert [maps.shape[1:] for maps in network.encoder(images)] == [
        (width, 16 >> level, 16 >> level) for level, width in enumerate(network.encoder.widths)
    ]
    logits = network(images)
    assert logits.shape == (member.batch, outputs, 64, 64)
    assert classes.probabilities(logits, member).mean() < 0.2, "it must start by drawing little"
    logits.square().mean().backward()
    assert images.grad.abs().sum((0, 2, 3)).all(), "every channel must count"
    assert next(network.encoder.pretrained.parameters()).grad is not None

    save_weights(network, tmp_path / "weights")
    again = Segmenter(member, channels)
    again.load_state_dict(read_weights(tmp_path / "weights"))
    assert torch.equal(again.eval()(images), network.eval()(images))
    if not requirements.fixed_window:
        assert network(torch.rand(1, channels, 45, 77)).shape == (1, outputs, 45, 77)


def test_only_the_fine_stages_can_draw_a_line_one_pixel_wide():
    lines = (
        (torch.rand(4, 1, 1, 32, generator=torch.Generator().manual_seed(0)) > 0.7)
        .expand(-1, -1, 32, -1)
        .float()
    )

    def wrong_pixels(**keys):
        torch.manual_seed(0)
        encoder = families.blueprint("convnext").EXAMPLE
        member = Member(
            family="convnext",
            encoder=encoder,
            lesions=("a",),
            head_channels=8,
            crop=32,
            steps=1,
            batch=4,
            lr=0.1,
            **keys,
        )
        network = Segmenter(member, 1)
        optimiser = torch.optim.Adam(network.parameters(), 0.05)
        for _ in range(60):
            optimiser.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(logits := network(lines), lines).backward()
            optimiser.step()
        return ((logits > 0) != lines).float().mean()

    assert wrong_pixels(fine_channels=4) < 0.01 < 0.1 < wrong_pixels()
