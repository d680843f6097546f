"""Each function gives what its command gives."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import mcsdr_core
from mcsdr_core import McsdrError, McsdrWarning, check, compare, evaluate, predict, train
from mcsdr_core.api.arguments import as_settings
from mcsdr_core.config import load
from mcsdr_core.kubeflow.local import training
from tests.support import GRADING_IMAGES, ROOT, TESTING_IMAGES, mcsdr, results

pytestmark = pytest.mark.filterwarnings("ignore::mcsdr_core.notices.McsdrWarning")


def test_the_names_are_listed_and_cost_nothing_until_they_are_used():
    script = "import sys, mcsdr_core; print(*sys.modules)"
    assert not {"numpy", "pandas"} & set(
        subprocess.check_output([sys.executable, "-c", script], text=True).split()
    )
    page = (ROOT / "docs/python.md").read_text()
    assert all(getattr(mcsdr_core, name).__name__ in page for name in dir(mcsdr_core))
    assert len(dir(mcsdr_core)) == 8


def test_overrides_mean_the_same_as_a_dict():
    given = {
        "members.*.lr": 1e-5,
        "members.*.steps": np.int64(7),
        "student": None,
        "grades": ["no", "null", "é"],
    }
    typed = ["members.*.lr=1e-5", "members.*.steps=7", "student=null", "grades=['no', 'null', é]"]
    assert load("demo", as_settings(given)) == load("demo", typed)
    assert as_settings("seed=1") == ["seed=1"]


def test_check_gives_the_commands_counts_and_refusals(dataset, trained):
    registry = trained / "registry"
    found = check(dataset, recipe="demo", registry=registry)
    printed = mcsdr("check", dataset, "--recipe", "demo", "--registry", registry)
    rows = [" ".join(line.split()) for line in printed.splitlines()]
    assert all(" ".join(map(str, row)) in rows for row in found.counts.itertuples())
    assert found.notes[-1] in printed and found.notes[-1] in repr(found)
    split = pd.read_csv(trained / "split.csv")
    assert dict(found.images[["file", "split"]].values) == dict(split[["file", "side"]].values)
    (dataset / GRADING_IMAGES / "030.png").write_text("damaged")
    with pytest.raises(McsdrError) as refusal:
        check(dataset, overrides={"split.holdout": 0.2})
    assert str(refusal.value) in mcsdr("check", dataset, "--set", "split.holdout=0.2", fails=True)


def test_train_passes_its_options_on_and_finds_what_the_run_left(trained, tmp_path, monkeypatch):
    out, calls = shutil.copytree(trained, tmp_path / "run", ignore=shutil.ignore_patterns("work")), []
    shutil.copytree(out / "predictions", out / "out-of-fold")
    monkeypatch.setattr(training, "train", lambda *places, **options: calls.append(options) or True)
    run = train("scans", out, folds=3, parent=Path("old/model"), rounds=0, overrides={"seed": 2})
    assert calls == [{"folds": 3, "parent": "old/model", "rounds": 0, "overrides": ["seed=2"]}]
    assert (run.version, run.out_of_fold) == (1, str(out / "out-of-fold"))
    stored = json.loads((out / "model/bundle.json").read_text())["scores"]["holdout"]["figures"]
    assert run.scores.loc[("holdout", "mean_dice"), "value"] == stored["mean_dice"]["value"]
    assert "holdout" in repr(run) and set(run.split["side"]) == {"training", "validation", "holdout"}


def test_predict_writes_the_commands_files_and_returns_its_table(trained, phantoms, tmp_path):
    with pytest.warns(McsdrWarning) as caught:
        table = predict(trained / "model", phantoms / TESTING_IMAGES, tmp_path)
    assert "synthetic" in str(caught[-1].message) and caught[-1].filename == __file__
    mcsdr("predict", trained / "model", phantoms / TESTING_IMAGES, "--out", tmp_path.with_suffix(".cli"))
    assert results(tmp_path) == results(tmp_path.with_suffix(".cli"))
    written = pd.read_csv(tmp_path / "grades.csv", index_col="case").fillna("")
    pd.testing.assert_frame_equal(table, written, check_dtype=False)


def test_predict_refuses_a_bad_image_unless_it_may_skip_it(trained, phantoms, tmp_path):
    for name in ("=1.png", "007", "NA"):
        shutil.copy(phantoms / TESTING_IMAGES / "041.png", tmp_path / name)
    (tmp_path / "bad.png").write_text("damaged")
    with pytest.raises(McsdrError, match=r"bad\.png is not a PNG"):
        predict(trained / "model", tmp_path.iterdir())
    with pytest.warns(McsdrWarning, match=r"bad\.png is not a PNG"):
        table = predict(trained / "model", tmp_path.iterdir(), skip_refused=True)
    assert list(table.index) == ["007", "=1.png", "NA"]
    with pytest.raises(McsdrError, match="use a Predictor"):
        predict(trained / "model", np.zeros((64, 64), np.uint8))


def test_evaluate_and_compare_give_the_commands_figures(trained, phantoms, tmp_path):
    predict(trained / "model", phantoms / GRADING_IMAGES, graded := tmp_path / "graded")
    with pytest.warns(McsdrWarning, match="Left out"):
        found = evaluate(graded, phantoms, out=tmp_path / "scored")
    printed = json.loads(mcsdr("evaluate", graded, phantoms, "--json"))
    lesion, own = next(iter(printed["lesions"].items()))
    assert found.scores.loc["qwk", "value"] == printed["qwk"]
    assert found.scores.loc[f"dice {lesion}", "images"] == own["dice"]["images"]
    assert found.confusion.to_numpy().tolist() == printed["confusion"]
    assert list(found.images.index) == list(pd.read_csv(tmp_path / "scored/images.csv")["file"])

    sides = (graded, ROOT / "tests/stored/format-2/model", phantoms)
    with pytest.warns(McsdrWarning, match="B: It can't be told whether this model learnt from a patient"):
        compared = compare(*sides, include_seen=True)
    dice = json.loads(mcsdr("compare", *sides, "--include-seen", "--json"))["figures"]["mean_dice"]
    expected = [
        dice["a"]["value"],
        dice["b"]["value"],
        *map(dice["difference"].get, ("value", "low", "high")),
    ]
    assert list(compared.scores.loc["mean_dice", ["A", "B", "difference", "low", "high"]]) == expected
    assert compared.images["class B"].count() == 40 and "<table" in compared._repr_html_()
