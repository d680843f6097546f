"""How a long step says how far it is: as log lines, unless something else listens."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple, TypeVar

T = TypeVar("T")

LOG_INTERVAL_SECONDS = 30


class Update(NamedTuple):
    activity: str
    done: int
    total: int
    seconds_left: float | None
    note: str = ""
    """How it is going, such as a training's curves."""
    announcement: bool = False
    """Whether the note stands alone, and must not be missed."""

    @property
    def position(self) -> str:
        text = f"{self.activity} {self.done}/{self.total}"
        return f"{text}, {clock(self.seconds_left)} left" if self.seconds_left else text

    def __str__(self) -> str:
        return self.note if self.announcement else f"{self.position}  {self.note}".rstrip()


Listener = Callable[[Update], None]


def clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


def throttled(listener: Listener, seconds: float) -> Listener:
    """Passes on every announcement, and other updates now and then; of a short activity, none."""
    last = time.monotonic()

    def hear(update: Update) -> None:
        nonlocal last
        if update.announcement:
            listener(update)
        elif time.monotonic() - last >= seconds:
            last = time.monotonic()
            listener(update)

    return hear


def log(write: Callable[[str], None] = lambda line: print(line, file=sys.stderr, flush=True)) -> Listener:
    """For a pod's log, or a terminal that can't redraw."""
    return throttled(lambda update: write(str(update)), LOG_INTERVAL_SECONDS)


_listener, _note = log(), ""


def listen(listener: Listener) -> None:
    global _listener
    _listener = listener


def report(update: Update) -> None:
    _listener(update)


def annotate(note: str) -> None:
    """For the updates from now on."""
    global _note
    _note = note


def announce(news: str) -> None:
    report(Update("", 0, 0, None, news, announcement=True))


def track(items: Sequence[T], activity: str, skip: int = 0) -> Iterator[T]:
    """The items, apart from the first `skip`, which count as done already."""
    started = time.monotonic()
    report(Update(activity, skip, len(items), None))
    for done, item in enumerate(items[skip:], start=skip + 1):
        yield item
        pace = (time.monotonic() - started) / (done - skip)
        report(Update(activity, done, len(items), pace * (len(items) - done), _note))
