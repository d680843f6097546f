"""The model from which a run starts: its recipe, its weights, and what it has learnt from."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mcsdr_core import config
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.exposure import spread
from mcsdr_core.bundle.lineage import Ancestor, Weights
from mcsdr_core.bundle.model import Student
from mcsdr_core.config.loading import DEFAULT, Tree, as_tree
from mcsdr_core.config.recipe import Grader, Inherited, Member, Recipe
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.memory import SplitName
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.registry import references
from mcsdr_core.storage import Place
from mcsdr_core.workflow.artifacts import Ancestry
from mcsdr_core.workflow.exposures import Exposures

LENGTH = 0.1
"""A segmenter's share of the recipe's steps. A grader counts epochs, which shrink with the data anyway."""
RATE = 0.5

_MEMBERS_SHAPE = ("family", "classes", "head_channels", "detail_channels", "fine_channels")


class Parent:
    def __init__(self, model: Place) -> None:
        self._reference = references.resolve(model)
        self.bundle = bundles.describe(self._reference.folder)
        self._lineage = bundles.lineage_of(self._reference.folder)
        self.key_ids = self._lineage.key_ids
        if self._reference.is_withdrawn():
            raise McsdrError(
                f"{model} learnt from a patient who has since been excluded; start from another."
            )

    def recipe(self, source: str, overrides: Sequence[str], rounds: int | str | None) -> Recipe:
        """`source`, or else the parent's own, with the parent's networks and short trainings."""
        tree = as_tree(config.load(source or json.dumps(self._own_recipe())))
        # A fine-tuned parent's recipe is short already.
        length, rate = (1, 1) if self._lineage.ancestors and not source else (LENGTH, RATE)
        for key, (own, inherited) in self._networks().items():
            if (section := _at(tree, key)) and _architecture(section) in (
                None,
                _architecture(own.model_dump()),
            ):
                section |= _shape(own) | {"parent": inherited.model_dump(mode="json")}
                _shorten(section, length, rate)
                if isinstance(own, Member) and own.requirements.pretrained_by_mae:
                    tree["pretrain"]["encoder"] |= {
                        key: section["encoder"][key] for key in ("name", "options")
                    }
                    section |= {"encoder": None, "stride": own.stride}
        if (start := _at(tree, "student.start")) and tree["members"][start["member"]].get("parent"):
            _shorten(start, length, 1)
        if not any(_at(tree, f"{key}.parent") for key in self._networks()):
            raise McsdrError("The recipe and the parent have no network in common; leave the recipe out.")
        tree["image_size"] = self.bundle.image_size
        if source:
            tree["channels"] = self.bundle.task.channels
        recipe = config.load(json.dumps(tree), overrides, rounds)
        refuse(f"The recipe doesn't fit the parent model {self.bundle.identity}", list(self._misfits(recipe)))
        return recipe

    def learnt_among(self, cases: Sequence[Case]) -> tuple[dict[str, SplitName], list[str]]:
        """The images that it has seen, with their copies and their patients' others; and any caveat."""
        exposures = Exposures(self._lineage, self._reference.registry)
        exposures.add_cases(cases)
        found = exposures.found()
        linked = spread([(case.image_hash, found.get(case.image_hash), case.links) for case in cases])
        learnt: dict[str, SplitName] = {
            image: "validation" if exposure == "validation" else "training"
            for image, exposure in linked.items()
        }
        caveats = [
            f"The parent model has seen {len(learnt)} of these images, their copies or their patients, so "
            "none of those is held out. If these are other people, give their identifiers a prefix."
        ] * bool(learnt)
        if not exposures.by_registry:
            caveats.append(
                "The parent's registry is not to be found here, so altered copies of its images, and other "
                "images of its patients, may be scored as unseen. Run `mcsdr models list` on that registry."
            )
        return learnt, caveats

    def ancestry(self, recipe: Recipe) -> Ancestry:
        lineage = self._lineage
        learnt = tuple(use for use in lineage.images if use.shaped_model)
        taken = {
            own.source: Weights(sha256=own.sha256, licence="as the parent model", non_commercial=False)
            for own in recipe.inherited
        }
        parent = Ancestor(model=self.bundle.sha256, key_id=lineage.key_id, images=learnt)
        return Ancestry(ancestors=(parent, *lineage.ancestors), pretrained=lineage.pretrained | taken)

    @contextmanager
    def weights(self, recipe: Recipe) -> Iterator[Mapping[str, Path]]:
        """The files that the recipe takes over, by their hashes."""
        with self._reference.folder.local() as folder:
            taken = {own.sha256 for own in recipe.inherited}
            yield {
                digest: folder / name
                for name, digest in bundles.read(folder).weights.items()
                if digest in taken
            }

    def _own_recipe(self) -> Tree:
        """For any lesions, where its members found all of its own."""
        tree, lesions = json.loads(json.dumps(self._lineage.recipe)), list(self.bundle.task.lesions)
        for member in filter(None, [*tree["members"].values(), _at(tree, "student.segmenter")]):
            member["lesions"] = "all" if member["lesions"] == lesions else member["lesions"]
        for section in filter(None, [*tree["members"].values(), *(_at(tree, key) for key in _OTHERS)]):
            section.pop("parent", None)
        return tree

    def _networks(self) -> dict[str, tuple[Member | Grader, Inherited]]:
        """By their keys in a recipe."""
        bundle, student = self.bundle, self.bundle.student or Student(segmenter=None, grader=None)
        files: dict[str, tuple[Member | Grader | None, str, str]] = {
            **{
                f"members.{name}": (own, bundles.member_file(name), "")
                for name, own in bundle.members.items()
            },
            "grader": (bundle.grader, bundles.GRADER_FILE, ""),
            "student.segmenter": (student.segmenter, bundles.STUDENT_WEIGHTS, "segmenter."),
            "student.grader": (student.grader, bundles.STUDENT_WEIGHTS, "grader."),
        }
        return {
            key: (
                own,
                Inherited(
                    source=f"{bundle.identity}/{file}",
                    sha256=bundle.files[file],
                    prefix=prefix,
                    outputs=tuple(own.lesions) if isinstance(own, Member) else bundle.task.grade_names,
                ),
            )
            for key, (own, file, prefix) in files.items()
            if own
        }

    def _misfits(self, recipe: Recipe) -> Iterator[str]:
        if recipe.channels != self.bundle.task.channels:
            yield f"the parent takes {self.bundle.task.input}"
        networks = self._networks()
        for key, own in recipe.networks.items():
            if isinstance(own, Member | Grader) and own.parent:
                theirs = _shape(networks[key][0]) if key in networks else {"parent": None}
                yield from (
                    f"{key}.{name} must be the parent's, {json.dumps(value)}"
                    for name, value in theirs.items()
                    if _shape(own).get(name, "") != value
                )


_OTHERS = ("grader", "student.segmenter", "student.grader")


def recipe_for(
    parent: Parent | None, source: str, overrides: Sequence[str], rounds: int | str | None
) -> Recipe:
    if parent:
        return parent.recipe(source.strip(), overrides, rounds)
    recipe = config.load(source.strip() or DEFAULT, overrides, rounds)
    if recipe.inherited:
        raise McsdrError("The recipe takes over a parent's weights, so it needs --from.")
    return recipe


def _shape(network: Member | Grader) -> Tree:
    """The keys that its weights depend on. They take the place of pretrained ones."""
    tree = network.model_dump(mode="json")
    if isinstance(network, Grader):
        return {"network": tree["network"] | {"weights": None}, "size": network.size}
    keys = _MEMBERS_SHAPE + ("crop",) * network.requirements.fixed_window
    return {"encoder": tree["encoder"] | {"weights": None}, **{key: tree[key] for key in keys}}


def _architecture(section: Tree) -> str | None:
    """None for a ViT, which pre-training defines."""
    return (section.get("encoder") or section.get("network") or {}).get("name")


def _shorten(section: Tree, length: float, rate: float) -> None:
    section["lr"] *= rate
    for key in ("steps", "warmup_steps"):
        holder, name = (section[key], "auto") if isinstance(section.get(key), dict) else (section, key)
        if holder.get(name):
            holder[name] = round(holder[name] * length) or 1


def _at(tree: Tree, key: str) -> Any:
    node: Any = tree
    for name in key.split("."):
        node = node and node.get(name)
    return node
