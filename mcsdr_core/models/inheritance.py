"""Starts a network from a parent model's, which may have had other lesions or grades."""

from collections.abc import Sequence

import torch
from torch import nn

from mcsdr_core.config.recipe import Inherited
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.models.weights import read_weights


@torch.no_grad()
def take_over(
    network: nn.Module,
    head: nn.Module,
    outputs: Sequence[str],
    parent: Inherited,
    data: Manifest,
) -> None:
    """All but the last layer, `head`; and of that, the outputs that keep their names."""
    weights = read_weights(data.path(parent.sha256))
    state = {
        name.removeprefix(parent.prefix): own
        for name, own in weights.items()
        if name.startswith(parent.prefix)
    }
    if tuple(outputs) != parent.outputs:
        prefix = next(name for name, module in network.named_modules() if module is head)
        for name, fresh in head.named_parameters(prefix):
            theirs, state[name] = state[name], fresh.clone()
            # Where classes are subsets of the lesions, none is that of the parent.
            if (len(fresh), len(theirs)) == (len(outputs), len(parent.outputs)):
                for output in set(outputs) & set(parent.outputs):
                    state[name][outputs.index(output)] = theirs[parent.outputs.index(output)]
    network.load_state_dict(state)
