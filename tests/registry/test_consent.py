"""Exclusions take what was meant, and hold in every registry."""

import shutil

import pandas as pd
import pytest
from click.testing import CliRunner

from mcsdr_core.cli import main
from mcsdr_core.data import synthetic
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from tests.support import TESTING_IMAGES, mcsdr, write_patients

TWO_SITES = {1: "123,North", 2: "123,north ", 3: "123,South", 4: "7,South"}


def exclude(registry, *options, fails=False):
    return mcsdr("models", "exclude", registry, "--why", "consent", *options, fails=fails)


def left_out(clinic, out="out"):
    return {path.name for path in clinic.images.iterdir()} - set(clinic.run(out=out).index)


def test_an_exclusion_that_spans_sites_asks_first(clinic):
    write_patients(clinic.dataset, TWO_SITES, "patient,site")
    clinic.run()
    said = exclude(clinic.registry, "--patient", 123, fails=True)
    assert "covers 3 of 45" in said and "the sites north, south." in said and "--yes" in said
    assert not left_out(clinic)
    command = ["models", "exclude", str(clinic.registry), "--patient", "123", "--why", "consent"]
    assert CliRunner().invoke(main, command, input="y\n").exit_code == 0
    assert left_out(clinic) == {"001.png", "002.png", "003.png"}


@pytest.mark.parametrize("by_table", [False, True])
def test_one_sites_patient_is_excluded_without_anothers(clinic, by_table):
    write_patients(clinic.dataset, TWO_SITES, "patient,site")
    clinic.run()
    (table := clinic.folder / "withdrawn.csv").write_text("patient,site\n123,NORTH\n")
    exclude(clinic.registry, *(["--list", table] if by_table else ["--patient", 123, "--site", "NORTH"]))
    later = {1: "123,North Clinic", 41: "123,North Clinic", 42: "123,South"}
    write_patients(clinic.dataset, TWO_SITES | later, "patient,site")
    assert left_out(clinic) == left_out(clinic, "elsewhere") == {"001.png", "002.png", "041.png"}


def test_an_exclusion_of_very_much_asks_first(clinic):
    write_patients(clinic.dataset, {number: number for number in range(1, 21)})
    clinic.run()
    everyone = ["--list", clinic.dataset / "patients.csv"]
    assert "20 images are implausibly many" in exclude(clinic.registry, *everyone, fails=True)
    assert not Registry(Folder(clinic.registry)).state().exclusions
    assert "with 20 known images" in exclude(clinic.registry, *everyone, "--yes")


@pytest.fixture
def withdrawn(clinic):
    write_patients(clinic.dataset, {1: "ann", 2: "ann", 3: "bob", 4: "bob"})
    clinic.run()
    exclude(clinic.registry, "--patient", "ann", "--image", clinic.images / "003.png")
    write_patients(clinic.dataset, {1: "ann", 2: "ann", 3: "bob", 4: "bob", 41: "ann"})
    return {"001.png", "002.png", "003.png", "041.png"}


@pytest.mark.parametrize("fate", ["kept", "deleted", "moved with the data"])
def test_a_run_with_a_new_registry_honours_the_old_ones_exclusions(clinic, withdrawn, fate):
    if fate == "deleted":
        shutil.rmtree(clinic.folder / "out")
    elif fate == "moved with the data":
        (clinic.folder / "out").rename(clinic.folder / "archive")
        clinic.dataset = clinic.dataset.rename(clinic.folder / "renamed")
        clinic.images = clinic.dataset / "images"
    assert "4 images are on the registry's exclusion list" in mcsdr(
        "check", clinic.dataset, "--recipe", "demo"
    )
    assert left_out(clinic, "july") == left_out(clinic, "july") == withdrawn
    (event,) = Registry(Folder(clinic.folder / "july/registry")).log.read()
    assert event.why == f"Excluded in {clinic.registry}."


def test_another_cohorts_patient_of_the_same_identifier_stays(clinic, withdrawn, tmp_path):
    synthetic.write(tmp_path / "other", graded=40, masked=20, testing=5, size=64, seed=1)
    write_patients(tmp_path / "other", {1: "ann"})
    assert "exclusion" not in mcsdr("check", tmp_path / "other", "--recipe", "demo")


def test_a_registry_that_cannot_be_read_stops_the_run(clinic, withdrawn):
    (clinic.registry / "log/000001.json").write_text("{}")
    with pytest.raises(McsdrError, match="whose exclusions can't be read"):
        clinic.run(out="july")


def test_a_runs_model_warns_wherever_its_registry_lies(trained, phantoms, tmp_path):
    model = shutil.copytree(trained / "model", tmp_path / "run/model")
    registry = shutil.copytree(trained / "registry", tmp_path / "far/away")

    def said():
        return mcsdr("predict", model, phantoms / TESTING_IMAGES / "041.png", "--out", tmp_path / "out")

    assert "can't be told whether" in said()
    mcsdr("models", "list", registry)
    assert "excluded" not in said()
    learnt = pd.read_csv(trained / "split.csv").query("side == 'training' and labelled")["file"].iloc[0]
    exclude(registry, "--image", phantoms / learnt)
    assert "This model learnt from a patient" in said()
    (registry / "log/000002.json").write_text("{}")
    assert "This model learnt from a patient" in said()
    shutil.rmtree(registry)
    assert "This model learnt from a patient" in said()


def test_a_model_says_why_its_registry_cannot_be_read(trained, phantoms, tmp_path):
    for name in ("model", "registry"):
        shutil.copytree(trained / name, tmp_path / name)
    (tmp_path / "registry/key.json").write_text("{}")
    said = mcsdr(
        "predict", tmp_path / "model", phantoms / TESTING_IMAGES / "041.png", "--out", tmp_path / "out"
    )
    assert "can't be told whether" in said and "key.json is damaged" in said
