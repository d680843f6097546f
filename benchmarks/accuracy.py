"""A trained model's mean Dice by the reference's path and by ours, on the annotated images of a data set.

    python -m benchmarks.accuracy MODEL DATASET [MOST_IMAGES] [bf16]

With `bf16`, our path uses it even where the CPU only emulates it.
"""

import sys
from pathlib import Path

import numpy as np
import torch

from benchmarks import reference
from benchmarks.timing import table
from mcsdr_core.bundle import model as bundles
from mcsdr_core.config.recipe import Term
from mcsdr_core.data import catalogue
from mcsdr_core.data.images import read_image
from mcsdr_core.data.masks import read_mask
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.inference import terms
from mcsdr_core.inference.fusion import fuse
from mcsdr_core.models import views
from mcsdr_core.models.runtime import Runtime, detect
from mcsdr_core.models.segmenter import Segmenter
from mcsdr_core.models.weights import read_weights


def main(model: str, dataset: str, most: str = "1000", precision: str = "") -> None:
    bundle = bundles.read(Path(model))
    ensemble, on = bundle.ensemble, Runtime(detect().device, detect().bf16 or precision == "bf16")
    assert ensemble and ensemble.fusion == "mean", "the reference's path averages"
    ours = {name: Segmenter(member, 1).eval() for name, member in bundle.members.items()}
    for name, network in ours.items():
        network.load_state_dict(read_weights(Path(model, bundles.member_file(name))))
    theirs = {name: reference.stock(network).to(on.device) for name, network in ours.items()}
    for network in ours.values():
        on.suited_to(network).freeze(network)

    def by_reference(term: Term, image: torch.Tensor) -> np.ndarray:
        each = reference.views(theirs[term.member], bundle.members[term.member], term, image.to(on.device))
        return (255 * torch.cat(each).mean(0)).cpu().numpy()

    def by_ours(term: Term, image: torch.Tensor) -> np.ndarray:
        network = ours[term.member]
        return terms.vote(network, bundle.members[term.member], term, "mean", image, on.suited_to(network))

    cases = [case for case in catalogue.read(Path(dataset), bundle.task).cases if case.masks is not None]
    rows = []
    for path, vote in (("Reference", by_reference), (f"Ours ({on})", by_ours)):
        outcomes = []
        for case in cases[: int(most)]:
            pixels = read_image(case.path, bit_depth=bundle.task.bit_depth)
            truth = [read_mask(path) if path else np.zeros(case.shape, bool) for path in case.masks or ()]
            image = views.resized(pixels, bundle.image_size)
            masks = fuse(
                ensemble, {term: vote(term, image) for term in ensemble.terms}.__getitem__, case.shape
            )
            outcomes.append(Outcome(unit="", overlaps=overlaps(masks, np.stack(truth))))
        rows.append([path, f"{metrics.of_masks(outcomes)['mean_dice'].value():.4f}"])
    print(table([f"{len(outcomes)} images", "Mean Dice"], rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
