"""Results as DataFrames, and how they show in a notebook or a terminal."""

import html
import io
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

import pandas as pd

from mcsdr_core.bundle.scores import Estimate, Scores
from mcsdr_core.config.task import Task
from mcsdr_core.errors import lines
from mcsdr_core.storage import Location

T = TypeVar("T")


@dataclass(frozen=True, repr=False, eq=False)
class Tables(ABC):
    notes: list[str]
    """What the command says beside its table."""

    @property
    @abstractmethod
    def _shown(self) -> pd.DataFrame: ...

    def __repr__(self) -> str:
        return f"{self._shown.to_string()}\n{lines(*self.notes)}"

    def _repr_html_(self) -> str:
        return self._shown.to_html() + "".join(f"<p>{html.escape(lines(note))}</p>" for note in self.notes)


def by_metric(figures: Mapping[str, T], lesions: Mapping[str, Mapping[str, T]]) -> Iterator[tuple[str, T]]:
    """A lesion's figure is named as its column is in images.csv."""
    yield from figures.items()
    yield from ((f"{key} {lesion}", own) for lesion, keyed in lesions.items() for key, own in keyed.items())


def estimates(rows: Mapping[str, Estimate]) -> pd.DataFrame:
    table = pd.DataFrame([dict(own) for own in rows.values()], list(rows), list(Estimate.model_fields))
    table = table.astype(dict.fromkeys(("value", "low", "high"), float)).fillna({"why": ""})
    return table.rename_axis("metric")


def of_scores(scores: Scores, task: Task) -> pd.DataFrame:
    return estimates(dict(by_metric(scores.of(task), scores.lesions)))


def read(file: Location, texts: tuple[str, ...]) -> pd.DataFrame:
    """One of our own tables. The columns `texts` stay text, less the mark that guards a spreadsheet."""
    content = io.BytesIO(file.read())
    table = pd.read_csv(content, dtype=dict.fromkeys(texts, str), keep_default_na=False, na_values=[""])
    return table.assign(**{own: table[own].fillna("").str.removeprefix("'") for own in texts if own in table})
