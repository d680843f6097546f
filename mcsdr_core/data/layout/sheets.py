"""The tables at the top of a data set. None that might hold grades is passed over in silence."""

from pathlib import Path

from mcsdr_core.data import labels, tables
from mcsdr_core.data.labels import Label
from mcsdr_core.data.layout.listing import Listing
from mcsdr_core.data.names import visible
from mcsdr_core.grouping import grouped

PATIENTS = "patients"


def tables_named(stem: str, folder: Path) -> list[Path]:
    return [p for p in visible(folder) if p.stem.casefold() == stem and p.suffix.lower() in tables.SUFFIXES]


def add_details(listing: Listing) -> None:
    """From patients.csv, in either layout."""
    for table in tables_named(PATIENTS, listing.root):
        rows = labels.read(table, listing.problems)
        if rows and not any(
            any(label.details) or label.split or label.fold or label.annotated is not None for label in rows
        ):
            listing.problems.append(
                f"{table} has no patient, eye, site, device, field of view, split or fold column"
            )
        listing.apply(rows, listing.entries)
    read = {*tables_named(PATIENTS, listing.root), *listing.tables}
    unread = [
        path
        for path in visible(listing.root)
        if path.suffix.lower() in set(tables.SUFFIXES) - {".txt"} and path not in read
    ]
    listing.notes += [
        f"{path.name} is not read: details go into {PATIENTS}.csv, or beside the grades." for path in unread
    ]
    if listing.task.grades and all(entry.grade is None for entry in listing.entries):
        listing.problems += [
            f"{path} has grades, which are read from labels.csv alone; rename it, or --set grader=null"
            for path in [*unread, *tables_named(PATIENTS, listing.root)]
            if labels.read(path, [], labels.GRADE)
        ]


def note_unused_columns(listing: Listing) -> None:
    rows = grouped((label.row.header, label) for entry in listing.entries for label in entry.rows)
    for header, own in rows.items():
        graded = any(label.grade is not None for label in own)
        if unused := header.beside(column for column in labels.COLUMNS if graded or column != labels.GRADE):
            listing.notes.append(f"These columns of {header.path.name} are not used: {', '.join(unused)}.")


def graded_rows(listing: Listing, table: Path) -> list[Label]:
    """A table may lack grades, unless they might be in a column that we don't know."""
    rows = labels.read(table, listing.problems, scale=listing.task.grades)
    unknown = sorted({heading for label in rows for heading in label.row.beside(labels.COLUMNS)})
    if listing.task.grades and unknown and not any(label.row.has(labels.GRADE) for label in rows):
        listing.problems.append(
            f"{table} has no column {labels.GRADE[0]!r}. If {' or '.join(map(repr, unknown))} holds the "
            "grades, rename it; to train without grades, --set grader=null"
        )
    return rows
