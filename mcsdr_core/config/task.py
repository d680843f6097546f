"""What is learnt: the input's channels, the lesions and the grades. No other module knows their number."""

import re
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from mcsdr_core.records import Record

NORMAL = 0
"""The first grade of any scale."""


def letters(text: str) -> str:
    """A name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", text.casefold())


def _spelling(grade: str) -> str:
    """Other marks count, as in "<PDR" or "R2+"."""
    return re.sub(r"[\s_-]", "", grade.casefold())


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(map(_spelling, names)) - {""}) < len(names):
        raise ValueError("each needs a name of its own")
    return names


_Name = Annotated[str, BeforeValidator(lambda name: str(name) if type(name) is int else name)]


class Scale(Record):
    """Ordered grades, the healthiest first. A grade is its position, counted from 0."""

    names: Annotated[tuple[_Name, ...], Field(min_length=2, max_length=20), AfterValidator(_distinct)]
    refer: _Name
    """The lowest grade that is referred."""
    urgent: _Name

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if not NORMAL < self.refer_from <= self.urgent_from:
            raise ValueError("refer must lie above the first grade, and urgent at or above refer")
        return self

    @property
    def refer_from(self) -> int:
        return self.parse(self.refer)

    @property
    def urgent_from(self) -> int:
        return self.parse(self.urgent)

    def parse(self, text: str, *, by_position: bool = False) -> int:
        """A grade by its name, its name's first word, or its position.

        Where the names are numbers, as ETDRS's levels are, a number is a name unless `by_position`.
        """
        positions = [str(grade) for grade in range(len(self.names))]
        numbered = any(name.isdecimal() for name in self.names) and not by_position
        spellings = [self.names, [name.split()[0] for name in self.names]]
        wanted = _spelling(text)
        with suppress(ValueError):
            wanted, spellings = f"{float(text.replace(',', '.')):g}", [self.names if numbered else positions]
        for names in spellings:
            if len(found := [grade for grade, name in enumerate(names) if _spelling(name) == wanted]) == 1:
                return found[0]
        *others, last = dict.fromkeys([*positions * (not numbered), *self.names])
        raise ValueError(f"the grade {text!r} is not {', '.join(others)} or {last}")

    def or_worse(self, grade: int) -> str:
        return self.names[grade] + " or worse" * (grade < len(self.names) - 1)


THREE_GRADES = Scale(names=("normal", "NPDR", "PDR"), refer="NPDR", urgent="PDR")
ICDR = Scale(
    names=("no DR", "mild NPDR", "moderate NPDR", "severe NPDR", "PDR"), refer="moderate NPDR", urgent="PDR"
)
SCALES = {"drac": THREE_GRADES, "icdr": ICDR}


def spelt_out(grades: Any) -> Any:
    """A recipe's `grades` with its keys, if it is a scale's name or a bare list of names."""
    if isinstance(grades, str) and grades.casefold() in SCALES:
        return SCALES[grades.casefold()].model_dump(mode="json")
    if isinstance(grades, list) and len(grades) > 1:
        return {"names": grades, "refer": grades[1], "urgent": grades[-1]}
    return grades


Channels = Annotated[
    Annotated[Literal["grey", "colour"], Tag("[kind]")]
    | Annotated[
        tuple[str, ...], Field(min_length=1, max_length=16), AfterValidator(_distinct), Tag("[slabs]")
    ],
    Discriminator(lambda value: "[kind]" if isinstance(value, str) else "[slabs]"),
]
"""One grey file, one colour file, or a grey file for each named slab."""


class Task(Record):
    channels: Channels = "grey"
    lesions: tuple[str, ...] = ()
    grades: Scale | None = THREE_GRADES
    bit_depth: Annotated[int, Field(ge=8, le=16)] | None = None
    """At which 16-bit files that declare no depth are read. The data set settles it, if it has deep files."""

    @property
    def slabs(self) -> tuple[str, ...]:
        return () if isinstance(self.channels, str) else self.channels

    @property
    def channel_names(self) -> tuple[str, ...]:
        return self.slabs or (("red", "green", "blue") if self.channels == "colour" else ("grey",))

    @property
    def channel_count(self) -> int:
        return len(self.channel_names)

    @property
    def scale(self) -> Scale:
        """For code that only runs where there are grades."""
        assert self.grades is not None
        return self.grades

    @property
    def grade_names(self) -> tuple[str, ...]:
        return self.grades.names if self.grades else ()

    @property
    def input(self) -> str:
        return (
            f"one file for each slab ({', '.join(self.slabs)})"
            if self.slabs
            else f"one {self.channels} image"
        )

    def __str__(self) -> str:
        aims = [f"finds {'; '.join(self.lesions)}"] if self.lesions else []
        if scale := self.grades:
            aims.append(
                f"grades the eye as {', '.join(scale.names[:-1])} or {scale.names[-1]} "
                f"(refer from {scale.names[scale.refer_from]}, urgent from {scale.names[scale.urgent_from]})"
            )
        return f"The model takes {self.input}, and {', and '.join(aims) or 'has nothing to learn'}."
