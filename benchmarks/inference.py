"""The seconds that each member of a recipe takes for an image: the reference's, the peer's, and ours."""

import functools
import importlib.util
import math
from collections import Counter
from collections.abc import Callable

import torch
from torch import Tensor

from benchmarks import peer, reference
from benchmarks.reference import Forward
from benchmarks.timing import DEVICE, apart, best_seconds, seconds, table
from benchmarks.workloads import Workload, workloads
from mcsdr_core import config
from mcsdr_core.config.recipe import Member
from mcsdr_core.inference import terms
from mcsdr_core.models import classes
from mcsdr_core.models.runtime import detect

REFERENCE, PEER, SAME, FEWEST = "Reference", "OpenVINO", "Ours, their windows", "Ours, fewest windows"
WHOLE_RUN_SECONDS = 6
"""A member that would take longer is not run whole: its time is derived from one pass of each shape."""


def report(name: str) -> str:
    has_peer = DEVICE.type == "cpu" and bool(importlib.util.find_spec("openvino"))
    has_windows = any(member.stride for member in config.load(name).members.values())
    contenders = [REFERENCE, *[PEER] * has_peer, SAME, *[FEWEST] * has_windows]
    times, peaks = zip(*(apart(_members, name, contender) for contender in contenders), strict=True)
    rows = [[key, *(f"{own[key][0]:.3g}{'*' * own[key][1]}" for own in times)] for key in times[0]]
    totals = dict(zip(contenders, (sum(time for time, _ in own.values()) for own in times), strict=True))
    rows.append(["All members", *(f"{total:.3g}" for total in totals.values())])
    for rival in (REFERENCE, PEER):
        if rival in totals:
            rows.append([f"Speed, {rival} = 1", *(f"{totals[rival] / own:.2f}" for own in totals.values())])
    rows.append(["Peak GB", *(f"{peak:.1f}" for peak in peaks)])
    return table([f"`{name}`, seconds an image", *contenders], rows)


def _members(name: str, contender: str) -> dict[str, tuple[float, bool]]:
    """Each member's seconds, and whether they are derived."""
    passes: dict[object, float] = {}
    return {
        workload.name: _member(workload, workload.member, contender, passes)
        for workload in workloads(name)
        if workload.member and workload.terms
    }


@torch.inference_mode()
def _member(
    workload: Workload, member: Member, contender: str, passes: dict[object, float]
) -> tuple[float, bool]:
    network, predict = _set_up(workload, member, contender)
    shapes: Counter[torch.Size] = Counter()

    def stand_in(images: Tensor) -> Tensor:
        shapes[images.shape] += 1
        return images.expand(-1, len(classes.first_logits(member)), -1, -1).contiguous(
            memory_format=torch.channels_last
        )

    predict(stand_in)
    shapes.clear()
    derived = seconds(lambda: predict(stand_in))
    for shape, count in shapes.items():
        # Members that differ only in their lesions share a timing.
        if (key := (member.model_dump_json(exclude={"lesions"}), shape)) not in passes:
            passes[key] = best_seconds(
                functools.partial(network, torch.rand(shape, device=DEVICE)), patience=0
            )
        derived += count * passes[key]
    if derived > WHOLE_RUN_SECONDS:
        return derived, True
    return best_seconds(lambda: predict(network)), False


def _set_up(
    workload: Workload, member: Member, contender: str
) -> tuple[Forward, Callable[[Forward], object]]:
    """One pass of the network, and the loop around it."""
    with torch.inference_mode(False):
        network = workload.built_on(DEVICE).eval()
        if contender in (REFERENCE, PEER):
            plain, image = reference.stock(network).to(DEVICE), workload.image
            return (
                peer.on_openvino(plain) if contender == PEER else plain,
                lambda forward: reference.predict(forward, member, workload.terms, image.to(DEVICE)),
            )
        runtime = detect().suited_to(network)
        runtime.freeze(network)
    if member.stride and contender == SAME:
        member = member.replace(stride=reference.stride(member))
    elif member.stride:
        side = max(term.scale for term in workload.terms) * workload.image.shape[-1]
        member = _with_fewest_windows(member, side)
    return (
        runtime.autocast()(network),
        lambda forward: [
            terms.vote(forward, member, t, workload.fusion, workload.image, runtime) for t in workload.terms
        ],
    )


def _with_fewest_windows(member: Member, side: float) -> Member:
    """Only a ViT needs any."""
    gaps = max(1, math.ceil(side / member.crop) - 1)
    return member.replace(
        stride=math.ceil((side - member.crop) / gaps) if member.requirements.fixed_window else None
    )
