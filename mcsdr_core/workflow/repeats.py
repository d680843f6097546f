"""Notices a run that would only repeat a completed one."""

from collections.abc import Mapping
from typing import NamedTuple

from mcsdr_core.bundle import model as bundles
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data.check import Summary
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.registry.events import Event
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Location, locate, outputs
from mcsdr_core.workflow.artifacts import RESULTS, Folding
from mcsdr_core.workflow.code import code_digest
from mcsdr_core.workflow.out_of_fold import scores_in
from mcsdr_core.workflow.subsets import Subsets


class Unchanged(Record):
    version: int
    results: str

    def __str__(self) -> str:
        return (
            f"The data, the recipe and the code are those of version {self.version}, so nothing was trained."
        )


def key(data_digest: str, subsets: Subsets, summary: Summary, recipe: Recipe) -> str:
    """Hub weights count by their name, and a user's own by their content."""
    samples = sorted(sample.model_dump_json() for sample in subsets["truth"])
    weights = [_content(locate(source)) for source in recipe.pretrained_sources]
    facts = (data_digest, samples, summary.synthetic, summary.field_of_view, weights, code_digest())
    return sha256(f"{facts}{recipe.model_dump_json()}".encode())


def key_of_folds(run_key: str, folds: Mapping[str, Subsets]) -> str:
    truths = {
        name: sorted(sample.model_dump_json() for sample in own["truth"]) for name, own in folds.items()
    }
    return sha256(f"{run_key}{truths}".encode())


class Completed(NamedTuple):
    version: int
    event: Event
    results: str


def find(registry: Registry, run_key: str) -> Completed | None:
    """An exclusion lowers the bar, so a model that once fell short then deserves another hearing."""
    state = registry.state()
    for version, event in reversed(state.versions.items()):
        if event.run and event.run.key == run_key:
            fell = registry.withdrawn_champion(state) not in (None, event.run.withdrawn_champion)
            return None if fell else Completed(version, event, event.run.results)
    return None


def hand_over(done: Completed, out: str, folding: Folding | None) -> bool:
    """An `out` is owed its results, so they are copied there. False if they are gone, or lack the folds."""

    def has_them(place: Location) -> bool:
        if not (
            outputs.is_whole(place, RESULTS) and bundles.describe(place / "model").sha256 == done.event.model
        ):
            return False
        return not folding or bool((scores := scores_in(place)) and scores.key == folding.key)

    if not out.strip():
        return not folding or has_them(locate(done.results))
    if has_them(locate(out)):
        return True
    if not has_them(earlier := locate(done.results)):
        return False
    with outputs.publishing(locate(out), RESULTS) as staging:
        earlier.get_all(staging, outputs.written(earlier, RESULTS))
    return True


def _content(weights: Location) -> list[str]:
    if not (names := [name for name in weights.files() if "/" not in name]):
        return []
    with weights.local(names.__contains__) as folder:
        return [file_sha256(folder / name) for name in names]
