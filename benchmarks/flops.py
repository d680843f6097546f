"""Counts the floating-point operations of all of a recipe's trainings, without running them.

    python -m benchmarks.flops paper-v2 default cpu

Each network takes one step on the meta device. The data set is of DRAC2022's size, and every round runs.
"""

import sys
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.workloads import usual
from mcsdr_core.data import phantom
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.training.sampling import steps_in

GRADED, UNLABELLED = 611, 386


def step_flops(network: nn.Module, batch: int, side: int, *more: Tensor) -> int:
    """Of the matrix products, convolutions and attention of a forward and a backward pass."""
    network = network.to("meta")
    with FlopCounterMode(display=False, custom_mapping={torch.ops.aten.convolution_backward: _back}) as count:
        network(torch.empty(batch, 1, side, side, device="meta"), *more).sum().backward()
    return count.get_total_flops()


def _back(gradient: torch.Size, image: torch.Size, kernel: torch.Size, *rest: object, **_: object) -> int:
    """Torch's own count ignores groups here, which makes a depthwise convolution look like a dense one."""
    transposed, wanted = rest[4], rest[7]
    assert isinstance(wanted, list)
    positions = image if transposed else gradient
    return 2 * positions[0] * positions[2:].numel() * kernel.numel() * sum(wanted[:2])


def trainings(name: str) -> Iterator[tuple[str, int]]:
    bound = usual(name)
    assert bound.grader and bound.tim
    graded = round(GRADED * (1 - bound.split.validation - bound.split.holdout))
    if mae := bound.pretrain:
        network = MaskedAutoencoder(mae, 1)
        order = torch.empty(mae.batch, network.patches, dtype=torch.long, device="meta")
        yield "MAE", steps_in(mae.epochs, graded, mae.batch) * step_flops(network, mae.batch, mae.size, order)
    for key, member in bound.members_with_encoders().items():
        yield key, member.steps * step_flops(Segmenter(member, 1), member.batch, member.crop)
    for title, training, images, times in (
        ("grader", bound.grader, graded, 1),
        ("rounds", bound.tim.retrain, graded + UNLABELLED, bound.tim.rounds),
    ):
        step = step_flops(
            GraderNetwork(bound.grader.network, phantom.TASK), training.batch, bound.grader.size
        )
        yield title, times * steps_in(training.epochs, images, training.batch) * step


def main() -> None:
    for name in sys.argv[1:]:
        counts = dict(trainings(name))
        parts = ", ".join(f"{title} {flops / 1e15:.3g}" for title, flops in counts.items())
        print(f"{name}: {sum(counts.values()) / 1e15:.4g} PFLOP ({parts})", flush=True)


if __name__ == "__main__":
    main()
