import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from segmentation_models_pytorch.decoders.segformer.decoder import SegformerDecoder
from segmentation_models_pytorch.decoders.upernet.decoder import UPerNetDecoder
from torch.nn import functional
from torch.utils.flop_counter import FlopCounterMode

from mcsdr_core.models import convolutions
from mcsdr_core.models.families.mae_vit import Doubling
from mcsdr_core.models.folded import FoldedSegformerDecoder, FoldedUperNetDecoder

SIDES = st.tuples(st.integers(1, 13), st.integers(1, 13))


def random(*shape, seed=0):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(seed)).requires_grad_()


def assert_same_with_gradients(found, expected, inputs, tolerance=2e-4):
    weights = random(*expected.shape, seed=9).to(expected.dtype)
    both = ((out, *torch.autograd.grad((out * weights).sum(), inputs)) for out in (found, expected))
    for ours, theirs in zip(*both, strict=True):
        assert (ours - theirs).abs().max() <= tolerance * theirs.abs().max()


@given(SIDES, SIDES, st.integers(1, 3))
def test_mixing_before_enlarging_changes_nothing_even_at_the_edges(small, growth, batch):
    size = [side + more for side, more in zip(small, growth, strict=True)]
    maps, kernel = random(batch, 5, *small), random(3, 5, 3, 3, seed=1)
    expected = functional.conv2d(functional.interpolate(maps, size, mode="bilinear"), kernel, padding=1)
    assert_same_with_gradients(convolutions.of_enlarged(maps, kernel, size), expected, (maps, kernel))


@pytest.mark.parametrize(
    ("stock", "folded", "width", "saving"),
    [
        (SegformerDecoder, FoldedSegformerDecoder, 48, 5),
        (UPerNetDecoder, FoldedUperNetDecoder, 32, 1.3),
        (UPerNetDecoder, FoldedUperNetDecoder, 128, 1.8),
    ],
)
def test_a_folded_decoder_is_the_stock_one_with_less_arithmetic(stock, folded, width, saving):
    channels = [1, 0, 8, 16, 24, 32]
    stock, folded = (kind(channels, 5, width).double() for kind in (stock, folded))
    folded.load_state_dict(stock.state_dict())
    features = [random(2, own, 128 >> level, 168 >> level).double() for level, own in enumerate(channels)]
    outputs, flops = [], []
    for decoder in (folded, stock):
        with FlopCounterMode(display=False) as counter:
            outputs.append(decoder(features))
        flops.append(counter.get_total_flops())
    assert_same_with_gradients(*outputs, features[2:], tolerance=1e-9)
    assert flops[0] < flops[1] / saving


@given(SIDES)
def test_doubling_is_the_transposed_convolution(size):
    layer, maps = Doubling(5), random(2, 5, *size)
    expected = functional.conv_transpose2d(maps, layer.weight, layer.bias, 2)
    assert_same_with_gradients(layer(maps), expected, (maps, *layer.parameters()))
