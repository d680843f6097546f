"""The error that users see as a plain message."""

from collections.abc import Sequence


class McsdrError(Exception):
    """Something the user can put right. The message names the cause."""


def refuse(heading: str, problems: Sequence[str]) -> None:
    """Raises all the problems at once, if there are any."""
    if problems:
        raise McsdrError("\n".join([f"{heading}:", *(f"  - {problem}" for problem in problems)]))
