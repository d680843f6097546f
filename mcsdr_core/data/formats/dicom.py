"""Single-frame DICOM, through pydicom."""

import functools
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import pydicom
from PIL import Image
from pydicom import filereader, uid
from pydicom.pixels import (
    apply_color_lut,
    apply_modality_lut,
    apply_presentation_lut,
    get_decoder,
    pixel_array,
)

from mcsdr_core.data import depths
from mcsdr_core.data.details import Details, FieldOfView, patient_key
from mcsdr_core.data.formats import dicom_jpeg
from mcsdr_core.data.formats.raster import MAX_PIXELS, Raster, check_extent
from mcsdr_core.errors import McsdrError

_MACROS = ("PixelMeasuresSequence", "FrameAnatomySequence", "PixelValueTransformationSequence")
_GREY = ("MONOCHROME1", "MONOCHROME2")
_COLOUR = ("PALETTE COLOR", "RGB", "YBR_FULL", "YBR_FULL_422", "YBR_ICT", "YBR_RCT")

for _syntax in dicom_jpeg.SYNTAXES:
    get_decoder(_syntax).add_plugin("mcsdr", (dicom_jpeg.__name__, "decode_frame"))


def is_deep(path: Path) -> bool:
    return _open(path).BitsStored > 8


def read(path: Path) -> Raster:
    """With bright flow. No display window is applied: it would clip measurements."""
    dataset = _open(path)
    samples, bits, inverted = _stored(dataset), dataset.BitsStored, False
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        samples, bits = _coloured(samples, dataset), 8
    elif dataset.PhotometricInterpretation in _GREY:
        samples, bits, inverted = _shades(samples, dataset)
    if bits > 8 and not inverted:
        return Raster(
            np.atleast_3d(samples), bits if _holds(samples, bits) else None, details=_details(dataset)
        )
    # Where black is the highest value, even a dim scan shows its depth.
    pixels = depths.to_8_bits(samples, bits if _holds(samples, bits) else depths.needed(samples))
    return Raster(Image.fromarray(255 - pixels if inverted else pixels), None, inverted, _details(dataset))


def _open(path: Path) -> pydicom.Dataset:
    """Older exports have no preamble, and may have no file meta information."""
    with path.open("rb") as file:
        filereader.read_preamble(file, force=True)
        meta = filereader.read_dataset(file, False, True, stop_when=lambda tag, *_: tag.group != 2)
        deflated = file.read() if meta.get("TransferSyntaxUID") == uid.DeflatedExplicitVRLittleEndian else b""
    # Pydicom would inflate it without a bound.
    if len(zlib.decompressobj(-zlib.MAX_WBITS).decompress(deflated, MAX_PIXELS)) == MAX_PIXELS:
        raise McsdrError(f"{path} inflates to {MAX_PIXELS >> 20} MiB or more; export it uncompressed")
    dataset = pydicom.dcmread(path, defer_size="1 MB", force=True)
    if "PixelData" not in dataset or "Rows" not in dataset:
        raise McsdrError(f"{path} is DICOM that is cut short, or has no image of whole-numbered pixels")
    check_extent(path, dataset.Rows * dataset.Columns, int(dataset.get("NumberOfFrames") or 1))
    if (kind := dataset.PhotometricInterpretation) not in (*_GREY, *_COLOUR):
        raise McsdrError(f"{path} is in {kind} colour; export it as grey or RGB")
    if not meta.get("TransferSyntaxUID"):
        if dataset["PixelData"].is_undefined_length:
            raise McsdrError(f"{path} is compressed, but lacks the header that says how; export it again")
        implicit, little = dataset.original_encoding
        explicit = uid.ExplicitVRLittleEndian if little else uid.ExplicitVRBigEndian
        dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian if implicit else explicit
    return dataset


def _stored(dataset: pydicom.Dataset) -> np.ndarray:
    """The stored bits end at the high bit, unless the samples show that a writer got it wrong."""
    below = (dataset.get("HighBit") or 0) + 1 - dataset.BitsStored
    if below <= 0 or dataset.HighBit >= dataset.BitsAllocated:
        return pixel_array(dataset)
    samples = pixel_array(dataset, bits_stored=dataset.HighBit + 1)
    mistaken = (samples % 2**below).any() and np.abs(samples).max() < 2**dataset.BitsStored
    return samples if mistaken else samples >> below


def _holds(samples: np.ndarray, bits: int) -> bool:
    """Whether a declared depth is one. Many writers put the width of the word, 16, for a scan of 12 bits."""
    return bits != 16 or depths.needed(samples) > 16 - depths.GAP


def _coloured(indices: np.ndarray, dataset: pydicom.Dataset) -> np.ndarray:
    """The whole palette shows its depth, however little of it a scan uses."""
    entries, first, _ = dataset.RedPaletteColorLookupTableDescriptor
    entries, word = entries or 2**16, "<u2" if dataset.original_encoding[1] else ">u2"
    # Pydicom takes the entries to be in this machine's order, and as wide as the indices.
    for colour in ("Red", "Green", "Blue", "Alpha"):
        if data := dataset.get(key := f"{colour}PaletteColorLookupTableData"):
            table = np.frombuffer(data, word if len(data) >= 2 * entries else "u1", entries)
            dataset[key].value = table.astype(np.uint16).tobytes()
    palette = apply_color_lut(np.arange(first, first + entries), dataset)[:, :3]
    palette = depths.to_8_bits(palette, 16 if palette.max() > 255 else 8)
    return palette[(indices.astype(np.int32) - first).clip(0, entries - 1)]


def _shades(samples: np.ndarray, dataset: pydicom.Dataset) -> tuple[np.ndarray, int, bool]:
    """Unsigned values after the modality and presentation LUTs, their depth, and whether zero is white."""
    # A rescale's whole range is shown, so only its direction matters.
    bits, falling = dataset.BitsStored, float(_value(dataset, "RescaleSlope") or 1) < 0
    if tables := dataset.get("ModalityLUTSequence"):
        entries, first, bits = tables[0].LUTDescriptor
        tables[0].LUTDescriptor = [entries, first, 16]  # Pydicom takes no depth between 8 and 16.
        samples, falling = apply_modality_lut(samples.astype(np.int32), dataset), False
    elif dataset.PixelRepresentation:
        samples = samples.astype(np.int64)
        if falling and samples.max() <= 0:
            samples, falling = -samples, False
        lowest = samples.min(where=samples != dataset.get("PixelPaddingValue"), initial=0)
        span = 2**12 if bits == 16 and lowest >= -(2**11) and samples.max() < 2**11 else 2**bits
        # Either the whole signed range is used, or what is negative is noise about zero.
        samples = (samples + span // 2 * (lowest < -span / 8)).clip(0)
    if tables := dataset.get("PresentationLUTSequence"):
        levels = np.arange(2 ** min(bits, 16) if _holds(samples, bits) else 2 ** depths.needed(samples))
        table = apply_presentation_lut(levels, dataset)[:: -1 if falling else 1]
        return table[samples.clip(max=levels[-1])], tables[0].LUTDescriptor[2], False
    # The standard has MONOCHROME1 and INVERSE go together, for one inversion.
    negative = (
        dataset.PhotometricInterpretation == "MONOCHROME1" or dataset.get("PresentationLUTShape") == "INVERSE"
    )
    return samples, bits, negative != falling


def _value(dataset: pydicom.Dataset, *keywords: str) -> Any:
    # Enhanced objects keep some attributes in functional groups.
    groups = [
        *dataset.get("SharedFunctionalGroupsSequence", ()),
        *dataset.get("PerFrameFunctionalGroupsSequence", ()),
    ]
    holders = [dataset, *(item for group in groups for key in _MACROS for item in group.get(key, ()))]
    return next((found for key in keywords for holder in holders if (found := holder.get(key))), "")


def _details(dataset: pydicom.Dataset) -> Details:
    value = functools.partial(_value, dataset)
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
