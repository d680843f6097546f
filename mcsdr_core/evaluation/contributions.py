"""What one member adds to an ensemble."""

from mcsdr_core.records import Record


class Contribution(Record):
    """Validation Dice by lesion. A lesion that a line-up doesn't predict is left out."""

    alone: dict[str, float | None]
    without: dict[str, float | None]
