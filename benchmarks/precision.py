"""Times a training step and a prediction of each network of some recipes, in fp32 and in bf16.

    python benchmarks/precision.py default paper-v2

It runs on the GPU if there is one, from random weights, on a phantom. It needs no download and no kfp.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import torch

from mcsdr_core import progress, recipe, runtime
from mcsdr_core.data import phantom
from mcsdr_core.inference import terms
from mcsdr_core.models.grader import GraderNetwork
from mcsdr_core.models.mae import MaskedAutoencoder
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.recipe.binding import bind
from mcsdr_core.runtime import Runtime
from mcsdr_core.training import loop
from mcsdr_core.training.grading import grading
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import Annotated, fine_tuning

WARM_UP_STEPS, TIMED_STEPS = 3, 8

Predict = Callable[[Runtime], object]


def workloads(name: str, device: torch.device) -> Iterator[tuple[loop.Task, Predict | None]]:
    bound = bind(recipe.load(name), phantom.LESIONS)
    eye = phantom.draw(np.random.default_rng(0), bound.image_size, 2)
    image = torch.from_numpy(eye.image.copy())[None]
    if bound.pretrain:
        yield pretraining(MaskedAutoencoder(bound.pretrain), [image], bound.pretrain, 0, device), None
    for key, member in bound.members_with_encoders().items():
        network = Segmenter(member)
        masks = eye.masks[[phantom.LESIONS.index(lesion) for lesion in member.lesions]]
        own = [term for term in bound.ensemble if term.member == key]

        def predict(on: Runtime, network: Segmenter = network, key: str = key, own: list = own) -> object:
            spec = bound.members[key]
            return [terms.vote(network.eval(), spec, term, bound.fusion, image, on) for term in own]

        yield (
            fine_tuning(key, network, [Annotated(image, masks)], member, 0, device),
            predict if own else None,
        )
    grader = bound.grader
    yield grading("Grader", GraderNetwork(grader.network), [(image, 2)], grader.size, grader, 0, device), None


def step_seconds(task: loop.Task, on: Runtime) -> float:
    """The median, making the batch included. So short a training waits for the device at every step."""
    ticks: list[float] = []
    progress.listen(lambda _: ticks.append(time.perf_counter()))
    loop.fit(replace(task, steps=WARM_UP_STEPS + TIMED_STEPS), on)
    return float(np.median(np.diff(ticks)[WARM_UP_STEPS:]))


def predict_seconds(predict: Predict, on: Runtime) -> float:
    predict(on)
    started = time.perf_counter()
    predict(on)
    return time.perf_counter() - started


def main() -> None:
    chosen = runtime.detect()
    both = [replace(chosen, bf16=False), replace(chosen, bf16=True)]
    print(f"This machine offers: {chosen}. Times in ms, fp32 / bf16.")
    for name in sys.argv[1:]:
        for task, predict in workloads(name, chosen.device):
            size = sum(parameter.numel() for parameter in task.network.parameters())
            line = f"{name:9}{task.title:18}{size / 1e6:7.2f} M  step "
            line += " / ".join(f"{1000 * step_seconds(task, on):.0f}" for on in both)
            if predict:
                line += "  image " + " / ".join(f"{1000 * predict_seconds(predict, on):.0f}" for on in both)
            print(line, flush=True)


if __name__ == "__main__":
    main()
