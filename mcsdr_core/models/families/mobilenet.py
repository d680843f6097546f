"""MobileNet under UperNet: a second opinion that costs a CPU little."""

from mcsdr_core.config.recipe import Network
from mcsdr_core.models.encoders import hierarchical
from mcsdr_core.models.folded import FoldedUperNetDecoder

encoder = hierarchical
Decoder = FoldedUperNetDecoder
EXAMPLE = Network(name="mobilenetv4_conv_small_035", weights=None)
