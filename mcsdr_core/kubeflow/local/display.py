"""Shows the running step with its time remaining, and a line for each finished one."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from mcsdr_core import progress
from mcsdr_core.errors import lines


class Display:
    def __init__(self, console: Console) -> None:
        self._console = console

    def say(self, title: str, outcome: str) -> None:
        self._console.print(lines(f"{title:<44} {outcome}"), markup=False, highlight=False, soft_wrap=True)

    def note(self, line: str) -> None:
        self._console.print(lines(f"  {line}"), markup=False, highlight=False, soft_wrap=True)

    @contextmanager
    def step(self, title: str) -> Iterator[progress.Listener]:
        if self._console.is_interactive:
            columns = (
                TextColumn("{task.description:<44}", markup=False),
                BarColumn(20),
                TextColumn("{task.fields[state]}"),
            )
            with Progress(*columns, console=self._console, transient=True, redirect_stdout=False) as bar:
                task = bar.add_task(title, total=None, state="")
                yield lambda update: bar.update(
                    task, completed=update.done, total=update.total, state=str(update)
                )
        else:
            yield progress.log(lambda line: self.say(title, line))
