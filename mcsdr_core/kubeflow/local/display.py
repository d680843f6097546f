"""Shows the running step with its time remaining and its curves, and a line for each finished one."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.progress import BarColumn, Progress, TextColumn
from rich.text import Text

from mcsdr_core import progress
from mcsdr_core.errors import lines


class Display:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._announced: set[str] = set()

    def say(self, title: str, outcome: str) -> None:
        self._console.print(lines(f"{title:<44} {outcome}"), markup=False, highlight=False, soft_wrap=True)

    def note(self, line: str) -> None:
        self._console.print(lines(f"  {line}"), markup=False, highlight=False, soft_wrap=True)

    @contextmanager
    def step(self, title: str) -> Iterator[progress.Listener]:
        if not self._console.is_interactive:
            yield self._sorting(progress.log(lambda line: self.say(title, line)))
            return
        bar = Progress(
            TextColumn("{task.description:<44}", markup=False),
            BarColumn(20),
            TextColumn("{task.fields[state]}"),
            console=self._console,
        )
        task = bar.add_task(title, total=None, state="")
        live = Live(bar, console=self._console, transient=True, redirect_stdout=False)

        def show(update: progress.Update) -> None:
            bar.update(task, completed=update.done, total=update.total, state=update.position)
            live.update(Group(bar, Text(f"  {update.note}")) if update.note else bar)

        with live:
            yield self._sorting(show)

    def _sorting(self, listener: progress.Listener) -> progress.Listener:
        """An announcement stays on the screen, and is made once however many steps repeat it."""

        def hear(update: progress.Update) -> None:
            note = update.note.encode(self._console.encoding, "ignore").decode(self._console.encoding)
            if not update.announcement:
                listener(update._replace(note=note))
            elif note not in self._announced:
                self._announced.add(note)
                self.note(note)

        return hear
