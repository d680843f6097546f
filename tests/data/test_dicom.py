import imagecodecs
import numpy as np
import pydicom
import pytest
from pydicom import uid
from pydicom.encaps import encapsulate
from pydicom.pixels import convert_color_space

from mcsdr_core.config.task import Task
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.formats import dicom
from mcsdr_core.data.images import read_image, read_scan
from mcsdr_core.data.names import is_image
from mcsdr_core.errors import McsdrError
from tests.data.test_readers import GREY
from tests.support import write_dicom


def sequence(**tags):
    item = pydicom.Dataset()
    item.update(tags)
    return [item]


def palette(table, first=0):
    parts = {"Descriptor": [len(table) % 2**16, first, 8 * table.itemsize], "Data": table.tobytes()}
    return {
        f"{colour}PaletteColorLookupTable{part}": value
        for colour in ("Red", "Green", "Blue")
        for part, value in parts.items()
    }


def falling_table(bits):
    table = np.linspace(2**bits - 1, 0, 256).round().astype("<u2")
    return sequence(LUTDescriptor=[256, 0, bits], LUTData=table.tobytes())


RAMP, FALLING = np.arange(256, dtype="<u2"), {"RescaleSlope": -1, "RescaleIntercept": 255}
TWELVE_BITS = (GREY * (4095 / 255)).round().astype(np.uint16)
FORMS = {
    "8 bits": {"pixels": GREY},
    "16 bits": {"pixels": GREY * np.uint16(257)},
    "12 bits": {"pixels": TWELVE_BITS, "bits": 12},
    "12 bits declared as 16": {"pixels": TWELVE_BITS},
    "signed": {"pixels": TWELVE_BITS.astype(np.int16) - 2048, "bits": 12},
    "inverted": {"pixels": 255 - GREY, "photometric": "MONOCHROME1"},
    "inverted, 12 bits": {"pixels": 4095 - TWELVE_BITS, "bits": 12, "photometric": "MONOCHROME1"},
    "colour": {"pixels": np.dstack([GREY] * 3), "photometric": "RGB"},
    "with a window": {"pixels": GREY, "WindowCenter": 40, "WindowWidth": 20},
    "palette": {"pixels": 255 - GREY, "photometric": "PALETTE COLOR", **palette(RAMP[::-1] * 257)},
    "palette of bytes in words": {"pixels": GREY, "photometric": "PALETTE COLOR", **palette(RAMP)},
    "long palette of bytes": {
        "pixels": GREY * np.uint16(16) + 100,
        "photometric": "PALETTE COLOR",
        **palette(RAMP.repeat(16).astype("u1"), first=100),
    },
    "signed, 12 bits declared as 16": {"pixels": TWELVE_BITS.astype(np.int16) - 2048},
    "signed, with padding": {
        "pixels": np.where(GREY, TWELVE_BITS.astype(np.int16), np.int16(-32768)),
        "PixelPaddingValue": -32768,
    },
    "inverse shape": {"pixels": 255 - GREY, "PresentationLUTShape": "INVERSE"},
    "inverted, with its shape": {
        "pixels": 255 - GREY,
        "photometric": "MONOCHROME1",
        "PresentationLUTShape": "INVERSE",
    },
    "rescaled": {"pixels": TWELVE_BITS, "bits": 12, "RescaleSlope": 0.5, "RescaleIntercept": -1024},
    "negative slope": {"pixels": 255 - GREY, **FALLING},
    "negative slope, 12 bits declared as 16": {"pixels": 4095 - TWELVE_BITS, **FALLING},
    "negative slope, signed": {"pixels": 2047 - TWELVE_BITS.astype(np.int16), "bits": 12, **FALLING},
    "negative slope, below zero": {"pixels": -TWELVE_BITS.astype(np.int16), **FALLING},
    "negative slope, inverted": {"pixels": GREY, "photometric": "MONOCHROME1", **FALLING},
    "negative slope in a functional group": {
        "pixels": 255 - GREY,
        "SharedFunctionalGroupsSequence": sequence(PixelValueTransformationSequence=sequence(**FALLING)),
    },
    "modality LUT": {"pixels": 255 - GREY, "ModalityLUTSequence": falling_table(16)},
    "modality LUT of 12 bits": {"pixels": 255 - GREY, "ModalityLUTSequence": falling_table(12)},
    "presentation LUT": {"pixels": 255 - GREY, "PresentationLUTSequence": falling_table(12)},
}


@pytest.mark.parametrize("form", FORMS)
def test_dicom_reads_as_the_clean_file(form, tmp_path):
    assert np.array_equal(read_image(write_dicom(tmp_path / "IM0001", **FORMS[form])), GREY)


def test_noise_below_zero_does_not_shift_a_signed_scan(tmp_path):
    noisy = np.where(GREY, TWELVE_BITS.astype(np.int16), np.int16(-3))
    assert np.array_equal(read_image(write_dicom(tmp_path / "eye.ima", noisy)), GREY)


@pytest.mark.parametrize("spacing", [[2, 2], 0.1, [0, 0]])
def test_a_spacing_that_means_nothing_gives_no_field_of_view(spacing, tmp_path):
    assert read_scan([write_dicom(tmp_path / "eye.dcm", GREY, PixelSpacing=spacing)], Task())[1] == Details()


def test_compressed_dicom_and_a_dark_12_bit_scan(tmp_path):
    dataset = pydicom.dcmread(write_dicom(tmp_path / "eye.dcm", TWELVE_BITS // 8, bits=12))
    dataset.compress(pydicom.uid.RLELossless)
    dataset.save_as(tmp_path / "eye.dcm")
    assert np.abs(read_image(tmp_path / "eye.dcm") - GREY / 8).max() <= 1


def test_the_header_gives_patient_eye_and_field_of_view(tmp_path):
    path = write_dicom(
        tmp_path / "a.dcm", GREY, PatientID="0042 ", ImageLaterality="L", PixelSpacing=[0.5, 0.25]
    )
    assert read_scan([path], Task())[1] == Details(patient="42", eye="left", field_of_view=FieldOfView(8, 12))
    assert read_scan([write_dicom(tmp_path / "b.dcm", GREY, PatientID="ANONYMOUS")], Task())[1] == Details()


def test_a_volume_and_a_vast_image_are_refused_from_the_header(tmp_path):
    with pytest.raises(McsdrError, match=r"volume\.dcm holds several frames"):
        read_image(write_dicom(tmp_path / "volume.dcm", np.stack([GREY, GREY])))
    with pytest.raises(McsdrError, match=r"vast\.dcm has more than"):
        read_image(write_dicom(tmp_path / "vast.dcm", GREY, Rows=60000, Columns=60000))


@pytest.mark.parametrize("bits", [8, 12, 16])
def test_a_dim_scan_stays_dim_at_its_declared_depth(bits, tmp_path):
    dim = GREY // 5
    stored = (dim * ((2**bits - 1) / 255) + (bits > 8) * (dim % 2)).round().astype("u2")
    assert np.array_equal(read_image(write_dicom(tmp_path / "grey", stored, bits)), dim)
    ramp = np.linspace(0, 65535, 2**bits).round().astype("<u2")
    path = write_dicom(tmp_path / "palette", stored, bits, "PALETTE COLOR", **palette(ramp))
    assert np.array_equal(read_image(path), dim)


def test_the_stored_bits_end_at_the_high_bit(tmp_path):
    dataset = pydicom.dcmread(write_dicom(tmp_path / "eye.dcm", TWELVE_BITS, 12))
    for high_bit, words in ((15, TWELVE_BITS << 4), (15, TWELVE_BITS), (11, TWELVE_BITS | 0x8000)):
        dataset.HighBit, dataset.PixelData = high_bit, words.tobytes()
        dataset.save_as(tmp_path / "eye.dcm")
        assert np.array_equal(read_image(tmp_path / "eye.dcm"), GREY)


def test_colour_in_planes_and_as_ybr(tmp_path):
    colour = np.dstack([GREY, GREY[::-1], GREY[:, ::-1]])
    planes = np.moveaxis(colour, 2, 0).reshape(colour.shape)
    path = write_dicom(tmp_path / "planes", planes, photometric="RGB", PlanarConfiguration=1)
    assert np.array_equal(read_image(path, colour=True), colour)
    path = write_dicom(tmp_path / "ybr", convert_color_space(colour, "RGB", "YBR_FULL"), 8, "YBR_FULL")
    assert np.abs(read_image(path, colour=True) - colour.astype(int)).max() <= 1
    with pytest.raises(McsdrError, match="is in HSV colour"):
        read_image(write_dicom(tmp_path / "hsv", colour, 8, "RGB", PhotometricInterpretation="HSV"))


@pytest.mark.parametrize("header", ["whole", "no preamble", "no file meta"])
@pytest.mark.parametrize(
    "syntax", [uid.ImplicitVRLittleEndian, uid.ExplicitVRLittleEndian, uid.ExplicitVRBigEndian]
)
def test_dicom_is_known_without_its_header_or_an_extension(header, syntax, tmp_path):
    path = write_dicom(tmp_path / "IM0001", TWELVE_BITS, 12, PatientID="7")
    dataset = pydicom.dcmread(path)
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.PixelData = TWELVE_BITS.astype("<u2" if syntax.is_little_endian else ">u2").tobytes()
    if header != "whole":
        dataset.preamble = None
    if header == "no file meta":
        dataset.file_meta = pydicom.FileMetaDataset()
    encoding = {"implicit_vr": syntax.is_implicit_VR, "little_endian": syntax.is_little_endian}
    pydicom.dcmwrite(path, dataset, force_encoding=True, **encoding)
    pixels, details = read_scan([path], Task())
    assert is_image(path) and np.array_equal(pixels, GREY) and details.patient == "7"


def test_deflated_dicom_is_read_up_to_a_limit(tmp_path, monkeypatch):
    dataset = pydicom.dcmread(path := write_dicom(tmp_path / "eye.dcm", GREY))
    dataset.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    dataset.save_as(path)
    assert np.array_equal(read_image(path), GREY)
    monkeypatch.setattr(dicom, "MAX_PIXELS", GREY.size)
    with pytest.raises(McsdrError, match="inflates to"):
        read_image(path)


CODECS = {
    uid.JPEGLosslessSV1: lambda pixels, bits: imagecodecs.jpeg8_encode(
        pixels, lossless=True, bitspersample=bits
    ),
    uid.JPEGLSLossless: lambda pixels, _: imagecodecs.jpegls_encode(pixels),
    uid.JPEG2000Lossless: lambda pixels, bits: imagecodecs.jpeg2k_encode(
        pixels, codecformat="j2k", bitspersample=bits, reversible=True, mct=False
    ),
}


def write_compressed(path, syntax, pixels, bits):
    dataset = pydicom.dcmread(write_dicom(path, pixels, bits, "RGB" if pixels.ndim == 3 else "MONOCHROME2"))
    dataset.PixelData = encapsulate([bytes(CODECS[syntax](pixels, bits))])
    dataset["PixelData"].VR = "OB"
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.save_as(path)
    return path


@pytest.mark.parametrize("syntax", CODECS)
@pytest.mark.parametrize("bits", [8, 12, 16])
@pytest.mark.parametrize("colour", [False, True])
def test_lossless_compression_needs_no_other_package(syntax, bits, colour, tmp_path):
    clean = np.dstack([GREY, GREY[::-1], GREY[:, ::-1]]) if colour else GREY
    pixels = (clean * ((2**bits - 1) / 255)).round().astype("u2" if bits > 8 else "u1")
    path = write_compressed(tmp_path / "eye.dcm", syntax, pixels, bits)
    assert np.array_equal(read_image(path, colour=colour), clean)
