"""A submission to DRAC2022, shaped like the organisers' examples."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import nibabel
import numpy as np

from mcsdr_core.config.task import Scale, Task
from mcsdr_core.csv_files import write_csv
from mcsdr_core.data import layout
from mcsdr_core.data.images import hash_image, read_scan, resize
from mcsdr_core.data.layout.listing import ListedImage
from mcsdr_core.data.masks import read_mask
from mcsdr_core.data.names import in_natural_order, name_key
from mcsdr_core.data.tables import as_text
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.grouping import grouped
from mcsdr_core.inference import folder
from mcsdr_core.inference.folder import CASE, CLASS, Predicted, probability_columns
from mcsdr_core.storage import Location, outputs

TABLE = "grading.csv"
SIDE = 1024

# The examples were written through ITK, whose x and y point the other way from NIfTI's.
_AFFINE = np.diag([-1.0, -1.0, 1.0, 1.0])


def export(predictions: Path, dataset: Path | None, out: Location) -> dict[str, int]:
    """How many images each written file holds. With a data set, each task gets its own testing images."""
    task = folder.task_of(predictions)
    lesions, predicted = folder.read(predictions, task.grades)
    chosen = {purpose: {image.name: image for image in predicted} for purpose in ("segmentation", "grading")}
    if dataset:
        listing = layout.scan(dataset, task)
        refuse(f"The data set {dataset} has problems", listing.problems)
        chosen = {
            purpose: _of(predicted, [e for e in listing.entries if e.testing and e.purpose == purpose], task)
            for purpose in chosen
        }
    masked, graded = (
        dict(sorted(of.items(), key=lambda i: in_natural_order(i[0]))) for of in chosen.values()
    )
    volumes = {f"{number}.nii.gz": lesion for number, lesion in enumerate(lesions, 1) if masked}
    counts = dict.fromkeys(volumes, len(masked))
    if task.grades and any(image.label for image in graded.values()):
        counts[TABLE] = len(graded)
    if not counts:
        raise McsdrError(f"There is no predicted testing image in {predictions} to export.")
    with outputs.publishing(out, counts) as staging:
        for name, lesion in volumes.items():
            _write_volume(staging / name, [image.masks.get(lesion) for image in masked.values()])
        if TABLE in counts:
            rows = [_row(name, image, task.scale) for name, image in graded.items()]
            write_csv(
                staging / TABLE, [[CASE, CLASS, *probability_columns(task.scale)], *rows], for_excel=False
            )
    return counts


def _of(predicted: Sequence[Predicted], entries: Sequence[ListedImage], task: Task) -> dict[str, Predicted]:
    """A missing slice would shift all after it, so every image needs its prediction."""
    namesakes, found = grouped((key, image) for image in predicted for key in image.source_keys), {}
    for entry in entries:
        digest = hash_image(read_scan(entry.files, task)[0])
        for image in namesakes.get(name_key(entry.path.name), ()):
            if image.digest in ("", digest):
                found[entry.path.name] = image
    refuse(
        "These testing images have no prediction", [str(e.path) for e in entries if e.path.name not in found]
    )
    return found


def _write_volume(path: Path, masks: Sequence[Path | None]) -> None:
    with tempfile.TemporaryFile() as scratch:
        volume = np.memmap(scratch, np.uint8, "w+", shape=(SIDE, SIDE, len(masks)), order="F")  # x first.
        for index, file in enumerate(masks):
            if file:
                volume[..., index] = (resize(read_mask(file) * np.uint8(255), SIDE, SIDE) > 127).T
        image = nibabel.Nifti1Image(volume, _AFFINE)
        image.set_qform(_AFFINE, "scanner")
        image.set_sform(_AFFINE, "scanner")
        image.header.set_xyzt_units("mm")
        nibabel.save(image, path)


def _row(name: str, image: Predicted, scale: Scale) -> list[object]:
    if not image.label or image.label.grade is None or not (probabilities := image.probabilities(scale)):
        raise McsdrError(
            f"A submission needs a grade and {', '.join(probability_columns(scale))} for {name}."
        )
    return [as_text(name), image.label.grade, *probabilities]
