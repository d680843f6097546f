"""Single-frame DICOM, through pydicom."""

from pathlib import Path
from typing import Any

import numpy as np
import pydicom
from pydicom.pixels import apply_color_lut, get_decoder

from mcsdr_core.data import decoding
from mcsdr_core.data.details import Details, FieldOfView, patient_key
from mcsdr_core.errors import McsdrError

_DEFLATED = pydicom.uid.DeflatedExplicitVRLittleEndian
_MACROS = ("PixelMeasuresSequence", "FrameAnatomySequence")


def read(path: Path) -> tuple[np.ndarray, Details]:
    """Grey or RGB pixels with bright flow. No display window is applied: it would clip measurements."""
    try:
        if pydicom.filereader.read_file_meta_info(path).get("TransferSyntaxUID") == _DEFLATED:
            raise McsdrError(f"{path} is deflated as a whole, which hides its size; export it uncompressed")
        dataset = pydicom.dcmread(path, defer_size="1 MB")
        if "PixelData" not in dataset:
            raise McsdrError(f"{path} is DICOM with no image of whole-numbered pixels")
        decoding.check_extent(path, dataset.Rows * dataset.Columns, int(dataset.get("NumberOfFrames") or 1))
        syntax = dataset.file_meta.TransferSyntaxUID
        if not get_decoder(syntax).is_available:
            raise McsdrError(f"{path} is compressed as {syntax.name}; `pip install python-gdcm` to read it")
        return _pixels(dataset), _details(dataset)
    except McsdrError:
        raise
    except Exception as error:  # Pydicom and its decoders meet a damaged file with errors of every kind.
        raise McsdrError(f"{path} can't be read: {' '.join(str(error).split())}") from None


def _pixels(dataset: pydicom.Dataset) -> np.ndarray:
    pixels, bits = dataset.pixel_array, dataset.BitsStored
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        pixels, bits = apply_color_lut(pixels, dataset)[..., :3], 16
    if (lowest := pixels.min()) < 0:  # Either the whole signed range is used, or it is noise about zero.
        pixels = pixels.astype(np.int64) + 2 ** (bits - 1) if lowest < -(2**bits) / 8 else pixels.clip(0)
    # Sixteen stored bits is what writers declare when they don't know better.
    pixels = decoding.to_8_bits(pixels, None if bits == 16 else bits)
    if pixels.ndim == 3:
        return pixels
    inverted = (
        dataset.PhotometricInterpretation == "MONOCHROME1" or dataset.get("PresentationLUTShape") == "INVERSE"
    )
    return 255 - pixels if inverted else pixels


def _details(dataset: pydicom.Dataset) -> Details:
    # Enhanced objects keep some attributes in functional groups.
    groups = [
        *dataset.get("SharedFunctionalGroupsSequence", ()),
        *dataset.get("PerFrameFunctionalGroupsSequence", ()),
    ]
    holders = [dataset, *(item for group in groups for key in _MACROS for item in group.get(key, ()))]

    def value(*keywords: str) -> Any:
        return next((found for key in keywords for holder in holders if (found := holder.get(key))), "")

    return Details(
        patient=patient_key(str(value("PatientID"))),
        eye={"R": "right", "L": "left"}.get(str(value("ImageLaterality", "FrameLaterality", "Laterality"))),
        site=str(value("InstitutionName")).strip() or None,
        device=str(value("ManufacturerModelName")).strip() or None,
        field_of_view=_field_of_view(value("PixelSpacing"), dataset),
    )


def _field_of_view(spacing: Any, dataset: pydicom.Dataset) -> FieldOfView | None:
    """None also for a malformed spacing, and for the 1 mm that writers put when they know none."""
    try:
        between_rows, between_columns = map(float, spacing)
    except (TypeError, ValueError):
        return None
    field = FieldOfView(between_columns * dataset.Columns, between_rows * dataset.Rows)
    return field if field.is_plausible() else None
