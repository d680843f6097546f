"""What users stored with a release must open, whole, in every later one. Never regenerate these files."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, duplicates
from mcsdr_core.data.images import hash_image, read_image
from mcsdr_core.data.split import assign
from mcsdr_core.registry import consent
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from mcsdr_core.workflow import repeats
from tests.support import ONE_MEMBER, mcsdr, run_tiny, steps

STORED = Path(__file__).parents[1] / "stored" / "format-1"


def assert_as_stored(model, images, table, out, *options):
    mcsdr("predict", model, images, "--out", out, *options)
    then, now = pd.read_csv(table), pd.read_csv(out / "grades.csv")
    for columns, tolerance in ((r"^P\d$", 0.02), ("^area", 8)):  # For other processors, and bf16.
        assert now.filter(regex=columns).to_numpy() == pytest.approx(
            then.filter(regex=columns).to_numpy(), abs=tolerance
        )
    assert now[["case", "class", "model"]].equals(then[["case", "class", "model"]])


@pytest.mark.parametrize("model", ["format-1/registry@champion", "format-2/model"])
def test_a_stored_bundle_predicts_as_it_did(tmp_path, model):
    model = STORED.parent / model
    assert_as_stored(model, STORED / "images", model.parent / "grades.csv", tmp_path)


def test_the_stored_registry_keeps_its_log_its_lineage_and_its_sides():
    root = STORED / "registry"
    assert "Verified: 7 files" in mcsdr("audit", root)
    assert "promoted version 1: To be stored as a test." in mcsdr("models", "list", root)
    assert "segmentation (1)" in mcsdr("audit", root, "--patient", "p3")
    registry, pixels = Registry(Folder(root)), read_image(STORED / "images/003.png")
    seen = registry.seen()[hash_image(pixels)]
    assert seen.split == "training" and duplicates.fingerprint(pixels).startswith(seen.fingerprint)
    assert registry.state().excluded.patients == (registry.pseudonyms.patient("p99"),)


def test_the_stored_student_is_audited_and_exported(tmp_path):
    model = STORED.with_name("format-2") / "model"
    assert "It predicts by default" in mcsdr("audit", model)
    assert "within" in mcsdr("export", model, "--out", tmp_path)


def test_a_stored_model_of_two_slabs_and_five_grades_predicts_as_it_did(tmp_path):
    stored = STORED.with_name("format-3")
    for using in ("student", "ensemble"):
        assert_as_stored(
            stored / "model", stored / "images", stored / f"{using}.csv", tmp_path / using, "--using", using
        )
    assert "slab (superficial, deep)" in mcsdr("audit", stored / "model")
    assert "within" in mcsdr("export", stored / "model", "--out", tmp_path)


def test_a_stored_champion_is_challenged_by_todays_model(phantoms, tmp_path):
    shutil.copytree(STORED / "registry", tmp_path / "registry")
    said = run_tiny(phantoms, tmp_path, *ONE_MEMBER, "tim.rounds=0")
    assert "Score the champion" in steps(said, "done") and "Version 2 is" in said
    assert "members.convnext.classes: none -> independent" in mcsdr(
        "audit", f"{tmp_path / 'registry'}@2", "--since", 1
    )


def test_files_that_a_release_misread_keep_their_split_and_their_exclusion():
    """It scrambled these TIFF files and inverted these DICOM files. Its model's weights are not stored."""
    stored = STORED.with_name("misread")
    memory, cases = Registry(Folder(stored / "registry")).memory(), catalogue.read(stored, Task()).cases
    assert not any(case.image_hash in memory.seen for case in cases)
    splits = assign(cases, SplitShares(validation=0, holdout=0.99), memory).splits
    assert [splits.get(case.image_hash, "excluded") for case in cases] == [
        *("excluded", "excluded", "holdout", "training", "training", "validation", "validation")
    ]


def test_the_second_registry_format_and_its_listing_open_whole(state):
    stored = STORED.with_name("registry-2")
    registry = Registry(Folder(stored / "registry"))
    assert "Verified" in mcsdr("audit", f"{stored / 'registry'}@1")
    assert repeats.find(registry, registry.state().versions[1].run.key).version == 1
    seen = registry.seen()
    assert [own.retired_from for own in seen.values() if own.split == "retired"] == ["holdout"]
    north, south = (hash_image(read_image(stored / f"images/00{number}.png")) for number in (1, 2))
    assert registry.memory().left_out() == {north} and seen[north].withdrawn
    assert (seen[south].sites, seen[south].patients) == (("south",), seen[north].patients)
    assert seen[south].fingerprint == duplicates.fingerprint(read_image(stored / "images/002.png"))

    # The listing names a folder that is not there, and so must do alone.
    shutil.copytree(stored / "registries", state / "mcsdr/registries")
    cases = catalogue.read(stored, Task()).cases
    assert consent.withdrawn_elsewhere(cases, Folder(stored), None).images == {north}
