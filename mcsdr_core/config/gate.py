"""What a new model must show before it becomes the champion."""

from typing import Annotated

from pydantic import Field

from mcsdr_core.records import Record

Margin = Annotated[float, Field(gt=0, le=1)]


class Floors(Record):
    """For a first champion, on the holdout."""

    mean_dice: Annotated[float, Field(ge=0, le=1)] = 0.3
    qwk: Annotated[float, Field(ge=-1, le=1)] = 0.5


class Margins(Record):
    """The loss in each figure that must be ruled out."""

    mean_dice: Margin = 0.03
    qwk: Margin = 0.08
    pdr_sensitivity: Margin = 0.3
    """Wide, as ten PDR eyes can rule out no less. A loss that is shown counts whatever its size."""
    false_positives: Margin = 0.15


class Gate(Record):
    floors: Floors = Floors()
    margins: Margins = Margins()
    fewest_patients: Annotated[int, Field(ge=3)] = 5
    """Behind each figure. With fewer there is too little evidence."""
