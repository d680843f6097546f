"""The cells of Excel's workbooks, as text."""

import io
import re
import zipfile
from functools import reduce
from pathlib import Path

import python_calamine as calamine

from mcsdr_core.data import archives
from mcsdr_core.errors import McsdrError

SUFFIXES = (".xlsx", ".xls", ".ods")  # The last to be refused by name, and not passed over.
MAX_CELLS = 5_000_000
UNCOMPUTED = "#UNCOMPUTED!"
"""Stands for a formula that a script wrote, and that no spreadsheet program has worked out since."""

Sheet = dict[int, list[str]]
"""The rows that hold anything, by their numbers."""

_SHOWN = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)>(?!</)')
# Each starts with a letter, and looks back for the bracket, because XML has too many of those to try all.
_FORMULA = re.compile(rb"f[ >/](?<=[<:]f.)")
_CELL_WITH_FORMULA = (
    rb'(c(?<=[<:]c)\b(?P<text>[^>]{0,99}t="str")?+[^>]{0,199}+>)\s*+'
    rb"<[\w:]*f\b[^>]*+>(?:[^<]*+</[\w:]*f>)?+\s*+"
)


def sheets(path: Path, max_bytes: int) -> dict[str, Sheet]:
    """The visible ones, by name."""
    if path.suffix.lower() == ".ods":  # Calamine doesn't see its merged cells.
        raise McsdrError(f"{path} can't be read in this format; save it as .xlsx or CSV")
    try:
        is_xml = path.read_bytes().startswith(b"PK")
        book = calamine.load_workbook(io.BytesIO(_vetted(path, max_bytes) if is_xml else path.read_bytes()))
        # Scripts that write .xls store empty text as each formula's value, and give the file no date.
        empty = "" if is_xml or book.workbook_properties.created else UNCOMPUTED
        return {
            sheet.name: _rows(path, book.get_sheet_by_name(sheet.name, load_merged_cells=True), empty)
            for sheet in book.sheets_metadata
            if (sheet.typ, sheet.visible) == _SHOWN
        }
    except McsdrError:
        raise
    except calamine.PasswordError:
        raise McsdrError(f"{path} is locked with a password; save it without one") from None
    except BaseException as error:  # A damaged workbook fails in its zip, in calamine, or as Rust's panic.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise McsdrError(f"{path} can't be read as a workbook ({error}); save it as .xlsx or CSV") from None


def _vetted(path: Path, max_bytes: int) -> bytes:
    """The workbook with its uncomputed formulas marked, which calamine would read as empty cells."""
    with zipfile.ZipFile(path) as archive:
        archives.check_size(archive, max_bytes)
        parts = {name: archive.read(name) for name in archive.namelist()}
    for xml in parts.values():  # Calamine takes memory for all that a sheet spans, so it can't be asked.
        last_rows = {cell[1]: cell[2] for cell in _FILLED_CELL.finditer(xml)}
        width = max(
            (reduce(lambda n, letter: n * 26 + letter - 64, name, 0) for name in last_rows), default=0
        )
        _check_span(path, max(map(int, last_rows.values()), default=0), width)
    # Empty text is a value. So is 0, unless the workbook asks to be recalculated, as XlsxWriter's do.
    zero = b"0?" if re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b"")) else b""
    no_value = rb"(?(text)|(?:<[\w:]*v\s*/>|<[\w:]*v>%b</[\w:]*v>)?\s*)(?=</[\w:]*c>)" % zero
    uncomputed = re.compile(_CELL_WITH_FORMULA + no_value)
    if not any(_FORMULA.search(xml) and uncomputed.search(xml) for xml in parts.values()):
        return path.read_bytes()
    with zipfile.ZipFile(copy := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(name, uncomputed.sub(rb"\1<is><t>%b</t></is>" % UNCOMPUTED.encode(), xml))
    return copy.getvalue()


def _check_span(path: Path, height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise McsdrError(
            f"{path} has a sheet of {height:,} rows and {width:,} columns, over {MAX_CELLS:,} cells; "
            "delete what lies far from the table"
        )


def _rows(path: Path, sheet: calamine.CalamineSheet, empty: str) -> Sheet:
    """A merged cell's value, such as the patient of two eyes, holds for all its rows."""
    if not (sheet.start and sheet.end):
        return {}
    _check_span(path, sheet.height, sheet.width)
    rows = {
        number: [_text(cell, empty) for cell in cells]
        for number, cells in enumerate(sheet.iter_rows(preserve_errors=True, empty_as_none=True), 1)
        if any(cells) or 0 in cells
    }
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        column = left - sheet.start[1]
        if top + 1 in rows and 0 <= column < sheet.width:
            for number in rows.keys() & range(top + 2, min(bottom, sheet.end[0]) + 2):
                rows[number][column] = rows[top + 1][column]
    return rows


def _text(cell: object, empty: str) -> str:
    if isinstance(cell, calamine.CellError):
        return cell.value
    if isinstance(cell, float):
        return str(cell).removesuffix(".0")
    return "" if cell is None else str(cell) or empty
