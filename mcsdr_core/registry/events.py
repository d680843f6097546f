"""The registry's log, and the state that follows from it."""

import functools
import getpass
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from mcsdr_core.bundle.model import identity_of
from mcsdr_core.data.memory import Subject
from mcsdr_core.evaluation.gate import Decision
from mcsdr_core.registry.journal import Entry


class Event(Entry):
    action: Literal["register", "promote", "rollback", "exclude"]
    who: str
    when: datetime = Field(default_factory=lambda: datetime.now(UTC))
    why: str
    version: int | None = None
    model: str | None = None
    """The seal of a registered bundle."""
    against: int | None = None
    """The champion when it was registered."""
    decision: Decision | None = None
    excluded: Subject = Subject()

    @property
    def identity(self) -> str:
        return identity_of(self.model or "")

    @property
    def crowns(self) -> bool:
        return self.action == "promote" or bool(self.decision and self.decision.promote)

    def __str__(self) -> str:
        subject = self.excluded
        what = {
            "register": f"registered version {self.version}" + ", promoted" * self.crowns,
            "promote": f"promoted version {self.version}",
            "rollback": f"rolled back to version {self.version}",
            "exclude": f"excluded {len(subject.patients)} patients and {len(subject.images)} images",
        }
        return f"{self.when:%Y-%m-%d %H:%M} UTC  {self.who} {what[self.action]}: {self.why}"


@dataclass
class State:
    versions: dict[int, Event] = field(default_factory=dict)
    reigns: list[int] = field(default_factory=list)
    """The champions so far, less those that were rolled back."""
    exclusions: list[Event] = field(default_factory=list)

    @classmethod
    def after(cls, events: Sequence[Event]) -> "State":
        state = cls()
        for event in events:
            if event.version is None:
                state.exclusions.append(event)
            elif event.action == "rollback":
                state.reigns.pop()
            else:
                state.versions.setdefault(event.version, event)
                state.reigns += [event.version] * event.crowns
        return state

    @property
    def champion(self) -> int | None:
        return self.reigns[-1] if self.reigns else None

    @property
    def excluded(self) -> Subject:
        return functools.reduce(operator.or_, (event.excluded for event in self.exclusions), Subject())

    def holding(self, seal: str) -> Event | None:
        return next((event for event in self.versions.values() if event.model == seal), None)


def current_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a UID that has no name.
        return "unknown"
