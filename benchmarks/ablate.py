"""Cross-validates the variants of a recipe that ablations.yaml lists, and prints their tables.

    python -m benchmarks.ablate DATASET --work runs/ablations --seeds 2 --processes 15

Only the labelled training images are used. Finished trials are kept in the work folder and are not
redone, so empty it after changing the code.
"""

import functools
import gc
import json
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import numpy as np
import torch
from filelock import Timeout
from ruamel.yaml import YAML

from benchmarks import folds, studies, tables
from benchmarks.trials import Trial
from mcsdr_core import config, progress
from mcsdr_core.config.binding import bind
from mcsdr_core.config.planning import plan

VARIANTS = Path(__file__).with_name("ablations.yaml")
STUDIES: dict[str, Callable[[Trial, Any], studies.ByEye]] = {
    "masks": studies.masks,
    "plain_masks": studies.plain_masks,
    "grades": studies.grades,
    "plain_grades": studies.plain_grades,
    "shipped_grades": studies.shipped_grades,
}

# Forked workers inherit the images from here, where an argument would be copied for every trial.
_folds: folds.Folds


@dataclass(frozen=True)
class Variant:
    study: str
    settings: config.Recipe | int
    """A recipe, or the steps of a plain baseline."""

    def outcome(self, work: Path, seed: int, fold: int, waits: bool = True) -> studies.ByEye:
        trial = Trial(_folds, fold, seed, work, waits)

        def write(path: Path) -> None:
            path.write_text(json.dumps(STUDIES[self.study](trial, self.settings)))
            gc.collect()  # A recorded network refers to itself, and would hold on to the GPU's memory.
            torch.cuda.empty_cache()

        return json.loads(trial.kept(f"outcome-{self.study}", self.settings, write).read_text())

    def outcomes(self, work: Path, seeds: int) -> np.ndarray:
        """[seed, eye, numbers], over all folds. Pairing needs the eyes of every variant in one order."""
        return np.array(
            [
                [
                    numbers
                    for fold in range(folds.FOLDS)
                    for _, numbers in sorted(self.outcome(work, seed, fold).items())
                ]
                for seed in range(seeds)
            ]
        )


def read_variants(file: Path, data: folds.Folds) -> dict[str, dict[str, Variant]]:
    """The rows of each table, with their recipes planned for the data."""
    listed = YAML(typ="safe").load(file)

    def variant(row: dict[str, Any]) -> Variant:
        ((study, change),) = row.items()
        if isinstance(change, int):
            return Variant(study, change)
        recipe = config.load(json.dumps({"base": listed["recipe"], "student": None} | change))
        return Variant(study, plan(bind(recipe, data.task), data.profile).recipe)

    return {
        title: {label: variant(row) for label, row in rows.items()}
        for title, rows in listed["tables"].items()
    }


@click.command(help=__doc__)
@click.argument("dataset", type=click.Path(exists=True, path_type=Path))
@click.option("--work", type=Path, required=True)
@click.option("--variants", type=Path, default=VARIANTS)
@click.option("--seeds", default=2)
@click.option("--processes", default=1)
def main(dataset: Path, work: Path, variants: Path, seeds: int, processes: int) -> None:
    global _folds
    _folds = folds.read(dataset)
    work.mkdir(parents=True, exist_ok=True)
    sections = read_variants(variants, _folds)
    _run([row for rows in sections.values() for row in rows.values()], work, seeds, processes)
    for title, rows in sections.items():
        table = tables.of_masks if next(iter(rows.values())).study.endswith("masks") else tables.of_grades
        print(f"\n## {title}\n\n{table({label: row.outcomes(work, seeds) for label, row in rows.items()})}")


def _run(variants: list[Variant], work: Path, seeds: int, processes: int) -> None:
    threads = max(1, torch.get_num_threads() // processes)
    start = functools.partial(torch.set_num_threads, threads)
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), start) as pool:
        # The first pass skips the trials that would only wait for another's network.
        trials = [
            pool.submit(variant.outcome, work, seed, fold, waits)
            for waits in (False, True)
            for variant in {repr(variant): variant for variant in variants}.values()
            for seed in range(seeds)
            for fold in range(folds.FOLDS)
        ]
        for trial in progress.track(trials, "trials"):
            with suppress(Timeout):
                trial.result()


if __name__ == "__main__":
    main()
