"""What a user means by MODEL: a bundle's folder, REGISTRY@VERSION, or a registry for its champion."""

import os
import re
from dataclasses import dataclass

from mcsdr_core import variables
from mcsdr_core.bundle import model as bundles
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry.store import CHAMPION, Registry
from mcsdr_core.storage import Location, Place, locate

REGISTRY = "registry"
"""Its name in a run's folder, or under a cluster's root."""

_VERSION = rf"{CHAMPION}|v?\d+|m[0-9a-f]{{12}}"


@dataclass(frozen=True)
class Reference:
    folder: Location
    registry: Registry | None = None
    version: int | None = None

    def notices(self) -> list[str]:
        """What whoever relies on this model should know."""
        if not (self.registry and self.version):
            return []
        state, notices = self.registry.state(), []
        if self.version != state.champion:
            champion = f"version {state.champion} is" if state.champion else "there is none"
            notices.append(f"This model is version {self.version} and not the champion; {champion}.")
        if state.exclusions and self.registry.is_withdrawn(self.registry.lineage(self.version)):
            notices.append(
                "This model learnt from a patient who has since been excluded. Retrain to replace it."
            )
        return notices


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
    if re.fullmatch(_VERSION, text) and (home := registry or (root and locate(root) / REGISTRY)):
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
    """A bundle belongs to the registry that was given, or to one around or beside it that lists it."""
    parent, seal = folder.absolute().parent, bundles.describe(folder).sha256
    roots = [locate(given)] if given else filter(_holds_registry, (parent / REGISTRY, parent.parent))
    for registry in map(Registry, roots):
        if (event := registry.state().holding(seal)) or given:
            return Reference(folder, registry, event.version if event else None)
    return Reference(folder)


def _holds_registry(place: Location) -> bool:
    """Uninvited, so a place that we may not read, or someone else's key.json, is no registry."""
    try:
        Registry(place)
    except (McsdrError, OSError):
        return False
    return True
