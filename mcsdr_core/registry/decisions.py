"""The gate's decision, as the log keeps it."""

from pydantic import Field

from mcsdr_core.records import Record

ERROR_RATE = 0.025
"""Of showing a gain that isn't there, for each of Dice and QWK, and of ruling out a loss that is."""


class Comparison(Record):
    metric: str = Field(alias="figure")
    champion: float | None
    challenger: float | None
    patients: int
    margin: float
    gain: tuple[float, float] | None
    """The paired interval of the challenger's advantage. None with too little evidence."""
    strict_gain: tuple[float, float] | None = None
    """The same at the decision's level, if that is higher and `gain` shows an advantage."""

    @property
    def better(self) -> bool:
        gain = self.strict_gain or self.gain
        return gain is not None and gain[0] > 1e-9

    @property
    def worse(self) -> bool:
        return self.gain is not None and self.gain[1] < -1e-9

    @property
    def not_worse(self) -> bool:
        misses_pdr = self.worse and self.metric == "pdr_sensitivity"
        return self.gain is not None and self.gain[0] > -self.margin and not misses_pdr


class Decision(Record):
    promote: bool
    reason: str
    comparisons: tuple[Comparison, ...] = ()
    level: float = 1 - 2 * ERROR_RATE
    """Of the interval that had to show a gain."""
