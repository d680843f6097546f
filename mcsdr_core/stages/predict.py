"""Masks, areas and grades for new images, from a model bundle."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mcsdr_core import progress
from mcsdr_core.bundle.model import Bundle, describe, lineage_of
from mcsdr_core.data import gathering, labels
from mcsdr_core.data.details import Details
from mcsdr_core.data.gathering import Found
from mcsdr_core.data.images import hash_image, with_bit_depth
from mcsdr_core.data.layout.listing import ListedImage, Listing
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference import folder
from mcsdr_core.inference.intake import accept
from mcsdr_core.inference.model import LoadedModel
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.registry import references
from mcsdr_core.storage import Place, locate, outputs
from mcsdr_core.workflow.batch import Batch
from mcsdr_core.workflow.earlier import UNFINISHED, Earlier
from mcsdr_core.workflow.exposures import Exposures
from mcsdr_core.workflow.folders import is_runs


class _Accepted(NamedTuple):
    name: str
    pixels: np.ndarray
    details: Details


@dataclass(frozen=True)
class PredictedBatch:
    bundle: Bundle
    using: str
    eyes: list[Eye]
    failures: list[str]
    notices: list[str]

    def refuse_failures(self) -> None:
        refuse(f"{len(self.eyes)} images were predicted, but not these", self.failures)


def predict(
    model: Place,
    images: Sequence[Place],
    out: Place,
    table: Place | None = None,
    using: str | None = None,
    probabilities: bool = False,
) -> PredictedBatch:
    """A bad image doesn't stop the others; it is listed in the outcome and the report."""
    target, reference = locate(out), references.resolve(model)
    bundle = describe(reference.folder)
    if probabilities and not bundle.task.lesions:
        raise McsdrError(f"The model {bundle.identity} finds no lesions, so it has no maps of them.")
    if is_runs(target):
        raise McsdrError(f"{target} is a run's folder, whose report would be lost. Choose another --out.")
    with outputs.reserved(target, folder.NAMES), ExitStack() as stack:
        if not probabilities and outputs.written(target, [folder.MAPS]):
            raise McsdrError(
                f"{target} holds maps that would be lost; add --probabilities, or choose another --out."
            )
        found = gathering.gather(
            stack,
            images,
            [target / own for own in (folder.MASKS, folder.MAPS, UNFINISHED)],
            bundle.task.slabs,
        )
        stated, earlier = _stated_details(found.images, table), Earlier(target)
        # The folder's model.json then says at which depth its images were read, and hashed.
        bundle = bundle.replace(task=with_bit_depth(bundle.task, (image.files for image in found.images)))

        def accepted(activity: str, failures: list[str]) -> Iterator[_Accepted]:
            for path, files, _, name in progress.track(found.images, activity):
                try:
                    pixels, details = accept(files, bundle, stated(path))
                except McsdrError as error:
                    failures.append(found.in_their_words(str(error), files))
                else:
                    yield _Accepted(name, pixels, details)

        if earlier.digests:  # Before the work, and again after it, as a file may change meanwhile.
            refused = list(found.failures)
            earlier.refuse_loss([hash_image(image.pixels) for image in accepted("reading", refused)], refused)
        with reference.folder.local() as bundle_folder:
            predictor = LoadedModel(bundle_folder, using)
        exposures = Exposures(lineage_of(reference.folder), reference.registry)
        batch, failures = (
            Batch(bundle, predictor.using, exposures, target / UNFINISHED, probabilities),
            found.failures,
        )
        for image in accepted("predicting", failures):
            batch.add(*image, predictor.with_maps if probabilities else predictor)
        earlier.refuse_loss([eye.image_hash for eye in batch.eyes], failures)
        notices = reference.notices() + bundle.notices(predictor.using)
        with outputs.replacing(target, folder.NAMES) as staging:
            batch.write(staging, failures, notices)
        (target / UNFINISHED).clear()
    return PredictedBatch(bundle, predictor.using, batch.eyes, failures, notices)


def _stated_details(images: Sequence[Found], table: Place | None) -> Callable[[Path], Details]:
    """The table may list other images too."""
    entries = {image.path: ListedImage(image.path, image.files) for image in images}
    if table:
        listing, names = Listing(Path()), {name_key(path.name) for path in entries}
        with locate(table).local() as file:
            stated = labels.read(file, listing.problems, labels.FIELD_OF_VIEW)
            # A garbled row may be meant for an image that has none.
            unnamed = not "".join(names - {row.key for row in stated}).isascii()
            rows = [row for row in stated if row.key in names or (unnamed and row.encoding_hint)]
            listing.apply(rows, list(entries.values()))
            refuse(
                "The table has problems", listing.problems + [f"{file} names none of the images"] * (not rows)
            )
    return lambda path: entries[path].details
