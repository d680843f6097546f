"""A training on this machine, for `mcsdr run` and for Python."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from mcsdr_core.config import folds as folding
from mcsdr_core.kubeflow.local import runner
from mcsdr_core.kubeflow.local.display import Display
from mcsdr_core.storage import Folder, locate
from mcsdr_core.storage.locks import exclusively
from mcsdr_core.workflow.folders import WORK, claim, registry_folder
from mcsdr_core.workflow.parents import Parent, recipe_for


def train(
    dataset: str,
    out: str,
    display: Display,
    *,
    recipe: str = "",
    overrides: Sequence[str] = (),
    rounds: int | None = None,
    parent: str = "",
    folds: int | str | None = None,
    registry: str = "",
    gpus: int = 1,
) -> bool:
    """False if it ended in its first step, as there was nothing new."""
    # The first step checks these too, but only after KFP has started.
    recipe_for(Parent(parent) if parent else None, recipe, overrides, rounds)
    with exclusively(results := locate(out)):
        claim(results)
    arguments = {
        "dataset": str(locate(dataset).absolute()),
        "out": str(results.absolute()),
        "registry": str(registry_folder(registry, out)),
        "image": "",  # The lineage must not claim a container.
        "recipe": recipe,
        "overrides": shlex.join(overrides),
        "rounds": "" if rounds is None else str(rounds),
        "parent": str(parent),
        "folds": str(folding.parse(folds) or ""),
        "gpus": str(gpus),
    }
    # kfp.local keeps its artifacts on disk, also when the results go to a bucket.
    folder = results.path if isinstance(results, Folder) else Path("runs", quote(str(results), safe=""))
    return runner.run("train", arguments, folder.resolve() / WORK, display) > 1
