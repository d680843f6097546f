"""Which lesions were looked for in an image, from its `annotated` cell."""

import re
from collections.abc import Iterable, Sequence

from mcsdr_core.config.task import letters
from mcsdr_core.data.layout.listing import ListedImage, Listing


def settle(listing: Listing, images: Iterable[ListedImage], *, by_default: bool) -> None:
    """Keeps the masks of the lesions that were looked for. Without a cell, it takes a file for each."""
    lesions, unclear = listing.task.lesions, []
    for image in images:
        files, answers = image.masks or (), set()
        for label in image.rows:
            try:
                if label.annotated is not None:
                    answers.add(looked_for(label.annotated, lesions))
            except ValueError as error:
                listing.problems.append(f"{label.row.where}: {error}")
                answers.add((False,) * len(lesions))
        if len(answers) > 1:
            listing.problems.append(f"{image.rows[-1].row.where}: another row disagrees on 'annotated'")
        elif not (answers or by_default or all(files)) and any(files):
            unclear.append(image.path.name)
        looked = answers.pop() if answers else (by_default or all(files),) * len(lesions)
        image.masks = (
            tuple(file if own else None for file, own in zip(files, looked, strict=False))
            if files and any(looked)
            else None
        )
        image.looked_for = looked if image.masks and not all(looked) else None
    # A table that was refused may well hold the answers.
    refused = listing.problems and listing.tables and not any(entry.rows for entry in listing.entries)
    if unclear and not refused:
        listing.problems.append(
            f"{len(unclear)} images, {unclear[0]} among them, have masks for only some lesions. If the "
            "others are absent, add empty masks, or a column 'annotated' with yes to labels.csv; if "
            "they were not looked for, name there the lesions that were"
        )


def looked_for(cell: bool | str, lesions: Sequence[str]) -> tuple[bool, ...]:
    """The cell is yes, no, or a list of lesion folders, each with or without its leading number."""
    if isinstance(cell, bool):
        return (cell,) * len(lesions)
    named = _named(cell, lesions, (r"[;|\n]", ",", r"[+/&]|\band\b"))
    if not named:
        raise ValueError(f"annotated is {cell!r}, which is not yes, no or a lesion")
    return tuple(lesion in named for lesion in lesions)


def _named(text: str, lesions: Sequence[str], separators: Sequence[str]) -> set[str]:
    """A piece is cut further only if it is no name, since a name may hold a comma."""
    for spelt in (lesions, [re.sub(r"^\d+\W+", "", lesion) for lesion in lesions]):
        if (
            len(
                found := {
                    own for own, name in zip(lesions, spelt, strict=True) if letters(name) == letters(text)
                }
            )
            == 1
        ):
            return found
    if not separators:
        raise ValueError(
            f"annotated has {text.strip()!r}, which is not yes, no or a lesion ({'; '.join(lesions)})"
        )
    pieces = filter(letters, re.split(separators[0], text))
    return {lesion for piece in pieces for lesion in _named(piece, lesions, separators[1:])}
