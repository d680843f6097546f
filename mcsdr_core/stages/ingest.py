"""Checks the recipe and the data set, splits and plans, and freezes the subset that each stage may see."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from pathlib import Path

from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.distribution import TrainingDistribution
from mcsdr_core.config.environment import Environment, Hardware, Setup
from mcsdr_core.config.folds import Folds
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.csv_files import write_csv
from mcsdr_core.data import catalogue, layout, manifests
from mcsdr_core.data.check import Checked, Summary
from mcsdr_core.data.folds import deal, describe_folds, held_out
from mcsdr_core.data.images import read_scan
from mcsdr_core.data.memory import Memory, Seen
from mcsdr_core.data.tables import as_text
from mcsdr_core.records import sha256
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow import repeats, subsets
from mcsdr_core.workflow.artifacts import (
    ANCESTRY,
    IMAGES,
    INGESTED,
    SPLIT,
    Ancestry,
    Champion,
    Folding,
    Images,
    Ingested,
    fold_file,
)
from mcsdr_core.workflow.code import code_digest
from mcsdr_core.workflow.examination import examiner
from mcsdr_core.workflow.folders import claim, registry_folder, work_folder
from mcsdr_core.workflow.parents import Parent
from mcsdr_core.workflow.ports import Output
from mcsdr_core.workflow.repeats import Unchanged

_DISTRIBUTION_IMAGES = 200


def ingest(
    dataset: Place,
    recipe: Recipe,
    out: str,
    hardware: Hardware,
    ingested: Output,
    registry_at: str = "",
    parent: Parent | None = None,
    folds: Folds | None = None,
) -> Ingested | Unchanged:
    hardware.check_batches(recipe)
    work = work_folder(out)
    if out.strip():
        claim(locate(out))
    with layout.opened(dataset) as folder:
        found = catalogue.read(folder, recipe.declared)
        registry = Registry.start(registry_folder(registry_at, out))
        checked, by_fold = _split(examiner(found, dataset, recipe, registry, parent), recipe, registry, folds)
        registry.enlist(locate(dataset))
        # Each fold has a plan of its own, or its held-out masks would have a say in how it trains.
        of_fold = {name: own.plan(recipe).recipe.replace(student=None) for name, own in by_fold.items()}
        recipe, plan = checked.plan(recipe)
        divided, folded = subsets.divide(checked, recipe.distillation_images), subsets.of_folds(by_fold)
        images = Images(images=tuple(subsets.uses(checked, divided, recipe, registry.pseudonyms)))
        data_digest = sha256(images.model_dump_json().encode())
        run_key = repeats.key(data_digest, divided, checked.summary, recipe)
        folding = Folding(key=repeats.key_of_folds(run_key, folded), folds=tuple(folded)) if folded else None
        earlier = repeats.find(registry, run_key)
        if earlier and repeats.hand_over(earlier, out, folding):
            return Unchanged(version=earlier.version, results=earlier.results)
        champion = _champion(registry, checked.summary)
        if champion and not champion.obstacle:
            learnt = registry.lineage(champion.version)
            divided["contest"] = subsets.contest(
                divided["truth"], images.images, checked.assignment.units, learnt
            )
        sources = {digest: path for case in checked.cases for path, digest in case.hashes.items()}
        # Another scale of grades must not retrain the segmenters.
        tasks = dict.fromkeys(divided, found.task) | dict.fromkeys(
            ("masked", "validation_masks", "pretraining"), found.task.replace(grades=None)
        )
        with parent.weights(recipe) if parent else nullcontext(dict[str, Path]()) as inherited:
            frozen = manifests.freeze(divided, tasks, {**sources, **inherited}, work / "data")
        training = sorted({sample.files for name in ("masked", "graded") for sample in divided[name]})
        distribution = TrainingDistribution.of(
            read_scan([sources[file] for file in files], found.task)[0]
            for files in training[:_DISTRIBUTION_IMAGES]
        )
    result = Ingested(
        recipe=recipe,
        plan=(*plan, *describe_folds(by_fold)),
        summary=checked.summary,
        manifests=frozen,
        dataset=data_digest,
        distribution=distribution,
        setup=Setup(
            image_size=recipe.working_size, seed=recipe.seed, precision=recipe.precision, code=code_digest()
        ),
        environment=Environment(work=str(work), hardware=hardware),
        registry=str(registry.root),
        champion=champion,
        run_key=run_key,
        repeats=earlier.version if earlier else None,
        cross_validation=folding,
    )
    result.save(ingested / INGESTED)
    for number, (name, own) in enumerate(folded.items(), 1):
        result.replace(
            recipe=of_fold[name],
            setup=result.setup.replace(image_size=of_fold[name].working_size),
            plan=(),
            manifests=manifests.freeze(own, tasks, {}, work / "data"),
            environment=result.environment.replace(fold=number),
            champion=None,
        ).save(ingested / fold_file(number))
    images.save(ingested / IMAGES)
    (parent.ancestry(recipe) if parent else Ancestry()).save(ingested / ANCESTRY)
    _write_split(ingested / SPLIT, checked, by_fold)
    return result


def _split(
    examine: Callable[[Memory], Checked], recipe: Recipe, registry: Registry, folds: Folds | None
) -> tuple[Checked, dict[str, Checked]]:
    """The registry keeps the split only of a set that can be trained on."""
    tries: list[tuple[Checked, dict[str, Checked]]] = []

    def learn(memory: Memory) -> Mapping[str, Seen]:
        checked = examine(memory)
        checked.plan(recipe)
        tries.append((checked, deal(checked, folds, recipe) if folds else {}))
        return checked.assignment.news

    registry.remember(learn)
    return tries[-1]


def _champion(registry: Registry, summary: Summary) -> Champion | None:
    if (version := registry.state().champion) is None:
        return None
    model = registry.model(version)
    bundle, field = bundles.describe(model), summary.field_of_view
    obstacles = {
        "it finds other lesions": bundle.task.lesions != summary.task.lesions,
        "it has other grades": bundle.task.grade_names != summary.task.grade_names,
        f"it takes {bundle.task.input}": bundle.task.channels != summary.task.channels,
        "it is for real images, and these are synthetic": summary.synthetic and not bundle.synthetic,
        f"its field of view is {bundle.field_of_view}": not bundle.suits(field),
    }
    obstacle = next((text for text, applies in obstacles.items() if applies), None)
    return Champion(version=version, model=str(model), synthetic=bundle.synthetic, obstacle=obstacle)


def _write_split(path: Path, checked: Checked, by_fold: Mapping[str, Checked]) -> None:
    fold_of = {case.image_hash: name for name, own in by_fold.items() for case in held_out(own)}
    rows = (
        [
            as_text(case.entry.files[0].relative_to(checked.catalogue.root).as_posix()),
            checked.split(case),
            case.labelled,
            f"g{checked.assignment.units[case.image_hash]}",
            case.details.eye,
            case.image_hash,
            *[as_text(fold_of.get(case.image_hash, ""))] * bool(by_fold),
        ]
        for case in checked.cases
    )
    header = ["file", "side", "labelled", "group", "eye", "pixels_sha256", *["fold"] * bool(by_fold)]
    write_csv(path, [header, *rows], for_excel=False)
