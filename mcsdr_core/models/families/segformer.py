"""The paper's s: a hierarchical transformer under SegFormer's all-MLP decoder."""

from mcsdr_core.config.recipe import Network
from mcsdr_core.models.encoders import hierarchical
from mcsdr_core.models.folded import FoldedSegformerDecoder

encoder = hierarchical
Decoder = FoldedSegformerDecoder
EXAMPLE = Network(
    name="mit_b0", weights=None, options={"hidden_sizes": [8, 8, 10, 16], "depths": [1, 1, 1, 1]}
)
