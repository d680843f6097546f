from pathlib import Path

import pandas as pd

from mcsdr_core import config
from mcsdr_core.config.environment import Hardware
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.stages.ingest import ingest
from tests.support import as_plain


class Clinic:
    """A data set that changes, and the first step of each run on it."""

    def __init__(self, phantoms, folder):
        self.dataset, self.folder = as_plain(phantoms, folder / "set"), folder
        self.images, self.registry = self.dataset / "images", folder / "out/registry"

    def run(self, *overrides, out="out"):
        recipe = config.load("demo", overrides)
        self.ingested = ingest(self.dataset, recipe, str(self.folder / out), Hardware(), self.folder)
        self.table = pd.read_csv(self.folder / "split.csv", index_col="file").rename(
            lambda file: Path(file).name
        )
        return self.table["side"]

    def manifests_with(self, name):
        pixels = self.table.loc[name, "pixels_sha256"]
        return {
            part
            for part, at in self.ingested.manifests.items()
            if any(s.image_hash == pixels for s in Manifest(at).samples)
        }
