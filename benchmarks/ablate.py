"""Cross-validates the variants of a recipe that ablations.yaml lists, and prints their tables.

    python -m benchmarks.ablate DATASET --work runs/ablations

Each variant is a run with --folds. They share one folder, and so their folds and whatever trainings they have
in common.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import click
from ruamel.yaml import YAML

import mcsdr_core
from mcsdr_core.records import sha256

VARIANTS = Path(__file__).with_name("ablations.yaml")


def recipe_of(listed: dict[str, Any], change: dict[str, Any]) -> str:
    return json.dumps({"base": listed["recipe"], "student": None} | change)


def out_of_fold(dataset: Path, work: Path, recipe: str, folds: int) -> Path:
    """A copy, as the next run replaces the folder."""
    run = mcsdr_core.train(dataset, work / "run", recipe=recipe, folds=folds)
    kept = work / sha256(recipe.encode())[:12]
    shutil.rmtree(kept, ignore_errors=True)
    return shutil.copytree(Path(str(run.out_of_fold)), kept)


@click.command(help=__doc__)
@click.argument("dataset", type=click.Path(exists=True, path_type=Path))
@click.option("--work", type=Path, required=True)
@click.option("--variants", type=Path, default=VARIANTS)
@click.option("--folds", default=3)
def main(dataset: Path, work: Path, variants: Path, folds: int) -> None:
    listed = YAML(typ="safe").load(variants)
    for title, table in listed["tables"].items():
        metric, rows = table["metric"], table["rows"].items()
        folders = {label: out_of_fold(dataset, work, recipe_of(listed, own), folds) for label, own in rows}
        first = next(iter(folders.values()))
        # All before the table, which their warnings would otherwise break up.
        found = {
            label: mcsdr_core.compare(own, first, dataset).scores.loc[metric]
            for label, own in folders.items()
        }
        click.echo(f"\n## {title}\n\n|  | {metric} | The first row's lead |\n|---|---|---|")
        for label, row in found.items():
            click.echo(
                f"| {label} | {row.A:.3f} | {row.difference:+.3f} ({row.low:+.3f} to {row.high:+.3f}) |"
            )


if __name__ == "__main__":
    main()
