"""The registry, the bundle's seals, and the audit."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import Weights
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import licences
from mcsdr_core.registry.store import Registry
from mcsdr_core.report import pages
from mcsdr_core.storage import Folder
from tests.support import TESTING_IMAGES, contents, mcsdr, register_variant, rewritten


@pytest.fixture
def model(trained, tmp_path):
    return shutil.copytree(trained / "model", tmp_path / "copy/model")


@pytest.fixture
def registry(trained, tmp_path):
    """Version 1 was not promoted; 2 and then 3 were."""
    registry = Registry(Folder(shutil.copytree(trained / "registry", tmp_path / "registry")))
    for number in (2, 3):
        register_variant(registry, trained / "model", number)
    return registry


def flip(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


def test_one_changed_byte_in_any_file_fails_audit_and_predict_by_name(model, phantoms, tmp_path):
    assert "Verified: 7 files" in mcsdr("audit", model)
    rng = np.random.default_rng(0)
    for name, content in contents(model).items():
        for at in (0, 20, *rng.integers(len(content), size=3), len(content) - 1):
            flip(model / name, at)
            assert str(model / name) in mcsdr("audit", model, fails=True)
            output = mcsdr("predict", model, phantoms / TESTING_IMAGES, "--out", tmp_path / "out", fails=True)
            assert str(model / name) in output and not (tmp_path / "out").exists()
            flip(model / name, at)


def test_every_byte_of_the_manifest_is_sealed(model):
    content = (model / bundles.MANIFEST).read_bytes()
    for at in [*range(120), *range(120, len(content), 37)]:
        with pytest.raises(McsdrError, match="here"):
            bundles.Bundle.unseal(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :], "here")


@pytest.mark.parametrize(
    ("file", "newest"), [("key.json", 1), ("log/000002.json", 2), ("versions/*/bundle.json", 3)]
)
def test_a_newer_format_is_refused(registry, file, newest):
    for path in registry.root.path.glob(file):
        path.write_text(json.dumps({"format": 4, "future": True}))
    assert f"has format 4, and this mcsdr reads up to {newest}" in mcsdr("audit", registry.root, fails=True)


def test_audit_finds_a_lineage_that_does_not_hold(model, tmp_path):
    lineage = bundles.lineage_of(Folder(model))
    leaky = [use.replace(uses=("grading",)) if use.split == "holdout" else use for use in lineage.images]
    for change, cause in (
        (
            {"steps": tuple(s for s in lineage.steps if s.name != "pretrain")},
            "train vit's encoder of pretrain has no",
        ),
        ({"images": tuple(leaky)}, "holdout images, or their patients, were learnt from"),
    ):
        assert cause in mcsdr("audit", rewritten(model, tmp_path / "changed", **change), fails=True)


def test_audit_holds_a_bundle_to_the_registrys_log(registry, model, tmp_path):
    assert "registered version 1" in mcsdr("audit", model, "--registry", registry.root)
    other = rewritten(model, tmp_path / "other", run="made up")
    assert "not registered" in mcsdr("audit", other, "--registry", registry.root, fails=True)
    shutil.copytree(other, registry.model(3).path, dirs_exist_ok=True)
    assert "not what was registered as version 3" in mcsdr("audit", registry.root, fails=True)


def test_a_damaged_log_or_a_gap_in_it_is_noticed(registry):
    flip(registry.root.path / "log/000003.json", 200)
    assert "000003.json is damaged" in mcsdr("models", "list", registry.root, fails=True)
    (registry.root.path / "log/000002.json").unlink()
    assert "000002.json is missing" in mcsdr("models", "list", registry.root, fails=True)


def test_promotions_and_rollbacks_keep_who_when_and_why(registry):
    mcsdr("models", "promote", registry.root, 1, "--why", "reviewed by eye", "--who", "reader")
    assert "champion already" in mcsdr("models", "promote", registry.root, 1, "--why", "again", fails=True)
    for expected in (3, 2):
        assert f"Version {expected} is" in mcsdr("models", "rollback", registry.root, "--why", "drift")
    assert "no earlier champion" in mcsdr("models", "rollback", registry.root, "--why", "drift", fails=True)
    assert "no version '9'" in mcsdr("models", "promote", registry.root, 9, "--why", "typo", fails=True)
    lines = mcsdr("models", "list", registry.root).splitlines()
    assert ["[champion]" in line for line in lines[:3]] == [False, True, False]
    assert lines[-3].endswith("UTC  reader promoted version 1: reviewed by eye") and lines[-3].startswith(
        "20"
    )


def test_a_damaged_version_cannot_become_the_champion(registry):
    flip(registry.model(2).path / bundles.GRADER_FILE, -1)
    assert "grader.safetensors" in mcsdr("models", "rollback", registry.root, "--why", "drift", fails=True)
    assert registry.state().champion == 3


def test_runs_that_publish_at_once_lose_no_version(trained, tmp_path):
    def publish(number):
        return register_variant(Registry.start(Folder(tmp_path / "new")), trained / "model", number).version

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(publish, range(6))) == [1, 2, 3, 4, 5, 6]
    assert publish(0) in range(1, 7)  # A retry finds its own version.


def test_a_folder_of_other_files_is_not_made_a_registry(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(McsdrError, match="holds other files"):
        Registry.start(Folder(tmp_path))


def test_a_bundle_names_no_file_and_no_place(trained, phantoms):
    text = "".join(
        (trained / "model" / name).read_text() for name in (bundles.MANIFEST, bundles.LINEAGE, bundles.CARD)
    )
    registry = Registry(Folder(trained / "registry"))
    assert ".png" not in text and str(trained) not in text and str(phantoms) not in text
    assert registry.pseudonyms.name(name_key("001.png")) in text
    assert json.loads((trained / "registry/key.json").read_text())["key"] not in text


def test_a_non_commercial_licence_is_stated_on_the_card(model, tmp_path):
    (tmp_path / "README.md").write_text("---\nlicense: apache-2.0\n---\n")
    found = {
        source: licences.of(source, tmp_path / "README.md") for source in ("timm/x", "facebook/vit-mae-base")
    }
    pretrained = {
        source: Weights(sha256="", licence=licence, non_commercial=licences.forbids_commerce(licence))
        for source, licence in found.items()
    }
    card = pages.card(bundles.read(model), bundles.lineage_of(Folder(model)).replace(pretrained=pretrained))
    assert "- timm/x: apache-2.0.\n" in card and card.count("Not for commercial use") == 1
    assert licences.of("weights/", None) == "not stated"


def test_only_its_owner_can_read_the_key(tmp_path):
    key = Registry.start(Folder(tmp_path)).root.path / "key.json"
    assert key.stat().st_mode & 0o777 == 0o600
    key.chmod(0o644)  # As earlier releases left it.
    Registry.start(Folder(tmp_path))
    assert key.stat().st_mode & 0o777 == 0o640


def test_a_reason_forges_no_line(registry):
    before = len(mcsdr("models", "list", registry.root).splitlines())
    mcsdr("models", "rollback", registry.root, "--why", "drift\n2027-01-01 admin promoted", "--who", "a\rb")
    lines = mcsdr("models", "list", registry.root).splitlines()
    assert len(lines) == before + 1 and lines[-1].endswith(
        r"a\rb rolled back to version 2: drift\n2027-01-01 admin promoted"
    )
