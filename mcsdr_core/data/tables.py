"""The one reader of tables: delimited text, and Excel's workbooks."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bs4.dammit import UnicodeDammit

from mcsdr_core.data import archives
from mcsdr_core.errors import McsdrError

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers")
"""The last three only to be refused by name, and not passed over."""
MAX_BYTES = 256 * 2**20

Column = tuple[str, ...]
"""The headings that it may go by, the usual one first."""

_EXCELS_ENCODINGS = ["utf-8", "windows-1252"]  # And UTF-16, which has a BOM.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")

_Lines = Iterable[tuple[str, Sequence[str]]]


@dataclass(frozen=True)
class Row:
    where: str
    cells: dict[str, str]

    def __getitem__(self, column: Column) -> str:
        """Empty if the table has no such column."""
        return next((self.cells[key] for key in map(_heading, column) if key in self.cells), "")


def read(path: Path, *required: Column) -> list[Row]:
    """The rows below the header, which is the first line that names the required columns."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise McsdrError(f"{path} can't be read in this format; save it as .xlsx or CSV")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise McsdrError(f"{path} has more than {MAX_BYTES:,} bytes")
        workbook = path.suffix.lower() == ".xlsx"
        found = (_rows(lines, required) for lines in (_sheets if workbook else _splittings)(path))
        tables = [rows for rows in found if rows is not None]
    except (OSError, csv.Error) as error:
        raise McsdrError(f"{path} can't be read: {error}") from None
    if not tables:
        wanted = " and ".join(repr(column[0]) for column in required)
        raise McsdrError(f"{path} has no header with the column{'s' * (len(required) > 1)} {wanted}")
    return [row for rows in tables for row in rows] if workbook else tables[0]


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=") else cell


def _splittings(path: Path) -> Iterator[_Lines]:
    """The text under each delimiter."""
    text = UnicodeDammit(path.read_bytes(), user_encodings=_EXCELS_ENCODINGS).unicode_markup
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        yield ((f"{path}, line {reader.line_num}", cells) for cells in reader)


def _sheets(path: Path) -> Iterator[_Lines]:
    import pandas as pd  # Half a second, which text needn't pay.

    try:
        with zipfile.ZipFile(path) as archive:
            archives.check_size(archive, MAX_BYTES)
        sheets = pd.read_excel(path, None, header=None, dtype=str, na_filter=False, engine="openpyxl")
    except McsdrError:
        raise
    except Exception as error:  # A damaged workbook fails in its zip, in its XML or in openpyxl.
        raise McsdrError(f"{path} can't be read as an Excel workbook: {error}") from None
    for name, sheet in sheets.items():
        rows = sheet.fillna("#error").to_numpy().tolist()
        yield ((f"{path}, sheet {name}, row {number}", cells) for number, cells in enumerate(rows, 1))


def _rows(lines: _Lines, required: Sequence[Column]) -> list[Row] | None:
    remaining = iter(lines)
    for _, cells in remaining:
        header = [_heading(cell) for cell in cells]
        if all(any(_heading(name) in header for name in column) for column in required):
            break
    else:
        return None
    rows = []
    for where, cells in remaining:
        values = [cell.strip() for cell in cells] + [""] * len(header)
        if any(values[len(header) :]):
            raise McsdrError(f"{where}: more cells than columns")
        if any(values) and list(map(_heading, cells)) != header:  # Joined tables repeat their header.
            rows.append(Row(where, _by_heading(header, values, where)))
    return rows


def _by_heading(header: Sequence[str], values: Sequence[str], where: str) -> dict[str, str]:
    cells: dict[str, str] = {}
    for heading, value in zip(header, values, strict=False):
        if cells.setdefault(heading, value) != value and heading:
            raise McsdrError(f"{where}: two columns are named {heading!r}, and they differ")
    return cells


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())
