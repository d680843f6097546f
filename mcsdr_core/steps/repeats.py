"""Notices a run that would only repeat a completed one."""

from mcsdr_core import outputs
from mcsdr_core.data.check import Summary
from mcsdr_core.errors import McsdrError
from mcsdr_core.recipe.schema import Recipe
from mcsdr_core.records import Record, file_sha256, sha256
from mcsdr_core.registry import bundle as bundles
from mcsdr_core.registry.store import Completed, Registry
from mcsdr_core.steps.artifacts import RESULTS
from mcsdr_core.steps.dividing import Division
from mcsdr_core.steps.jobs import code_digest
from mcsdr_core.storage import Location, locate


class Unchanged(Record):
    version: int
    results: str

    def __str__(self) -> str:
        return (
            f"The data, the recipe and the code are those of version {self.version}, so nothing was trained."
        )


def key(data_digest: str, parts: Division, summary: Summary, recipe: Recipe) -> str:
    """Hub weights count by their name, and a user's own by their content."""
    samples = sorted(sample.model_dump_json() for sample in parts["truth"])
    weights = [_content(locate(source)) for source in recipe.pretrained_sources]
    facts = (data_digest, samples, summary.synthetic, summary.field_of_view, weights, code_digest())
    return sha256(f"{facts}{recipe.model_dump_json()}".encode())


def reuse(registry: Registry, run_key: str, out: str) -> Unchanged | None:
    """An `out` is owed its results: they are copied there, or, if they are gone, the run goes ahead."""
    if not (done := registry.completed(run_key)) or _champion_fell_since(registry, done):
        return None
    if out.strip():
        earlier, target = locate(done.results), locate(out).absolute()
        if not _still_holds(earlier, registry.state().versions[done.version].model):
            return None
        if earlier != target:
            with outputs.publishing(target, RESULTS) as staging:
                earlier.get_all(staging, outputs.written(earlier, RESULTS))
    return Unchanged(version=done.version, results=done.results)


def _champion_fell_since(registry: Registry, done: Completed) -> bool:
    """An exclusion lowers the bar, so a model that once fell short deserves another hearing."""
    state = registry.state()
    newly = len(state.exclusions) > done.exclusions
    return newly and state.champion is not None and registry.is_withdrawn(registry.lineage(state.champion))


def _still_holds(results: Location, seal: str | None) -> bool:
    try:
        with (results / "model").local() as folder:
            return bundles.read(folder).sha256 == seal and outputs.is_whole(results, RESULTS)
    except McsdrError:
        return False


def _content(weights: Location) -> list[str]:
    if not (names := [name for name in weights.files() if "/" not in name]):
        return []
    with weights.local(names.__contains__) as folder:
        return [file_sha256(folder / name) for name in names]
