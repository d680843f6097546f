"""The registry's log, and the state that follows from it."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from mcsdr_core.bundle.model import identity_of
from mcsdr_core.data.memory import Subject
from mcsdr_core.records import Record
from mcsdr_core.registry.decisions import Decision
from mcsdr_core.registry.journal import Entry


class Run(Record):
    """The run that a version completed."""

    key: str
    """The hash of its data, its recipe and its code."""
    results: str
    withdrawn_champion: int | None
    """The champion that it met, if that had learnt from an excluded patient."""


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
    run: Run | None = None
    excluded: Subject = Subject()

    @property
    def identity(self) -> str:
        return identity_of(self.model or "")

    @property
    def crowns(self) -> bool:
        return self.action == "promote" or bool(self.decision and self.decision.promote)

    def __str__(self) -> str:
        patients, images = len(self.excluded.patients + self.excluded.site_patients), self.excluded.images
        what = {
            "register": f"registered version {self.version}" + ", promoted" * self.crowns,
            "promote": f"promoted version {self.version}",
            "rollback": f"rolled back to version {self.version}",
            "exclude": f"excluded {patients} patients and {len(images)} images",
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
        return Subject.union(event.excluded for event in self.exclusions)

    def next_version(self, model: str, who: str, decision: Decision, run: Run | None = None) -> Event:
        return Event(
            action="register",
            who=who,
            why=decision.reason,
            version=len(self.versions) + 1,
            model=model,
            against=self.champion,
            decision=decision,
            run=run,
        )

    def challenges_of(self, champion: int) -> int:
        """How many versions the gate has compared with it."""
        decisions = (event.decision for event in self.versions.values() if event.against == champion)
        return sum(bool(decision and decision.comparisons) for decision in decisions)

    def holding(self, seal: str) -> Event | None:
        return next((event for event in self.versions.values() if event.model == seal), None)


def current_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a UID that has no name.
        return "unknown"
