"""The families of segmenters. config/families.py registers each, and the file of its name builds it.

A family's file has `encoder(member, channels)`, a `Decoder`, and a tiny `EXAMPLE` for the contract test.
"""

import importlib
from typing import Protocol, cast

from torch import nn

from mcsdr_core.config.recipe import Member, Network
from mcsdr_core.models.encoders import Encoder


class Blueprint(Protocol):
    Decoder: type[nn.Module]
    """Built and called as segmentation-models-pytorch's are. Its output is at a quarter of the resolution."""
    EXAMPLE: Network

    def encoder(self, member: Member, channels: int) -> Encoder: ...


def blueprint(family: str) -> Blueprint:
    return cast(Blueprint, importlib.import_module(f"{__name__}.{family.replace('-', '_')}"))
