"""What users stored with a release must open, whole, in every later one. Never regenerate these files."""

from pathlib import Path

import pandas as pd
import pytest

from mcsdr_core.data import duplicates
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from tests.support import mcsdr

STORED = Path(__file__).parents[1] / "stored" / "format-1"


@pytest.mark.parametrize("model", ["format-1/registry@champion", "format-2/model"])
def test_a_stored_bundle_predicts_as_it_did(tmp_path, model):
    mcsdr("predict", STORED.parent / model, STORED / "images", "--out", tmp_path)
    then, now = (pd.read_csv(own / "grades.csv") for own in ((STORED.parent / model).parent, tmp_path))
    for columns, tolerance in (("^P[012]$", 0.02), ("^area", 8)):  # For other processors, and bf16.
        assert now.filter(regex=columns).to_numpy() == pytest.approx(
            then.filter(regex=columns).to_numpy(), abs=tolerance
        )
    assert now[["case", "class", "model"]].equals(then[["case", "class", "model"]])


def test_the_stored_registry_keeps_its_log_its_lineage_and_its_sides():
    root = STORED / "registry"
    assert "Verified: 7 files" in mcsdr("audit", root)
    assert "promoted version 1: To be stored as a test." in mcsdr("models", "list", root)
    assert "segmentation (1)" in mcsdr("audit", root, "--patient", "p3")
    registry, pixels = Registry(Folder(root)), read_image(STORED / "images/003.png")
    seen = registry.seen()[hash_image(pixels)]
    assert (seen.split, seen.fingerprint) == ("training", duplicates.fingerprint(pixels))
    assert registry.state().excluded.patients == (registry.pseudonyms.patient("p99"),)


def test_the_stored_student_is_audited_and_exported(tmp_path):
    model = STORED.with_name("format-2") / "model"
    assert "It predicts by default" in mcsdr("audit", model)
    assert "within" in mcsdr("export", model, "--out", tmp_path)
