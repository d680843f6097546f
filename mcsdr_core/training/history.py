"""What a training leaves beside its weights."""

from pathlib import Path

from mcsdr_core.records import Record

WEIGHTS, HISTORY = "weights.safetensors", "history.json"


class Curve(Record):
    name: str
    points: tuple[tuple[int, float], ...]
    """Pairs of a step and a value."""


class History(Record):
    title: str
    runtime: str
    seconds: float
    losses: tuple[tuple[int, float], ...]
    """Pairs of a step and the mean loss since the previous pair."""
    validation: tuple[Curve, ...] = ()
    """The first chose the weights."""
    validation_images: int = 0
    kept_step: int | None = None
    workspace: str | None = None
    """The key under which its checkpoint and a copy of its result wait until the run publishes."""

    @property
    def steps(self) -> int:
        return self.losses[-1][0]

    @property
    def curves(self) -> tuple[Curve, ...]:
        return Curve(name="loss", points=self.losses), *self.validation


class Trainings(Record):
    """The trainings that made a set of weights, oldest first."""

    trainings: tuple[History, ...]


def trainings_of(folder: Path) -> tuple[History, ...]:
    return Trainings.load(folder / HISTORY).trainings
