"""The error that users see as a plain message."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

# Controls, line separators, the marks that reverse text, and bytes that were not UTF-8.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class McsdrError(Exception):
    """Something the user can put right. Each argument is one line of a message that names the cause."""

    def __str__(self) -> str:
        return lines(*self.args)


def lines(*items: object) -> str:
    """One line for each item, whatever a file's name or a user's text in it holds."""
    return "\n".join(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(item)) for item in items)


def refuse(heading: str, problems: Sequence[str]) -> None:
    """Raises all the problems at once, if there are any."""
    if problems:
        raise McsdrError(f"{heading}:", *(f"  - {problem}" for problem in problems))


@contextmanager
def speaking_of(original: object, instead_of: object) -> Iterator[None]:
    """Users know their bucket or their zip, and not our temporary copy of it."""
    try:
        yield
    except McsdrError as error:
        raise McsdrError(
            *(str(line).replace(str(instead_of), str(original)) for line in error.args)
        ) from error
