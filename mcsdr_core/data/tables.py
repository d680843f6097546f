"""The one reader of tables: delimited text, and Excel's workbooks."""

import codecs
import csv
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bs4.dammit import UnicodeDammit

from mcsdr_core.config.task import letters
from mcsdr_core.data import workbooks
from mcsdr_core.errors import McsdrError

SUFFIXES = (".csv", ".tsv", ".txt", *workbooks.SUFFIXES)
MAX_BYTES = 64 * 2**20

Column = tuple[str, ...]
"""The headings that it may go by, the usual one first."""

_EXCELS_ENCODINGS = ["utf-8", "windows-1252"]  # And UTF-16, which has a BOM.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
# Any number of empty rows and cells, and then the rest of a line.
_CONTENT = re.compile(r'[\s,;]*+(?:""[\s,;]*+)*+([^\r\n]*)')

_Lines = Iterable[tuple[str, Sequence[str]]]
_Table = Callable[[Sequence[Column]], "list[Row] | None"]
"""Gives the rows below a header with these columns, if there is one."""


@dataclass(frozen=True)
class Header:
    path: Path
    headings: tuple[str, ...]
    unicode: bool
    """Otherwise the file doesn't say what its encoding is."""

    def beside(self, columns: Iterable[Column]) -> list[str]:
        """Its other headings, as they are written."""
        known = {"", *(letters(name) for column in columns for name in column)}
        return [heading.strip() for heading in self.headings if letters(heading) not in known]


@dataclass(frozen=True)
class Row:
    where: str
    cells: dict[str, str]
    header: Header

    def __getitem__(self, column: Column) -> str:
        """Empty if the table has no such column."""
        found = {name: self.cells[letters(name)] for name in column if letters(name) in self.cells}
        if workbooks.UNCOMPUTED in found.values():
            raise McsdrError(
                f"{self.where}: the formulas under {next(iter(found))!r} have no stored values; "
                "open the workbook in a spreadsheet program, recalculate it and save it"
            )
        if column[0] not in found and len(set(found.values())) > 1:
            rivals = " and ".join(map(repr, found))
            raise McsdrError(f"{self.where}: the columns {rivals} differ; head the right one {column[0]!r}")
        return next(iter(found.values()), "")

    def has(self, column: Column) -> bool:
        return any(letters(name) in self.cells for name in column)

    def beside(self, columns: Iterable[Column]) -> list[str]:
        """The headings of its other cells that aren't empty."""
        return [heading for heading in self.header.beside(columns) if self.cells[letters(heading)]]


def read(path: Path, *required: Column, preferred: Sequence[Column] = ()) -> list[Row]:
    """The rows below the header, which is the first line that names the required columns.

    A header that also names the `preferred` ones wins over any that doesn't.
    """
    try:
        if path.stat().st_size > MAX_BYTES:
            raise McsdrError(f"{path} has more than {MAX_BYTES:,} bytes")
        is_workbook = path.suffix.lower() in workbooks.SUFFIXES or zipfile.is_zipfile(path)
        below = (_workbook if is_workbook else _delimited)(path)
    except OSError as error:
        raise McsdrError(f"{path} can't be read: {error}") from None
    for columns in dict.fromkeys([(*required, *preferred), required]):
        if (rows := below(columns)) is not None:
            return rows
    wanted = " and ".join(repr(column[0]) for column in required)
    raise McsdrError(f"{path} has no header with the column{'s' * (len(required) > 1)} {wanted}")


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=") else cell


def _workbook(path: Path) -> _Table:
    """Every sheet that has the header counts."""
    sheets = [
        [(f"{path}, sheet {name}, row {number}", cells) for number, cells in rows.items()]
        for name, rows in workbooks.sheets(path, MAX_BYTES).items()
    ]

    def below(header: Sequence[Column]) -> list[Row] | None:
        tables = [rows for lines in sheets if (rows := _rows(path, lines, header)) is not None]
        return [row for rows in tables for row in rows] if tables else None

    return below


def _delimited(path: Path) -> _Table:
    """The first delimiter that gives the header counts."""
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8)  # Or UnicodeDammit would hold it twice.
    decoded = UnicodeDammit(content or b"\n", user_encodings=_EXCELS_ENCODINGS)
    source = list(_filled_lines(decoded.unicode_markup or ""))
    unicode = (decoded.original_encoding or "").startswith("utf")

    def below(header: Sequence[Column]) -> list[Row] | None:
        found = (_rows(path, _lines(path, source, delimiter), header, unicode) for delimiter in ",;\t")
        return next((rows for rows in found if rows is not None), None)

    return below


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """With their numbers. Spreadsheets export empty rows by the million, so a run of them is one step."""
    number, counted, ending = 1, 0, "\n" if "\n" in text else "\r"
    for match in _CONTENT.finditer(text):
        if match[1]:
            start = max(text.rfind(end, match.start(), match.start(1)) for end in "\r\n") + 1
            number, counted = number + text.count(ending, counted, start), start
            yield number, text[start : match.end()] + "\n"


def _lines(path: Path, source: Sequence[tuple[int, str]], delimiter: str) -> _Lines:
    reader, first = csv.reader((line for _, line in source), delimiter=delimiter, skipinitialspace=True), 0
    try:
        for cells in reader:
            # A cell may span lines, but one whose quote never closes would swallow the rows after it.
            spanned = source[first : reader.line_num]
            if len(spanned) > 1 and sum(line.count('"') for _, line in spanned) % 2:
                raise csv.Error("a quote is never closed")
            yield f"{path}, line {source[first][0]}", cells
            first = reader.line_num
    except csv.Error as error:
        raise McsdrError(f"{path}, line {source[first][0]}: {error}") from None


def _rows(path: Path, lines: _Lines, required: Sequence[Column], unicode: bool = True) -> list[Row] | None:
    remaining = iter(lines)
    wanted = [set(map(letters, column)) for column in required]
    try:
        headings = next(
            cells
            for _, cells in remaining
            if all(names.intersection(map(letters, cells)) for names in wanted)
        )
    except (StopIteration, McsdrError):  # Under the wrong delimiter, sound quotes can look unclosed.
        return None
    rows, header, whole = [], list(map(letters, headings)), Header(path, tuple(headings), unicode)
    for where, cells in remaining:
        values = [unicodedata.normalize("NFC", cell.strip("\0").strip()) for cell in cells] + [""] * len(
            header
        )
        if any(values[len(header) :]):
            raise McsdrError(f"{where}: more cells than columns")
        if any(values) and list(map(letters, cells)) != header:  # Joined tables repeat their header.
            rows.append(Row(where, _by_heading(header, values, where), whole))
    return rows


def _by_heading(header: Sequence[str], values: Sequence[str], where: str) -> dict[str, str]:
    cells: dict[str, str] = {}
    for heading, value in zip(header, values, strict=False):
        if cells.setdefault(heading, value) != value and heading:
            raise McsdrError(f"{where}: two columns are named {heading!r}, and they differ")
    return cells
