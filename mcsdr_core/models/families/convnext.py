"""The paper's c: ConvNeXt under UperNet."""

from mcsdr_core.config.recipe import Network
from mcsdr_core.models.encoders import hierarchical
from mcsdr_core.models.folded import FoldedUperNetDecoder

encoder = hierarchical
Decoder = FoldedUperNetDecoder
EXAMPLE = Network(name="convnext_atto", weights=None, options={"dims": [8, 8, 8, 8], "depths": [1, 1, 1, 1]})
