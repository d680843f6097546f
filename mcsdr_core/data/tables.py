"""The one reader of grade tables: a data set's labels, and predictions."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mcsdr_core.data.images import SUFFIXES
from mcsdr_core.errors import McsdrError
from mcsdr_core.tim import GRADE_NAMES

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_GRADES: dict[float | str, int] = {
    spelling: grade for grade, name in enumerate(GRADE_NAMES) for spelling in (grade, name.casefold())
}


class Row(NamedTuple):
    where: str
    name: str
    grade: int | None
    cells: dict[str, str]

    def cell(self, column: str) -> str:
        return self.cells.get(_heading(column), "")


def read_grades(path: Path, name_column: str, grade_column: str, problems: list[str]) -> dict[str, Row]:
    """The table's rows by `name_key`. Faulty rows are added to `problems`."""
    rows: dict[str, Row] = {}
    name_heading, grade_heading = _heading(name_column), _heading(grade_column)
    for line, cells in _records(path, name_column, grade_column):
        where, name, text = f"{path}, line {line}", cells[name_heading], cells[grade_heading]
        row = Row(where, name.removeprefix("'"), _grade(text), cells)
        if not name:
            problems.append(f"{where}: the image's name is missing")
        elif text and row.grade is None:
            problems.append(f"{where}: the grade {text!r} is not 0, 1, 2, normal, NPDR or PDR")
        elif (first := rows.setdefault(name_key(row.name), row)).grade != row.grade:
            problems.append(f"{where}: {name} already has a different grade ({first.where})")
    return rows


def name_key(name: str) -> str:
    """What a file and a table's cell share when they mean one image. Excel drops leading zeros."""
    key = unicodedata.normalize("NFKC", name).casefold()
    stem, dot, suffix = key.rpartition(".")
    key = stem if dot + suffix in SUFFIXES else key
    return key.lstrip("0") or "0" if key.isdecimal() else key


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a file's name as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def _records(path: Path, *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the header, which is the first line that names the columns under any delimiter."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        for delimiter in ",;\t":
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            for cells in reader:
                header = [_heading(cell) for cell in cells]
                if all(_heading(column) in header for column in columns):
                    if repeated := [column for column in columns if header.count(_heading(column)) > 1]:
                        raise McsdrError(f"{path} has two columns named {repeated[0]!r}")
                    for cells in reader:
                        values = [cell.strip() for cell in cells] + [""] * len(header)
                        if any(values[len(header) :]):
                            raise McsdrError(f"{path}, line {reader.line_num}: more cells than columns")
                        if any(values):
                            yield reader.line_num, dict(zip(header, values, strict=False))
                    return
    except UnicodeDecodeError:
        raise McsdrError(f"{path} is not UTF-8 text; save it as 'CSV UTF-8'") from None
    except (OSError, csv.Error) as error:
        raise McsdrError(f"{path} can't be read: {error}") from None
    raise McsdrError(f"{path} has no header with the columns {' and '.join(map(repr, columns))}")


def _grade(text: str) -> int | None:
    try:
        return _GRADES.get(float(text.replace(",", ".")))
    except ValueError:
        return _GRADES.get(text.casefold())


def _heading(cell: str) -> str:
    return " ".join(cell.replace("_", " ").casefold().split())
