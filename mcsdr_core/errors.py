"""The error that users see as a plain message."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class McsdrError(Exception):
    """Something the user can put right. The message names the cause."""


def refuse(heading: str, problems: Sequence[str]) -> None:
    """Raises all the problems at once, if there are any."""
    if problems:
        raise McsdrError("\n".join([f"{heading}:", *(f"  - {problem}" for problem in problems)]))


@contextmanager
def speaking_of(original: object, instead_of: object) -> Iterator[None]:
    """Users know their bucket or their zip, and not our temporary copy of it."""
    try:
        yield
    except McsdrError as error:
        raise McsdrError(str(error).replace(str(instead_of), str(original))) from error
