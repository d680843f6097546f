"""Writes the tables that users open."""

import csv
from collections.abc import Sequence
from pathlib import Path


def write_csv(path: Path, rows: Sequence[Sequence[object]], *, for_excel: bool = True) -> None:
    text = "".join(cell for row in rows for cell in row if isinstance(cell, str))
    # With a BOM only where Excel would garble a name: stricter readers choke on one.
    encoding = "utf-8-sig" if for_excel and not text.isascii() else "utf-8"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, newline="") as file:
        # Before Python 3.13, the writer leaves a carriage return unquoted, where it would start a row.
        if "\r" in text:
            csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(rows)
        else:
            csv.writer(file, lineterminator="\n").writerows(rows)
