"""The one reader of tables: delimited text, and Excel's workbooks."""

import csv
import io
import itertools
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bs4.dammit import UnicodeDammit

from mcsdr_core.config.task import letters
from mcsdr_core.data import archives
from mcsdr_core.errors import McsdrError

WORKBOOKS = (".xlsx", ".xls", ".ods")  # The last two to be refused by name, and not passed over.
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS)
MAX_BYTES, MAX_CELLS = 64 * 2**20, 5_000_000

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
        found = {name: self.cells[letters(name)] for name in column if letters(name) in self.cells}
        if column[0] not in found and len(set(found.values())) > 1:
            rivals = " and ".join(map(repr, found))
            raise McsdrError(f"{self.where}: the columns {rivals} differ; head the right one {column[0]!r}")
        return next(iter(found.values()), "")

    def has(self, column: Column) -> bool:
        return any(letters(name) in self.cells for name in column)

    def beside(self, columns: Iterable[Column]) -> list[str]:
        """The headings of its other cells that aren't empty."""
        known = {"", *(letters(name) for column in columns for name in column)}
        return [heading for heading, cell in self.cells.items() if cell and heading not in known]


def read(path: Path, *required: Column) -> list[Row]:
    """The rows below the header, which is the first line that names the required columns."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise McsdrError(f"{path} has more than {MAX_BYTES:,} bytes")
        workbook = path.suffix.lower() in WORKBOOKS
        found = (_rows(lines, required) for lines in (_sheets if workbook else _splittings)(path))
        tables = list(itertools.islice((rows for rows in found if rows is not None), None if workbook else 1))
    except OSError as error:
        raise McsdrError(f"{path} can't be read: {error}") from None
    if not tables:
        wanted = " and ".join(repr(column[0]) for column in required)
        raise McsdrError(f"{path} has no header with the column{'s' * (len(required) > 1)} {wanted}")
    return [row for rows in tables for row in rows]


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=") else cell


def _splittings(path: Path) -> Iterator[_Lines]:
    """The text under each delimiter."""
    text = UnicodeDammit(path.read_bytes() or b"\n", user_encodings=_EXCELS_ENCODINGS).unicode_markup or ""
    for delimiter in ",;\t":
        yield _lines(path, text, delimiter)


def _lines(path: Path, text: str, delimiter: str) -> _Lines:
    source = io.StringIO(text, newline="").readlines()
    reader, first = csv.reader(source, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            # A cell may span lines, but one whose quote never closes would swallow the rows after it.
            if reader.line_num > first and "".join(source[first - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error("a quote is never closed")
            yield f"{path}, line {first}", cells
            first = reader.line_num + 1
    except csv.Error as error:
        raise McsdrError(f"{path}, line {first}: {error}") from None


def _sheets(path: Path) -> Iterator[_Lines]:
    """The visible ones. A merged cell's value, such as the patient of two eyes, holds for all its rows."""
    import openpyxl  # A third of a second, which text needn't pay.

    if path.suffix.lower() != ".xlsx":
        raise McsdrError(f"{path} can't be read in this format; save it as .xlsx or CSV")
    try:
        with zipfile.ZipFile(path) as archive:
            archives.check_size(archive, MAX_BYTES)
        book = openpyxl.load_workbook(path, data_only=True)
    except McsdrError:
        raise
    except Exception as error:  # A damaged workbook fails in its zip, in its XML or in openpyxl.
        raise McsdrError(f"{path} can't be read as a workbook: {error}") from None
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        if sheet.max_row * sheet.max_column > MAX_CELLS:
            raise McsdrError(
                f"{path}, sheet {sheet.title} spans {sheet.dimensions}, over {MAX_CELLS:,} cells"
            )
        rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        for merged in sheet.merged_cells.ranges:
            for row in rows[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
        yield [(f"{path}, sheet {sheet.title}, row {number}", row) for number, row in enumerate(rows, 1)]


def _rows(lines: _Lines, required: Sequence[Column]) -> list[Row] | None:
    remaining = iter(lines)
    headers = ([letters(cell) for cell in cells] for _, cells in remaining)
    try:
        header = next(h for h in headers if all(set(map(letters, column)) & set(h) for column in required))
    except (StopIteration, McsdrError):  # Under the wrong delimiter, sound quotes can look unclosed.
        return None
    rows = []
    for where, cells in remaining:
        values = [unicodedata.normalize("NFC", cell.strip()) for cell in cells] + [""] * len(header)
        if any(values[len(header) :]):
            raise McsdrError(f"{where}: more cells than columns")
        if any(values) and list(map(letters, cells)) != header:  # Joined tables repeat their header.
            rows.append(Row(where, _by_heading(header, values, where)))
    return rows


def _by_heading(header: Sequence[str], values: Sequence[str], where: str) -> dict[str, str]:
    cells: dict[str, str] = {}
    for heading, value in zip(header, values, strict=False):
        if cells.setdefault(heading, value) != value and heading:
            raise McsdrError(f"{where}: two columns are named {heading!r}, and they differ")
    return cells
