"""What a table or a DICOM header says about an image, beside its grade."""

import math
import re
from typing import NamedTuple

from mcsdr_core.data.names import plain

# Wider than a device's own variation, and narrower than the gap between two scan patterns.
FIELD_TOLERANCE = 0.1

_MISSING = re.compile(r"|-|\?|#?n/?a|<na>|nan|none|null|unknown", re.I)
_NOBODY = re.compile(r"noid|anon(ymous|ymi[sz]ed)?")


class FieldOfView(NamedTuple):
    """In millimetres, as the device states it: nominal, with no correction for the eye's length."""

    width: float
    height: float

    def matches(self, other: "FieldOfView") -> bool:
        return all(math.isclose(a, b, rel_tol=FIELD_TOLERANCE) for a, b in zip(self, other, strict=True))

    def is_plausible(self) -> bool:
        """No retina is wider. A larger number is in degrees, pixels or micrometres."""
        return all(0 < side <= 40 for side in self)

    def __str__(self) -> str:
        return f"{self.width:.3g} × {self.height:.3g} mm"


class Details(NamedTuple):
    patient: str | None = None
    eye: str | None = None
    site: str | None = None
    device: str | None = None
    field_of_view: FieldOfView | None = None

    def filled_from(self, other: "Details") -> "Details":
        return Details._make(mine or theirs for mine, theirs in zip(self, other, strict=True))

    def contradictions(self, other: "Details") -> list[str]:
        pairs = zip(self._fields, self, other, strict=True)
        return [
            name.replace("_", " ")
            for name, mine, theirs in pairs
            if mine and theirs and _comparable(mine) != _comparable(theirs)
        ]


def spelling_key(name: str) -> str:
    """What the spellings of one site's or one device's name share."""
    return " ".join(plain(name).split())


def _comparable(detail: object) -> object:
    return spelling_key(detail) if isinstance(detail, str) else detail


def stated(text: str) -> str:
    """Empty for the ways in which R, pandas and people write a missing value."""
    return "" if _MISSING.fullmatch(text) else text


def patient_key(text: str) -> str | None:
    """None for the stand-ins of an unknown patient, which would otherwise make all of those one person."""
    key = plain(text.removesuffix(".0") if text.removesuffix(".0").isdecimal() else text)
    return None if _NOBODY.fullmatch(key) else stated(key) or None
