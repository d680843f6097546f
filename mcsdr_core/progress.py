"""How a long step says how far it is: as log lines, unless something else listens."""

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
    elapsed: float

    def __str__(self) -> str:
        text = f"{self.activity} {self.done}/{self.total}"
        if not 0 < self.done < self.total:
            return text
        return f"{text}, {clock(self.elapsed * (self.total - self.done) / self.done)} left"


Listener = Callable[[Update], None]


def clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


class Log:
    """Prints an update now and then, for a pod's log or a terminal that can't redraw."""

    def __init__(self, write: Callable[[str], None] = lambda line: print(line, flush=True)) -> None:
        self._write = write
        self._last = time.monotonic()

    def __call__(self, update: Update) -> None:
        if update.done == 0:
            self._last = time.monotonic()
        elif time.monotonic() - self._last >= LOG_INTERVAL_SECONDS:
            self._last = time.monotonic()
            self._write(str(update))


_listener: Listener = Log()


def listen(listener: Listener) -> None:
    global _listener
    _listener = listener


def track(items: Sequence[T], activity: str) -> Iterator[T]:
    started = time.monotonic()
    _listener(Update(activity, 0, len(items), 0.0))
    for done, item in enumerate(items, start=1):
        yield item
        _listener(Update(activity, done, len(items), time.monotonic() - started))
