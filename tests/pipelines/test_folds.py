"""Cross-validation through the compiled pipeline."""

import json
import shutil

import pandas as pd
import pytest

from mcsdr_core.data.manifests import Manifest
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from mcsdr_core.workflow.artifacts import Ingested
from tests.support import ONE_MEMBER, TINY, as_plain, mcsdr, results, sets, steps, write_patients

RECIPE = [*TINY, *ONE_MEMBER, "members.convnext.steps=30", "members.convnext.lr=0.004", "tim.rounds=1"]


def run(dataset, out, *options):
    return mcsdr("run", dataset, "--recipe", "demo", "--out", out, *sets(RECIPE), *options)


@pytest.fixture(scope="module")
def folded(phantoms, tmp_path_factory):
    folder = tmp_path_factory.mktemp("folded")
    dataset = as_plain(phantoms, folder / "set")
    write_patients(dataset, {number: f"p{number % 22}" for number in range(1, 46)})
    run(dataset, folder / "out")
    return dataset, folder / "out", results(folder / "out/model"), run(dataset, folder / "out", "--folds", 2)


def test_no_fold_learns_from_its_own_patients_or_from_the_holdout(folded):
    out = folded[1]
    split = pd.read_csv(out / "split.csv", index_col="pixels_sha256")
    assert (split.groupby("group")["fold"].nunique() <= 1).all()
    assert split[split.labelled].fold.isna().equals(split[split.labelled].side == "holdout")
    folds = list(out.glob("work/artifacts/*/ingest/ingested/folds/*.json"))
    assert len(folds) == 2
    for source in map(Ingested.load, folds):
        images = {
            name: split.loc[[s.image_hash for s in Manifest(at).samples]]
            for name, at in source.manifests.items()
        }
        assert not any(own.side.eq("holdout").any() for own in images.values())
        for name in images.keys() - {"queries", "truth"}:
            assert not images[name].fold.eq(source.environment.fold).any(), name
        assert all(len(images[name]) for name in ("masked", "graded", "validation", "validation_masks"))


def test_the_out_of_fold_folder_is_scored_as_the_run_scored_it(folded):
    dataset, out, _, said = folded
    split, table = (
        pd.read_csv(out / "split.csv").dropna(subset="fold"),
        pd.read_csv(out / "out-of-fold/grades.csv"),
    )
    expected = split[split.labelled].set_index("pixels_sha256").fold
    assert table.set_index("pixels_sha256").fold.to_dict() == expected.to_dict()
    own = json.loads((out / "out-of-fold/scores.json").read_text())
    found = json.loads(mcsdr("evaluate", out / "out-of-fold", dataset, "--json"))
    assert found["caveat"] is None and found["graded_images"] == len(table)
    assert sum(fold["graded_images"] for fold in own["folds"].values()) == len(table)
    for key in ("mean_dice", "qwk"):
        assert found[key] == pytest.approx(own["pooled"]["figures"][key]["value"])
    assert found["mean_dice"] > 0 and "Out of fold, fold 2: mean Dice" in said
    assert "<th>Pooled</th>" in (out / "report.html").read_text()


def test_folds_add_no_version_and_retrain_nothing_else(folded, tmp_path):
    dataset, out, model, said = folded
    assert results(out / "model") == model and len(Registry(Folder(out / "registry")).state().versions) == 1
    assert "Train the grader" in steps(said, "reused") and "Fold 2: Train the grader" in steps(said, "done")
    assert "nothing was trained" in run(dataset, out, "--folds", 2)
    assert not list(out.glob("work/handover/*"))
    other = shutil.copytree(out, tmp_path / "out")
    run(dataset, other, "--set", "grader.lr=0.01")
    assert not list(other.glob("out-of-fold/**/*.*"))  # They would be taken for the new recipe's.


def test_a_patient_who_turns_out_to_span_two_folds_is_not_scored(folded, tmp_path):
    dataset, table = (
        shutil.copytree(folded[0], tmp_path / "set"),
        pd.read_csv(folded[1] / "out-of-fold/grades.csv"),
    )
    one, other = (int(case[:-4]) % 22 for case in table.groupby("fold").case.first())
    patient = {number: f"p{other if number % 22 == one else number % 22}" for number in range(1, 46)}
    write_patients(dataset, patient)
    joined = sum(patient[int(case[:-4])] == f"p{other}" for case in table.case)
    found = json.loads(mcsdr("evaluate", folded[1] / "out-of-fold", dataset, "--json"))
    assert found["coverage"]["training"] == joined > 1 and found["graded_images"] == len(table) - joined
