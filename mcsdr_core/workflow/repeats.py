"""Notices a run that would only repeat a completed one."""

from mcsdr_core.bundle import model as bundles
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data.check import Summary
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.registry.store import Completed, Registry
from mcsdr_core.storage import Location, locate, outputs
from mcsdr_core.workflow.artifacts import RESULTS
from mcsdr_core.workflow.code import code_digest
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


def find(registry: Registry, run_key: str) -> Completed | None:
    done = registry.completed(run_key)
    return done if done and not _champion_fell_since(registry, done) else None


def hand_over(registry: Registry, done: Completed, out: str) -> bool:
    """An `out` is owed its results, so they are copied there. False if they are gone."""
    if not out.strip():
        return True
    earlier, target = locate(done.results), locate(out).absolute()
    seal = registry.state().versions[done.version].model
    if not (outputs.is_whole(earlier, RESULTS) and bundles.describe(earlier / "model").sha256 == seal):
        return False
    if earlier != target:
        with outputs.publishing(target, RESULTS) as staging:
            earlier.get_all(staging, outputs.written(earlier, RESULTS))
    return True


def _champion_fell_since(registry: Registry, done: Completed) -> bool:
    """An exclusion lowers the bar, so a model that once fell short deserves another hearing."""
    state = registry.state()
    newly = len(state.exclusions) > done.exclusions
    return newly and state.champion is not None and registry.is_withdrawn(registry.lineage(state.champion))


def _content(weights: Location) -> list[str]:
    if not (names := [name for name in weights.files() if "/" not in name]):
        return []
    with weights.local(names.__contains__) as folder:
        return [file_sha256(folder / name) for name in names]
