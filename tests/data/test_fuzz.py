"""Whatever a reader is given, it returns a result or raises a McsdrError."""

import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcsdr_core.data import archives
from mcsdr_core.errors import McsdrError
from tests.data.test_layouts import DEFLATE64, DEFLATE64_CONTENT
from tests.data.test_tables import read
from tests.data.test_workbooks import edited, old_workbook

DAMAGE = st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), min_size=1, max_size=6)
PIECES = [*',;\t"\r\n \0\ufeffé.-²', "", "image", "grade", "FOV", "a.png", "1", "1e999", "nan", "PDR"]


def damaged(content, damage):
    content = bytearray(content)
    for place, value in damage:
        content[int(place * len(content))] = value
    return content


def assert_read_or_named(path):
    rows, problems = read(path)
    assert all(row.grade in (None, 0, 1, 2) for row in rows.values())
    assert all(path.name in problem for problem in problems)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(["utf-8", "utf-16"]), st.binary(max_size=3))
def test_any_text(tmp_path_factory, pieces, encoding, tail):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_bytes("".join(["image,grade,FOV\n", *pieces]).encode(encoding) + tail)
    assert_read_or_named(path)


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
@given(DAMAGE)
def test_a_damaged_workbook(tmp_path_factory, suffix, damage):
    path = tmp_path_factory.getbasetemp() / f"fuzzed.{suffix}"
    if suffix == "xls":
        old_workbook(path)
        path.write_bytes(damaged(path.read_bytes(), damage))
    else:
        with zipfile.ZipFile(edited(path, {})) as archive:
            xml = archive.read("xl/worksheets/sheet1.xml")
        edited(path, {xml.decode(): damaged(xml, damage).decode("latin-1")})
    assert_read_or_named(path)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA, None])
@given(DAMAGE)
def test_a_damaged_zip_never_gives_other_content(tmp_path_factory, method, damage):
    path = tmp_path_factory.getbasetemp() / "fuzzed.zip"
    if method:
        with zipfile.ZipFile(path, "w", method) as archive:
            archive.writestr(zipfile.ZipInfo("images/a.png"), DEFLATE64_CONTENT, method)
    path.write_bytes(damaged((path if method else DEFLATE64).read_bytes(), damage))
    with suppress(McsdrError), archives.opened(path) as folder:
        assert all(file.read_bytes() == DEFLATE64_CONTENT for file in folder.rglob("*") if file.is_file())
