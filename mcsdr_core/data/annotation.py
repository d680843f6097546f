"""Which lesions were looked for in an image, from its `annotated` cell."""

import re
from collections.abc import Sequence

from mcsdr_core.config.task import letters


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
