import csv
import io
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core.config.task import THREE_GRADES
from mcsdr_core.data import labels, tables
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.names import name_key

CLEAN = {"1": 0, "é": 2, "c": None}


def read(path):
    problems = []
    return labels.by_name(labels.read(path, problems, labels.GRADE, scale=THREE_GRADES), problems), problems


def grades(path):
    rows, problems = read(path)
    return {key: row.grade for key, row in rows.items()}, problems


def saved(folder, text, encoding="utf-8"):
    (folder / "labels.csv").write_bytes(text.encode(encoding))
    return folder / "labels.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "image name,DR grade\n001.png,0\né.png,2\nc.png,\n",
        ",image name,DR grade\r0,1.0,0E+00\r1,é.png,2.000\r2,c.png\u00a0,\r",
        "sep=;\r\nImage Name;DR Grade;;\r\n1;0,0;;\r\n;;;\r\nÉ.PNG;PDR;;\r\nc;;;\r\n",
        'Our grades, 2026\n\n"dr_grade"\t image name \nnormal\t001\n pdr \t"é.png"\n\tc.png',
        '"image";"grade";"note"\n"1";0;"two\nlines, ""quoted"""\n"é";2;5" scan\n"c";NA;""\n',
        'image,grade,note\n1,0,"IRMA, NV;"\né,2,"a line\n"\nc,,x',
        "image,grade\n1\0\0,0\né\0\0,2\0\nc,\n\0\0",
        "file,grade\nimages/001.png,0\nfile,grade\nimages\\é.png,2\n./c,",
    ],
)
def test_a_table_reads_the_same_in_any_form(text, encoding, tmp_path):
    assert grades(saved(tmp_path, text, encoding)) == (CLEAN, [])


def test_a_workbook_reads_the_same(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the first sheet"])
    sheet = book.create_sheet("Grades")
    for row in (
        ["Our grades"],
        [],
        [None, "Image Name", "DR Grade "],
        [None, 1, 0.0],
        [],
        [None, "é", "pdr"],
    ):
        sheet.append(row)
    sheet.append([None, "c.png"])
    book.save(tmp_path / "labels.xlsx")
    assert grades(tmp_path / "labels.xlsx") == (CLEAN, [])
    sheet.append([None, "d.png", 3])
    book.save(tmp_path / "labels.xlsx")
    assert "sheet Grades, row 8: the grade '3'" in grades(tmp_path / "labels.xlsx")[1][0]


def test_a_workbook_that_is_damaged_foreign_or_vast_is_refused(tmp_path, monkeypatch):
    for name in ("cut.xlsx", "open.ods"):
        (tmp_path / name).write_text("image name,DR grade")
    with zipfile.ZipFile(tmp_path / "vast.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 10**6)
    monkeypatch.setattr(tables, "MAX_BYTES", 10**5)
    for name, cause in {
        "cut.xlsx": "as a workbook",
        "open.ods": "in this format; save it as .xlsx",
        "vast.xlsx": "unpacks to",
    }.items():
        assert cause in grades(tmp_path / name)[1][0]


def test_a_formulas_error_and_a_far_off_cell_are_refused(tmp_path):
    book = openpyxl.Workbook()
    for row in (["image", "grade", "patient"], ["a", "#REF!"], ["b", 1, "#VALUE!"]):
        book.active.append(row)
    book.save(tmp_path / "labels.xlsx")
    first, second = grades(tmp_path / "labels.xlsx")[1]
    assert "row 2: the grade '#REF!'" in first and "row 3: the patient is a formula's error" in second
    book.active["XFD1048576"] = "stray"
    book.save(tmp_path / "labels.xlsx")
    assert "1,048,576 rows and 16,384 columns" in grades(tmp_path / "labels.xlsx")[1][0]


def test_merged_cells_hold_for_all_their_rows_and_hidden_sheets_are_left_alone(tmp_path):
    book = openpyxl.Workbook()
    for row in (["image", "grade", "patient"], ["a", 0, "ann"], ["b", 1], ["c", 2, "#N/A"]):
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    draft = book.create_sheet()
    draft.sheet_state = "hidden"
    draft.append(["image", "grade"])
    draft.append(["a", 2])
    book.save(tmp_path / "labels.xlsx")
    rows, problems = read(tmp_path / "labels.xlsx")
    assert [row.details.patient for row in rows.values()] == ["ann", "ann", None] and not problems


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('image,grade,notes\na,1,"5 scan\nb,2,x\nc,0,y', "line 2: a quote is never closed"),
        ("Case,Image,Grade\n1,2.png,0\n2,1.png,2", "the columns 'case' and 'image' differ"),
        ("image,grade\na,None", "the grade 'None' is not"),
        ("", "has no header"),
    ],
)
def test_an_ambiguous_table_is_refused(text, cause, tmp_path):
    (problem,) = grades(saved(tmp_path, text))[1]
    assert cause in problem


def test_every_bad_row_is_named(tmp_path):
    rows = ["a,3", "b,1", "b,2", ",1", "c,0,1.23457E+11", "d,0,,both", "e,0,,,200"]
    _, problems = grades(saved(tmp_path, "\n".join(["image name,DR grade,patient,eye,FOV", *rows])))
    assert sorted(problem.split("labels.csv, ")[1][:27] for problem in problems) == [
        "line 2: the grade '3' is no",
        "line 4: b already has anoth",
        "line 5: the image's name is",
        "line 6: a spreadsheet has r",
        "line 7: the eye 'both' is n",
        "line 8: the field of view '",
    ]


def test_details_in_any_spelling(tmp_path):
    text = "image;grade;Patient_ID;Laterality;Site;Device;FOV (mm)\na;0;007;OD;Ko\u0308ln;VG200;15 x 9,5 mm\n"
    rows, _ = read(saved(tmp_path, text + "b;0;7.0;l;;;12\nc;NA;N/A;NA;NaN;<NA>;NA\n"))
    assert [row.details for row in rows.values()] == [
        Details("7", "right", "Köln", "VG200", FieldOfView(15, 9.5)),
        Details("7", "left", None, None, FieldOfView(12, 12)),
        Details(),
    ]


NAMES = st.text("=+-@'\",; aéŁ視ж0.", min_size=1).map(lambda stem: f"{stem}.png".strip())


@given(
    st.dictionaries(NAMES.map(lambda name: f"x{name}"), st.sampled_from([0, 1, 2, None]), min_size=1).filter(
        lambda rows: len(set(map(name_key, rows))) == len(rows)
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_table_reads_back(tmp_path_factory, rows, delimiter, encoding):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(
        [("image name", "DR grade"), *rows.items()]
    )
    path = saved(tmp_path_factory.mktemp("t"), text.getvalue(), encoding)
    assert grades(path) == ({name_key(name): grade for name, grade in rows.items()}, [])


@given(NAMES)
def test_a_name_is_never_a_formula_and_reads_back(tmp_path_factory, name):
    assert tables.as_text(name)[0] not in "=+-@"
    csv.writer(text := io.StringIO()).writerows([("case", "class"), (tables.as_text(name), 1)])
    assert grades(saved(tmp_path_factory.mktemp("t"), text.getvalue())) == ({name_key(name): 1}, [])


def test_dracs_own_tables(shared):
    rows, problems = grades(next((shared / "data/drac").glob("a. *.csv")))
    assert np.bincount(list(rows.values())).tolist() == [329, 212, 70] and not problems
    assert len(grades(shared / "data/drac/submission_examples/task_3_submission_example.csv")[0]) == 386


@pytest.mark.parametrize("empty", ["\n", "\r", ";;\r\n", '"";""\n', " \t\n"])
def test_millions_of_empty_rows_are_passed_over_and_counted(empty, tmp_path):
    ending = empty.lstrip('; \t"')
    path = saved(tmp_path, f"image;grade{ending}{empty * 2_000_000};1{ending}a;2{ending}{empty * 9}")
    assert grades(path) == ({"a": 2}, [f"{path}, line 2000002: the image's name is missing"])
