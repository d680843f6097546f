"""Lines and progress on the terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from mcsdr_core import progress
from mcsdr_core.errors import lines

if TYPE_CHECKING:
    from mcsdr_core.kubeflow.local.display import Display


def say(*items: object, aside: bool = False) -> None:
    """Prints one line for each item; an aside goes to standard error."""
    if items:
        click.echo(lines(*items), err=aside)


def display() -> "Display":
    from rich.console import Console

    from mcsdr_core.kubeflow.local.display import Display

    return Display(Console(file=sys.stderr))


@contextmanager
def showing(title: str) -> Iterator[None]:
    started, shown = time.monotonic(), display()
    with shown.step(title) as listener:
        progress.listen(listener)
        try:
            yield
        finally:
            progress.listen(progress.log())
    shown.say(title, f"done in {progress.clock(time.monotonic() - started)}")
