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
    later = {1: "123,North Clinic", 2: "123,North Clinic", 41: "123,North Clinic", 42: "123,South"}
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
    assert f"4 images are excluded in {clinic.registry}" in str(clinic.ingested.summary)


def test_another_cohorts_patient_of_the_same_identifier_stays(clinic, withdrawn, tmp_path):
    synthetic.write(tmp_path / "other", graded=40, masked=20, testing=5, size=64, seed=1)
    write_patients(tmp_path / "other", {1: "ann"})
    assert "exclusion" not in mcsdr("check", tmp_path / "other", "--recipe", "demo")


def test_a_registry_that_cannot_be_read_still_excludes(clinic, withdrawn, state):
    (clinic.registry / "log/000001.json").write_text("{}")
    (state / "mcsdr/registries/unrelated.json").write_text("damaged")
    assert left_out(clinic, "july") == withdrawn and "000001.json is damaged" in str(clinic.ingested.summary)
    assert not (state / "mcsdr/registries").stat().st_mode & 0o007


def test_a_patient_stays_out_when_the_registry_and_the_known_images_are_gone(clinic, withdrawn):
    (clinic.folder / "out").rename(clinic.folder / "archive")
    for name in ("001", "002"):
        for path in clinic.dataset.rglob(f"{name}.png"):
            path.unlink()
    table = pd.read_csv(clinic.dataset / "labels.csv")
    table[2:].to_csv(clinic.dataset / "labels.csv", index=False)
    write_patients(clinic.dataset, {41: "ann"})
    assert left_out(clinic, "july") == {"003.png", "041.png"}


@pytest.mark.parametrize("out", ["out", "july"])
def test_a_mistake_in_a_table_excludes_nobody_else_for_good(clinic, out):
    right = {number: f"p{(number + 1) // 2}" for number in range(1, 46)}
    write_patients(clinic.dataset, right)
    clinic.run()
    exclude(clinic.registry, "--patient", "p1")
    write_patients(clinic.dataset, right | dict.fromkeys(range(1, 46, 2), 9999))
    with pytest.raises(McsdrError, match="too many for one person"):
        clinic.run(out=out)
    write_patients(clinic.dataset, right | {2: "p21"})
    assert left_out(clinic, out) == {"001.png", "002.png"}
    write_patients(clinic.dataset, right | {1: "p21", 2: "p21"})  # As if the two were found to be one person.
    assert left_out(clinic, out) == {"001.png", "002.png", "041.png", "042.png"}
    write_patients(clinic.dataset, right)
    assert left_out(clinic, out) == left_out(clinic) == {"001.png", "002.png"}


def test_an_excluded_patients_images_stay_out_under_identifiers_of_their_own(clinic):
    write_patients(clinic.dataset, {1: "ann", 2: "ann", 41: "ann", 42: "bob"})
    clinic.run()
    exclude(clinic.registry, "--patient", "ann")
    write_patients(clinic.dataset, {1: "x", 2: "y", 41: "bob", 42: "bob"})
    assert left_out(clinic) == left_out(clinic) == {"001.png", "002.png", "041.png"}


def test_images_of_no_recorded_site_are_not_taken_for_one_sites_in_silence(clinic):
    write_patients(clinic.dataset, {1: 123, 3: 123})
    clinic.run()
    assert "2 of them have no recorded site" in exclude(
        clinic.registry, "--patient", 123, "--site", "north", fails=True
    )


def test_a_model_is_marked_by_another_registrys_exclusion(trained, clinic, phantoms, tmp_path):
    learnt = pd.read_csv(trained / "split.csv").query("side == 'training' and labelled")["file"].iloc[0]
    clinic.run()
    exclude(clinic.registry, "--image", phantoms / learnt)
    assert "[used an excluded patient]" in mcsdr("models", "list", trained / "registry")
    said = mcsdr("predict", trained / "model", phantoms / TESTING_IMAGES / "041.png", "--out", tmp_path / "p")
    assert "This model learnt from a patient" in said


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
