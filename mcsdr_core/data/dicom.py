"""Single-frame DICOM, through pydicom."""

import math
from pathlib import Path

import numpy as np
import pydicom
from PIL import Image
from pydicom.pixels import apply_color_lut

from mcsdr_core.data import decoding
from mcsdr_core.data.details import Details, FieldOfView, patient_key
from mcsdr_core.errors import McsdrError


def read(path: Path) -> tuple[np.ndarray, Details]:
    """Grey pixels with bright flow. A display window is not applied: it would clip what was measured."""
    try:
        dataset = pydicom.dcmread(path, defer_size="1 MB")
        if "PixelData" not in dataset:
            raise McsdrError(f"{path} is DICOM with no image of whole-numbered pixels")
        decoding.check_extent(path, dataset.Rows * dataset.Columns, int(dataset.get("NumberOfFrames") or 1))
        return _grey(dataset), _details(dataset)
    except McsdrError:
        raise
    except Exception as error:  # Pydicom and its decoders meet a damaged file with errors of every kind.
        raise McsdrError(f"{path} can't be read: {' '.join(str(error).split())}") from None


def _grey(dataset: pydicom.Dataset) -> np.ndarray:
    pixels, bits = dataset.pixel_array, dataset.BitsStored
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        pixels, bits = apply_color_lut(pixels, dataset)[..., :3], 16
    if pixels.min() < 0:
        pixels = pixels.astype(np.int64) + 2 ** (bits - 1)
    # Sixteen stored bits is what writers declare when they don't know better.
    pixels = decoding.to_8_bits(pixels, None if bits == 16 else bits)
    if pixels.ndim == 3:
        return np.array(Image.fromarray(pixels).convert("L"))
    return 255 - pixels if dataset.PhotometricInterpretation == "MONOCHROME1" else pixels


def _details(dataset: pydicom.Dataset) -> Details:
    def text(*keywords: str) -> str:
        return next((str(dataset.get(keyword)).strip() for keyword in keywords if dataset.get(keyword)), "")

    return Details(
        patient=patient_key(text("PatientID")),
        eye={"R": "right", "L": "left"}.get(text("ImageLaterality", "Laterality")),
        site=text("InstitutionName") or None,
        device=text("ManufacturerModelName") or None,
        field_of_view=_field_of_view(dataset),
    )


def _field_of_view(dataset: pydicom.Dataset) -> FieldOfView | None:
    shared = dataset.get("SharedFunctionalGroupsSequence") or ()
    for holder in (dataset, *(item for group in shared for item in group.get("PixelMeasuresSequence") or ())):
        if spacing := holder.get("PixelSpacing"):
            between_rows, between_columns = map(float, spacing)
            field = FieldOfView(between_columns * dataset.Columns, between_rows * dataset.Rows)
            return field if all(0 < side < math.inf for side in field) else None
    return None
