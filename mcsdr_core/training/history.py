"""What a training leaves beside its weights."""

from pathlib import Path

from mcsdr_core.records import Record

WEIGHTS, HISTORY = "weights.safetensors", "history.json"


class History(Record):
    title: str
    runtime: str
    seconds: float
    losses: tuple[tuple[int, float], ...]
    """Pairs of a step and the mean loss since the previous pair."""
    workspace: str | None = None
    """The key under which its checkpoint and a copy of its result wait until the run publishes."""


class Trainings(Record):
    """The trainings that made a set of weights, oldest first."""

    trainings: tuple[History, ...]


def trainings_of(folder: Path) -> tuple[History, ...]:
    return Trainings.load(folder / HISTORY).trainings
