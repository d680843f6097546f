"""What a user means by MODEL: a bundle's folder, REGISTRY@VERSION, or a registry for its champion."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from mcsdr_core import variables
from mcsdr_core.bundle import model as bundles
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry import directory
from mcsdr_core.registry.events import State
from mcsdr_core.registry.store import CHAMPION, Registry
from mcsdr_core.storage import Location, Place, locate

REGISTRY = "registry"
"""Its name in a run's folder, or under a cluster's root."""

_VERSION = rf"{CHAMPION}|v?\d+|m[0-9a-f]{{12}}"
_WITHDRAWN = "This model learnt from a patient who has since been excluded. Retrain to replace it."
_UNKNOWN = "It can't be told whether this model learnt from a patient who has since been excluded"


@dataclass(frozen=True)
class Reference:
    folder: Location
    registry: Registry | None = None
    version: int | None = None
    trouble: str | None = None
    """Why a registry that may be its own can't be read."""

    def is_withdrawn(self) -> bool:
        lineage = bundles.lineage_of(self.folder)
        if self.registry:
            return self.registry.is_withdrawn(lineage)
        return lineage.learnt_from(set(directory.excluded_images().images))

    def notices(self) -> list[str]:
        """What whoever relies on this model should know."""
        try:
            if self.registry and self.version:
                return standing(self.registry.state(), self.version, self.is_withdrawn())
            if self.is_withdrawn():
                return [_WITHDRAWN]
        except (McsdrError, OSError) as error:
            return [f"{_UNKNOWN}: {error}"]
        return [f"{_UNKNOWN}: {self.trouble or 'its registry is not to be found here.'}"]


def standing(state: State, version: int, withdrawn: bool) -> list[str]:
    champion = f"version {state.champion} is" if state.champion else "there is none"
    demoted = f"This model is version {version} and not the champion; {champion}."
    return [demoted] * (version != state.champion) + [_WITHDRAWN] * withdrawn


def is_version(text: str) -> bool:
    return bool(re.fullmatch(_VERSION, text))


def resolve(model: Place, registry: Place | None = None) -> Reference:
    """A bare version is looked for in `registry`, or under the cluster's root."""
    text, place = str(model).strip(), locate(model)
    if (place / bundles.MANIFEST).is_file():
        return _with_registry(place, registry)
    if Registry.is_at(place):
        return _version(place, CHAMPION)
    if match := re.fullmatch(f"(.+)@({_VERSION})", text):
        return _version(locate(match[1]), match[2])
    root = os.environ.get(variables.ROOT)
    if is_version(text) and (home := registry or (root and locate(root) / REGISTRY)):
        return _version(locate(home), text)
    return Reference(place)


def registry_of(model: Place, registry: Place | None = None) -> Registry:
    """For questions about all versions, which need no champion."""
    if registry or Registry.is_at(locate(model)):
        return Registry(locate(registry or model))
    if not (found := resolve(model).registry):
        raise McsdrError(
            f"{model} is no registry and in none. Names are hashed with its key: give --registry."
        )
    return found


def _version(root: Location, name: str) -> Reference:
    registry = Registry(root)
    version = registry.find(name)
    return Reference(registry.model(version), registry, version)


def _with_registry(folder: Location, given: Place | None) -> Reference:
    """A bundle belongs to the registry that was given, or to a nearby or known one that lists it."""
    seal, trouble = bundles.describe(folder).sha256, None
    for root in [locate(given)] if given else _candidates(folder):
        try:
            if given or Registry.is_at(root):
                registry = Registry(root)
                if (event := registry.state().holding(seal)) or given:
                    return Reference(folder, registry, event.version if event else None)
        except (McsdrError, OSError) as error:
            if given:
                raise
            trouble = trouble or str(error)
    return Reference(folder, trouble=trouble)


def _candidates(folder: Location) -> Iterator[Location]:
    parent = folder.absolute().parent
    yield from (parent / REGISTRY, parent.parent)
    with suppress(McsdrError, OSError):  # The notices will meet it again, and name it.
        yield from (locate(own.registry) for _, own in directory.entries(bundles.lineage_of(folder).key_id))
