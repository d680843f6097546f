"""Union and overlap (Eq. 2–4): the ensemble's masks, and the lesion areas that every TIM round inspects."""

import numpy as np

from mcsdr_core import progress, tim
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.inference import fusion
from mcsdr_core.workflow.artifacts import AREAS, ByImage, save_maps, votes_on
from mcsdr_core.workflow.ports import Input, Output


def fuse(
    ensemble: Ensemble,
    inspector: Ensemble,
    images: Manifest,
    votes: list[Input],
    masks: Output,
    areas: Output,
) -> None:
    measured, both = {}, ensemble.replace(member_lesions=ensemble.member_lesions | inspector.member_lesions)
    for sample in progress.track(images.distinct(), "fusing"):
        votes_of = votes_on(sample.image_hash, votes, both)
        fused = fusion.fuse(ensemble, votes_of, sample.shape)
        inspected = fused if inspector == ensemble else fusion.fuse(inspector, votes_of, sample.shape)
        save_maps(masks, sample.image_hash, fused.astype(np.uint8))
        measured[sample.image_hash] = tuple(tim.scaled_areas(inspected))
    ByImage(values=measured).save(areas / AREAS)
