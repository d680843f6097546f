"""A year of monthly runs on one registry, with tiny networks that really learn, under the default gate."""

import shutil

import numpy as np
import pandas as pd
import pytest

from mcsdr_core.data import synthetic
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from tests.support import ONE_MEMBER, as_plain, mcsdr, results, sets, steps

RECIPE = [
    *ONE_MEMBER,
    "student=null",
    "image_size=96",
    "members.convnext.crop=64",
    "members.convnext.steps=40",
    "grader.size=96",
    "grader.views=1",
    "tim.rounds=0",
    "tim.revise_predictions=false",
    "split={validation: 0.1, holdout: 0.3}",
    "gate.floors={mean_dice: 0, qwk: -1}",
]
BARELY_TRAINED, TRAINED = "grader.epochs=0.1", "grader.epochs=8"


class Year:
    def __init__(self, folder):
        synthetic.write(folder / "drawn", graded=180, masked=40, testing=4, size=96)
        self.folder, self.dataset = folder, as_plain(folder / "drawn", folder / "set")
        self.registry, self.fresh_images = folder / "out/registry", folder / "fresh"
        self.truth = pd.read_csv(self.dataset / "labels.csv")
        self.truth["patient"] = [f"MRN-{index // 2}" for index in self.truth.index]
        self.truth["site"] = ["north <b>", "south"] * 90
        shutil.move(self.dataset / "images", self.fresh_images)
        (self.dataset / "images").mkdir()
        self.said, self.champions, self.sides = {}, {}, {}

    def month(self, name, table, *overrides):
        for image in table["image name"]:
            shutil.copy(self.fresh_images / image, self.dataset / "images")
        table.to_csv(self.dataset / "labels.csv", index=False)
        options = ["--recipe", "demo", "--out", self.folder / "out", *sets([*RECIPE, *overrides])]
        self.said[name] = mcsdr("run", self.dataset, *options)
        self.champions[name] = Registry(Folder(self.registry)).state().champion
        self.sides[name] = pd.read_csv(self.folder / "out/split.csv", index_col="file")["side"]
        shutil.copy(self.folder / "out/report.html", self.folder / f"{name}.html")

    def predict(self, name, model=None):
        images = sorted(self.fresh_images.iterdir())[-4:]
        output = mcsdr("predict", model or f"{self.registry}@champion", *images, "--out", self.folder / name)
        return output, results(self.folder / name)


@pytest.fixture(scope="module")
def year(tmp_path_factory):
    year = Year(tmp_path_factory.mktemp("year"))
    year.month("January", year.truth[:120], BARELY_TRAINED)
    year.first_predictions = year.predict("first")[1]
    year.month("February", year.truth[:120], BARELY_TRAINED)
    year.month("March", year.truth[:140], BARELY_TRAINED)
    year.month("April", year.truth, TRAINED)
    for month in ("May", "June", "July", "August"):
        year.month(month, year.truth, TRAINED)
    shuffled = year.truth.copy()
    training = year.sides["April"].loc["images/" + shuffled["image name"]].eq("training").to_numpy()
    shuffled.loc[training, "DR grade"] = np.random.default_rng(0).permutation(shuffled["DR grade"][training])
    year.month("September", shuffled, TRAINED)
    year.rejected = year.predict("rejected", year.folder / "out/model")[0]
    year.month("October", year.truth, TRAINED)
    year.better_predictions = year.predict("better")[1]
    mcsdr("models", "rollback", year.registry, "--why", "a drill")
    year.restored_predictions = year.predict("restored")[1]
    mcsdr("models", "promote", year.registry, 3, "--why", "the drill is over")

    # Without a validation patient the same weights are trained again: not worse, and no better.
    validation = year.sides["April"].loc["images/" + shuffled["image name"]].eq("validation").to_numpy()
    year.leaver = shuffled[validation].iloc[-1]["patient"]
    year.exclusion = mcsdr(
        "models", "exclude", year.registry, "--patient", year.leaver, "--why", "consent", "--yes"
    )
    year.warning = year.predict("warned")[0]
    year.month("November", year.truth, TRAINED)
    year.month("December", year.truth, TRAINED)
    return year


def test_each_month_gets_the_verdict_that_it_deserves(year):
    for month, verdict in {
        "January": "Version 1 is promoted. It passes the floors",
        "March": "Version 2 is not promoted. There is too little evidence",
        "April": "Version 3 is promoted. It is better on “QWK”",
        "September": "Version 4 is not promoted. It is worse on “QWK”",
        "October": "The results of version 3 are restored",
        "November": "Version 5 is promoted. It is not worse than the champion, which learnt from",
    }.items():
        assert verdict in year.said[month]
    assert "challenger number 2" in year.said["April"] and "95% level" in year.said["September"]
    assert list(year.champions.values()) == [1, 1, 1, 3, 3, 3, 3, 3, 3, 3, 5, 5]
    report = (year.folder / "September.html").read_text()
    assert report.index("Version 4 is not promoted; version 3 stays the champion") < report.index("<table")
    assert "version 4 and not the champion; version 3 is" in year.rejected
    assert "By site" in report and "north <b>" not in report


@pytest.mark.parametrize("month", ["February", "May", "December"])
def test_an_unchanged_month_ends_in_its_first_step(year, month):
    assert steps(year.said[month], "done") | steps(year.said[month], "reused") == {"Check and split the data"}
    assert "nothing was trained" in year.said[month]


def test_no_image_ever_changes_sides(year):
    sides = pd.DataFrame(year.sides)
    assert (sides.nunique(axis=1) == 1).all() and sides["January"].count() < sides["November"].count()


def test_a_rollback_restores_the_earlier_predictions_exactly(year):
    assert year.restored_predictions == year.first_predictions != year.better_predictions


def test_an_exclusion_marks_the_versions_that_used_the_patient(year):
    assert "excluded: 3, 4." in year.exclusion and "since been excluded" in year.warning
    answers = mcsdr("audit", year.registry, "--patient", year.leaver).splitlines()
    assert [line.partition(": ")[2] for line in answers] == ["not used"] * 2 + ["validation (2)"] * 2 + [
        "not used"
    ]
    assert mcsdr("models", "list", year.registry).count("[used an excluded patient]") == 2
    assert "excluded patient" in mcsdr("models", "rollback", year.registry, "--why", "no", fails=True)
    stored = b"".join(
        path.read_bytes() for path in year.registry.rglob("*") if path.suffix in (".json", ".md")
    )
    assert year.leaver.lower().encode() not in stored.lower()


def test_audit_says_what_an_image_was_used_for_and_what_changed(year):
    held = year.sides["January"].eq("holdout").idxmax().removeprefix("images/")
    for image in (held, year.fresh_images / held):
        assert mcsdr("audit", year.registry, "--image", image).count("holdout scoring (1)") == 5
    grown = mcsdr("audit", f"{year.registry}@3", "--since", 1)
    assert "added to training" in grown and "grader.epochs: 0.1 -> 8.0" in grown
    shuffled = mcsdr("audit", f"{year.registry}@4", "--since", 3)
    assert "changed grade" in shuffled and "Recipe: none" in shuffled and "members/" not in shuffled
