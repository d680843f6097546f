import io
import zipfile

import openpyxl
import pytest
import xlwt

from mcsdr_core.data import workbooks
from tests.data.test_tables import read

PATIENT_CELL = '<c r="C2" t="n"><v>7</v></c>'


def edited(path, changes, rows=(("image", "grade", "patient", "age"), ("a", 0, 7, 61))):
    """A workbook with some of its XML replaced, as other programs write it."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(content := io.BytesIO())
    with zipfile.ZipFile(content) as source, zipfile.ZipFile(path, "w") as target:
        parts = {name: source.read(name).decode() for name in source.namelist()}
        for old, new in changes.items():
            assert any(old in xml for xml in parts.values())
            parts = {name: xml.replace(old, new) for name, xml in parts.items()}
        for name, xml in parts.items():
            target.writestr(name, xml)
    return path


def patients(path):
    rows, problems = read(path)
    return problems or [row.details.patient for row in rows.values()]


def test_the_shared_sheets(shared):
    assert patients(shared / "data/forms/tables/empty-fill.xlsx") == [f"p{n // 2:02}" for n in range(40)]
    (problem,) = patients(shared / "data/forms/tables/formulas-without-values.xlsx")
    assert "row 12: the formulas under 'patient id' have no stored values" in problem


@pytest.mark.parametrize(
    "change",
    [
        {"<fill><patternFill /></fill>": "<fill/>"},
        {'<family val="2" />': '<family val="34" />'},
        {'<color theme="1" />': '<color rgb="red" />'},
        {"<cellStyle ": '<cellStyle unknown="1" '},
        {PATIENT_CELL: '<c r="C2" s="99"><v>7</v></c>'},
        {'<dimension ref="A1:D2" />': '<dimension ref="A1:XFD1048576" />'},
        {"</sheetData>": '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'},
    ],
)
def test_styles_change_nothing(change, tmp_path):
    assert patients(edited(tmp_path / "labels.xlsx", change)) == ["7"]


@pytest.mark.parametrize(
    "cell",
    [
        '<c r="C2"><f>D2</f><v /></c>',
        '<c r="C2"><f>D2</f><v></v></c>',
        '<c r="C2"><f>D2</f><v>0</v></c>',
        '<c r="C2" t="str"><f>D2</f></c>',
        '<c r="C2">\n <f t="shared" si="0"/>\n</c>',
        '<x:c r="C2" xmlns:x="x"><x:f>D2</x:f></x:c>',
    ],
)
def test_a_formula_with_no_stored_value_is_refused(cell, tmp_path):
    (problem,) = patients(edited(tmp_path / "labels.xlsx", {PATIENT_CELL: cell}))
    assert "row 2: the formulas under 'patient' have no stored values" in problem


@pytest.mark.parametrize(
    ("cell", "patient"),
    [
        ('<c r="C2"><f>D2</f><v>61</v></c>', "61"),
        ('<c r="C2" t="str"><f>T(D2)</f><v></v></c>', None),
        ('<c r="C2" t="str"><f t="shared" si="0"/><v>ann</v></c>', "ann"),
    ],
)
def test_a_formula_gives_its_stored_value(cell, patient, tmp_path):
    assert patients(edited(tmp_path / "labels.xlsx", {PATIENT_CELL: cell})) == [patient]


def test_a_computed_grade_of_0_is_read_and_formulas_in_other_columns_do_not_matter(tmp_path):
    changes = {"<v>0</v>": "<f>1-1</f><v>0</v>", "<v>61</v>": "<f>60+1</f>", ' fullCalcOnLoad="1"': ""}
    rows, problems = read(edited(tmp_path / "labels.xlsx", changes))
    assert rows["a"].grade == 0 and not problems


def test_a_table_away_from_the_corner_keeps_its_merges_and_row_numbers(tmp_path):
    rows = [[], [], *([None, None, *row] for row in (["patient", "image", "grade"], [10**14, "a", 0]))]
    rows += [[None, None, None, "b", 1], [None, None, None, "c", 1]]
    merge = '</sheetData><mergeCells><mergeCell ref="C4:C5"/><mergeCell ref="A4:A9"/></mergeCells>'
    path = edited(tmp_path / "labels.xlsx", {"</sheetData>": merge}, rows)
    assert patients(path) == [str(10**14), str(10**14), None]
    assert read(path)[0]["c"].row.where.endswith("row 6")


def test_a_workbook_is_known_by_its_content(tmp_path):
    assert patients(edited(tmp_path / "labels.csv", {})) == patients(edited(tmp_path / "a.xls", {})) == ["7"]


def old_workbook(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Grades", cell_overwrite_ok=True)
    for number, row in enumerate([("image", "grade", "patient"), ("a", 0), ("b", 1), ("c", 2, 7)]):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.write_merge(1, 2, 2, 2, "Zoë")
    book.save(path)
    return book, sheet


def test_excels_old_format_has_merges_errors_and_formulas_too(tmp_path):
    book, sheet = old_workbook(path := tmp_path / "labels.xls")
    assert patients(path) == ["zoë", "zoë", "7"]
    sheet.row(3).set_cell_error(2, "#REF!")
    book.save(path)
    assert "row 4: the patient is a formula's error, #REF!" in patients(path)[0]
    sheet.write(3, 2, xlwt.Formula("C2"))
    book.save(path)
    assert "have no stored values" in patients(path)[0]


def test_a_vast_sheet_is_refused_before_it_is_loaded(tmp_path, monkeypatch):
    stray = '<row r="1000000"><c r="CA1000000"><v>1</v></c></row></sheetData>'
    monkeypatch.setattr(workbooks.calamine, "load_workbook", None)
    (problem,) = patients(edited(tmp_path / "labels.xlsx", {"</sheetData>": stray}))
    assert "1,000,000 rows and 79 columns" in problem
