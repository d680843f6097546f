import numpy as np
import pydicom
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core.config.task import Task
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.images import read_image, read_scan
from mcsdr_core.errors import McsdrError
from tests.data.test_readers import GREY
from tests.support import write_dicom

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
    "palette": dict(
        pixels=255 - GREY,
        photometric="PALETTE COLOR",
        **{
            f"{colour}PaletteColorLookupTable{part}": value
            for colour in ("Red", "Green", "Blue")
            for part, value in (
                ("Descriptor", [256, 0, 16]),
                ("Data", (np.arange(256, dtype="<u2")[::-1] * 257).tobytes()),
            )
        },
    ),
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


@given(st.integers(132, 600), st.binary(max_size=4))
def test_damaged_dicom_gives_pixels_or_a_message(tmp_path_factory, at, junk):
    path = write_dicom(tmp_path_factory.mktemp("d") / "eye.dcm", GREY, PatientID="1", PixelSpacing=[1, 1])
    path.write_bytes(path.read_bytes()[:at] + junk + path.read_bytes()[at + 4 :] * bool(junk))
    try:
        assert read_image(path).ndim == 2
    except McsdrError as error:
        assert str(path) in str(error)
