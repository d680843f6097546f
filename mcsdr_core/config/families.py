"""The register of segmenter families. Each has a file of its name in models/families."""

from typing import NamedTuple


class Family(NamedTuple):
    """What a recipe must know of a family, without importing torch."""

    smallest_batch: int = 2
    """UperNet normalises a map of one pixel, which takes two images."""
    pretrained_by_mae: bool = False
    fixed_window: bool = False
    """Whether its encoder takes images of one size only."""


FAMILIES = {
    "convnext": Family(),
    "mae-vit": Family(pretrained_by_mae=True, fixed_window=True),
    "mobilenet": Family(),
    "segformer": Family(smallest_batch=1),
}
