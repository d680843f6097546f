"""Verifies a model's chain of evidence, and answers an auditor's questions from it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import ImageUse, Lineage, count_uses
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.bundle.scores import titles
from mcsdr_core.errors import refuse
from mcsdr_core.grouping import grouped
from mcsdr_core.registry.references import Reference
from mcsdr_core.registry.store import Registry


def verify(model: Reference) -> tuple[Bundle, Lineage]:
    with model.folder.local() as folder:
        bundle = bundles.read(folder)
    lineage = bundles.lineage_of(model.folder)
    problems = [*_broken_links(bundle, lineage), *_leaks(lineage)]
    if model.registry and model.version is None:
        problems.append(f"it is not registered in {model.registry.root}")
    elif model.registry and model.registry.pseudonyms.key_id != lineage.key_id:
        problems.append(f"its names were hashed with another key than that of {model.registry.root}")
    refuse(f"The lineage of {model.folder} doesn't hold", problems)
    return bundle, lineage


def chain(model: Reference) -> Iterator[str]:
    bundle, lineage = verify(model)
    yield f"Model {bundle.identity}" + ", trained on synthetic images" * bundle.synthetic
    yield str(bundle.task)
    yield from _section("Origin", {**_origin(lineage), "seed": lineage.recipe["seed"]})
    yield from _section("Pretrained weights", _pretrained(lineage))
    yield from _section("Images by use", count_uses(lineage.images))
    yield "Steps"
    for step in lineage.steps:
        yield f"  {step.name}"
        for arrow, hashes in (("<-", step.inputs), ("->", step.outputs)):
            yield f"    {arrow} " + ", ".join(f"{name} {digest[:8]}" for name, digest in hashes.items())
    yield from _section("Files", {name: digest[:16] for name, digest in bundle.files.items()})
    yield from _section("Scores", bundle.scores)
    if student := bundle.student:
        yield from _section("The student's scores", student.scores)
        yield (
            f"It doesn't predict by default: {student.shortfall}."
            if student.shortfall
            else "It predicts by default."
        )
    if model.registry:
        yield f"Registry {model.registry.root}"
        yield from (f"  {event}" for event in model.registry.log.read() if event.version == model.version)
    yield from model.notices()
    registered = "the registry's log" if model.registry else "nothing else, as no registry was given"
    yield f"Verified: {len(bundle.files) + 1} files, {len(lineage.steps)} steps, the split, and {registered}."


def uses(registry: Registry, images: Collection[str]) -> Iterator[str]:
    """For each version, how many of these images it used in each way."""
    state = registry.state()
    for version, event in state.versions.items():
        own = [i for i in registry.lineage(version).all_images if i.image_hash in images]
        found = ", ".join(f"{use} ({count})" for use, count in count_uses(own).items()) or "not used"
        yield f"Version {version}, {event.identity}{', the champion' * (version == state.champion)}: {found}"


def changes(earlier: Reference, later: Reference) -> Iterator[str]:
    (old_bundle, old), (new_bundle, new) = verify(earlier), verify(later)
    yield f"From {old_bundle.identity} to {new_bundle.identity}"
    yield from _section("Images", _image_changes(old, new))
    for title, before, after in (
        ("Recipe", _flat(old.recipe), _flat(new.recipe)),
        ("Origin", _origin(old), _origin(new)),
        ("Packages", old.packages, new.packages),
        ("Pretrained weights", _pretrained(old), _pretrained(new)),
        ("Weights", _weights(old_bundle), _weights(new_bundle)),
        ("Holdout scores, each on its own holdout", _holdout(old_bundle), _holdout(new_bundle)),
    ):
        pairs = {key: (before.get(key, "none"), after.get(key, "none")) for key in before | after}
        yield from _section(title, {key: f"{a} -> {b}" for key, (a, b) in pairs.items() if a != b})


def _broken_links(bundle: Bundle, lineage: Lineage) -> Iterator[str]:
    known = {*lineage.data.values(), *(weights.sha256 for weights in lineage.pretrained.values())}
    for step in lineage.steps:
        yield from (
            f"{step.name}'s {name} has no source" for name, h in step.inputs.items() if h not in known
        )
        known.update(step.outputs.values())
    trained = {digest for step in lineage.steps[:-1] for digest in step.outputs.values()}  # The last copies.
    yield from (f"no step made {name}" for name in _weights(bundle) if bundle.files[name] not in trained)


def _leaks(lineage: Lineage) -> Iterator[str]:
    learnt = [image for image in lineage.all_images if image.shaped_model]
    images, patients = {image.image_hash for image in learnt}, {image.patient or "" for image in learnt}
    if leaks := sum(i.split == "holdout" and i.is_among(images, patients) for i in lineage.images):
        yield f"{leaks} holdout images, or their patients, were learnt from"


def _image_changes(old: Lineage, new: Lineage) -> dict[str, object]:
    before, after = (grouped((use.image_hash, use) for use in lineage.images) for lineage in (old, new))
    counts = Counter(f"added to {after[image][0].split}" for image in sorted(after.keys() - before))
    counts.update(f"removed from {before[image][0].split}" for image in sorted(before.keys() - after))

    def values(files: list[ImageUse], key: str) -> set[Any]:
        return {getattr(use, key) for use in files} - {None}

    # Keyed hashes from two registries differ even where grades and patients don't.
    compared = ("split", "masks", *(("grade", "patient") if old.key_id == new.key_id else ()))
    for image in sorted(before.keys() & after):
        counts.update(f"changed {k}" for k in compared if values(before[image], k) != values(after[image], k))
    unknown = {} if old.key_id == new.key_id else {"changed grade": "unknown across two registries"}
    return {**dict(sorted(counts.items())), **unknown}


def _origin(lineage: Lineage) -> dict[str, object]:
    return {
        "descends from": ", ".join(bundles.identity_of(own.model) for own in lineage.ancestors) or "no model",
        "KFP run": lineage.run,
        "mcsdr": lineage.mcsdr,
        "code": lineage.code[:16],
        "container": lineage.container or "none",
    }


def _pretrained(lineage: Lineage) -> dict[str, str]:
    return {
        source: f"{weights.sha256[:16]}, {weights.licence}" for source, weights in lineage.pretrained.items()
    }


def _weights(bundle: Bundle) -> dict[str, str]:
    return {name: digest[:16] for name, digest in bundle.weights.items()}


def _holdout(bundle: Bundle) -> dict[str, str]:
    figures = bundle.default_scores["holdout"].of(bundle.task) if "holdout" in bundle.scores else {}
    return {"Predicts using": bundle.choose()} | {
        titles(bundle.task.grades)[key]: str(figure) for key, figure in figures.items()
    }


def _flat(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def _section(title: str, rows: Mapping[str, object]) -> Iterator[str]:
    yield title if rows else f"{title}: none"
    yield from (f"  {key}: {value}" for key, value in rows.items())
