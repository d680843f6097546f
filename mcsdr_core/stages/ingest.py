"""Stage 1: check the recipe and the data set, split it, and freeze the part that each step may see."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from mcsdr_core.bundle import model as bundles
from mcsdr_core.config.binding import bind
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data import catalogue, layout
from mcsdr_core.data import manifests as parts
from mcsdr_core.data.catalogue import Catalogue
from mcsdr_core.data.check import Checked, Summary, check
from mcsdr_core.data.images import read_image
from mcsdr_core.data.memory import Memory, Seen
from mcsdr_core.data.tables import as_text
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.doubt import Familiar
from mcsdr_core.inference.folder import GRADES
from mcsdr_core.records import sha256
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Location, Place, locate, outputs
from mcsdr_core.workflow import repeats
from mcsdr_core.workflow import subsets as dividing
from mcsdr_core.workflow.artifacts import IMAGES, INGESTED, RESULTS, SPLIT, Champion, Images, Ingested
from mcsdr_core.workflow.folders import Hardware, registry_folder, work_folder
from mcsdr_core.workflow.repeats import Unchanged

_FAMILIAR_IMAGES = 200


def ingest(
    dataset: Place, recipe: Recipe, out: str, hardware: Hardware, result: Path, registry_at: str = ""
) -> Ingested | Unchanged:
    hardware.check_batches(recipe)
    work = work_folder(out)
    if out.strip():
        claim(locate(out))
    with layout.opened(dataset) as folder:
        found = catalogue.read(folder)
        registry = Registry.start(registry_folder(registry_at, out))
        exclusions = len(registry.state().exclusions)
        checked = _split(found, recipe, registry)
        recipe = bind(recipe, found.lesions)
        division = dividing.divide(checked, recipe.student.images if recipe.student else 0)
        images = Images(images=tuple(dividing.uses(checked, division, recipe, registry.pseudonyms)))
        data_digest = sha256(images.model_dump_json().encode())
        run_key = repeats.key(data_digest, division, checked.summary, recipe)
        earlier = repeats.find(registry, run_key)
        if earlier and repeats.hand_over(registry, earlier, out):
            return Unchanged(version=earlier.version, results=earlier.results)
        champion = _champion(registry, checked.summary)
        if champion and not champion.obstacle:
            learnt = registry.lineage(champion.version)
            division["contest"] = dividing.contest(division["truth"], images.images, learnt)
        sources = {digest: path for case in checked.cases for path, digest in case.hashes.items()}
        frozen = parts.freeze(division, found.lesions, sources, work / "data")
        training = sorted({sample.file for part in ("masked", "graded") for sample in division[part]})
        familiar = Familiar.of(read_image(sources[file]) for file in training[:_FAMILIAR_IMAGES])
    ingested = Ingested(
        recipe=recipe,
        summary=checked.summary,
        parts=frozen,
        dataset=data_digest,
        familiar=familiar,
        work=str(work),
        hardware=hardware,
        registry=str(registry.root),
        champion=champion,
        run_key=run_key,
        repeats=earlier.version if earlier else None,
        exclusions=exclusions,
    )
    ingested.save(result / INGESTED)
    images.save(result / IMAGES)
    _split_table(checked).to_csv(result / SPLIT, index=False)
    return ingested


def claim(out: Location) -> None:
    outputs.claim(out, RESULTS)
    if (out / GRADES).is_file():
        raise McsdrError(f"{out} is a predictions folder, whose report would be lost. Choose another --out.")


def _split(found: Catalogue, recipe: Recipe, registry: Registry) -> Checked:
    """The registry keeps the sides only of a set that can be trained on."""
    tries: list[Checked] = []

    def learn(memory: Memory) -> Mapping[str, Seen]:
        tries.append(check(found, recipe.split, memory))
        tries[-1].refuse_problems()
        bind(recipe, found.lesions)
        return tries[-1].split.news

    registry.remember(learn)
    return tries[-1]


def _champion(registry: Registry, summary: Summary) -> Champion | None:
    if (version := registry.state().champion) is None:
        return None
    model = registry.model(version)
    bundle, field = bundles.describe(model), summary.field_of_view
    obstacles = {
        "it finds other lesions": bundle.ensemble.lesions != summary.lesions,
        "it is for real images, and these are synthetic": summary.synthetic and not bundle.synthetic,
        f"its field of view is {bundle.field_of_view}": bool(
            field and bundle.field_of_view and not field.matches(bundle.field_of_view)
        ),
    }
    obstacle = next((text for text, applies in obstacles.items() if applies), None)
    return Champion(version=version, model=str(model), synthetic=bundle.synthetic, obstacle=obstacle)


def _split_table(checked: Checked) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "file": as_text(case.path.relative_to(checked.catalogue.root).as_posix()),
            "side": checked.side(case),
            "labelled": case.labelled,
            "group": f"g{checked.split.units[case.pixels]}",
            "eye": case.details.eye,
            "pixels_sha256": case.pixels,
        }
        for case in checked.cases
    )
