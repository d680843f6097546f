"""`mcsdr run` in Python."""

from dataclasses import dataclass
from typing import Unpack

import pandas as pd
from rich.console import Console

from mcsdr_core.api import tables
from mcsdr_core.api.arguments import as_options
from mcsdr_core.api.checking import CheckOptions
from mcsdr_core.bundle.model import describe
from mcsdr_core.bundle.scores import HEADLINES
from mcsdr_core.inference.predictor import of_synthetic
from mcsdr_core.kubeflow.local import training
from mcsdr_core.kubeflow.local.display import Display
from mcsdr_core.notices import warn
from mcsdr_core.registry import references
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow.artifacts import SPLIT
from mcsdr_core.workflow.folders import registry_folder


class TrainOptions(CheckOptions, total=False):
    rounds: int | None
    gpus: int


@dataclass(frozen=True, repr=False, eq=False)
class TrainResult(tables.Tables):
    scores: pd.DataFrame
    """By split and metric, of what predicts by default."""
    split: pd.DataFrame
    version: int | None
    is_champion: bool
    model: str
    """This and the rest are absolute paths, or URIs."""
    registry: str
    predictions: str
    out_of_fold: str | None
    report: str

    @property
    def _shown(self) -> pd.DataFrame:
        return self.scores.loc[self.scores.index.isin(HEADLINES, level="metric")]


def train(dataset: Place, out: Place, **options: Unpack[TrainOptions]) -> TrainResult:
    """Runs the training pipeline on this machine. Steps that have finished in `out` are reused."""
    given, results = as_options(options), locate(out).absolute()
    is_new = training.train(str(dataset), str(out), Display(Console(stderr=True)), **given)
    bundle, home = describe(results / "model"), registry_folder(given.get("registry", ""), str(out))
    state = Registry(home).state()
    event = state.holding(bundle.sha256)
    warn(references.resolve(results / "model", home).notices() + of_synthetic(bundle))
    notes = ["Nothing was new, so nothing was trained."] * (not is_new)
    if event:
        notes.append(f"Version {event.version} was {'' if event.crowns else 'not '}promoted. {event.why}")
    by_split = {split: tables.of_scores(own, bundle.task) for split, own in bundle.default_scores.items()}
    return TrainResult(
        notes=[*notes, f"The {bundle.choose()} predicts by default.", f"Report: {results / 'report.html'}"],
        scores=pd.concat(by_split or {"": tables.estimates({})}, names=["split"]),
        split=tables.read(results / SPLIT, ("file",)),
        version=event.version if event else None,
        is_champion=event is not None and event.version == state.champion,
        model=str(results / "model"),
        registry=str(home),
        predictions=str(results / "predictions"),
        out_of_fold=str(folds) if (folds := results / "out-of-fold").files() else None,
        report=str(results / "report.html"),
    )
