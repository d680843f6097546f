"""Sides hold as the data grows."""

import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mcsdr_core import config
from mcsdr_core.config.environment import Hardware
from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import Details
from mcsdr_core.data.images import read_image
from mcsdr_core.data.layout.listing import ListedImage
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.memory import Memory
from mcsdr_core.data.split import assign
from mcsdr_core.stages.ingest import ingest
from tests.support import as_plain, mcsdr, write_dicom, write_patients


def case(image, patient=None, grade=None, copy=0):
    fingerprint = np.random.default_rng(image).integers(0, 2, 4096).astype(bool)
    return Case(
        entry=ListedImage(Path(), ()),
        name="",
        image_hash=f"{image}-{copy}",
        fingerprint=np.packbits([fingerprint, ~fingerprint]).tobytes(),
        shape=(1, 1),
        grade=grade,
        masks=None,
        details=Details(patient=patient),
        hashes={},
        group=image,
    )


CASES = st.builds(
    case,
    st.integers(0, 30),
    st.sampled_from([None, None, *"abcdefgh"]),
    st.sampled_from([None, 0, 1, 2]),
    st.integers(0, 2),
)


@given(st.lists(st.lists(CASES, min_size=1, max_size=25), min_size=2, max_size=5))
def test_whatever_comes_and_goes_nothing_scored_was_ever_trained_on(months):
    seen = {}
    for cases in months:
        assigned = assign(cases, SplitShares(validation=0.2, holdout=0.3), Memory(seen))
        for image, now in assigned.news.items():
            before = seen[image].split if image in seen else now.split
            assert now.split == before or (now.split == "retired" and before != "training")
        seen = seen | assigned.news
        # Each image, with its copies, and each patient is on one side.
        pairs = {(key, own.split) for image, own in seen.items() for key in (image[:-2], *own.patients)}
        assert max(Counter(key for key, side in pairs if side != "retired").values(), default=1) == 1
        assert not assign(cases[::-1], SplitShares(seed=9), Memory(seen)).news


def test_growth_keeps_the_shares_in_every_grade_and_among_the_unlabelled():
    cases, seen = [case(image, grade=[0, 0, 1, 2, None][image % 5]) for image in range(300)], {}
    for size in range(20, 301, 7):
        seen |= assign(cases[:size], SplitShares(), Memory(seen)).news
    counts = Counter((own.grade, seen[own.image_hash].split) for own in cases)
    for grade, expected in ((0, 18), (1, 9), (2, 9), (None, 9)):
        assert (
            abs(counts[grade, "holdout"] - expected) <= 2 and abs(counts[grade, "validation"] - expected) <= 2
        )


class Clinic:
    """A data set that changes, and the first step of each run on it."""

    def __init__(self, phantoms, folder):
        self.dataset, self.folder = as_plain(phantoms, folder / "set"), folder
        self.images, self.registry = self.dataset / "images", folder / "out/registry"

    def run(self):
        self.ingested = ingest(
            self.dataset, config.load("demo"), str(self.folder / "out"), Hardware(), self.folder
        )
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


@pytest.fixture
def clinic(phantoms, tmp_path):
    return Clinic(phantoms, tmp_path)


def first(sides, side):
    return sides.index[sides == side][0]


def test_a_patient_stays_on_one_side_by_the_table_or_by_dicom(clinic):
    write_patients(clinic.dataset, {number: number % 15 for number in range(1, 41)})
    for number in range(41, 46):
        path = clinic.images / f"0{number}.png"
        write_dicom(path.with_suffix(".dcm"), read_image(path), PatientID=f"00{number % 15}", Laterality="R")
        path.unlink()
    sides = clinic.run()
    assert sides.nunique() == 3 and (sides.groupby(lambda name: int(name[:3]) % 15).nunique() == 1).all()
    assert clinic.table.loc["041.dcm", "eye"] == "right"


def test_an_unlabelled_image_keeps_its_side_once_it_is_labelled(clinic):
    before = clinic.run()
    with (clinic.dataset / "labels.csv").open("a") as table:
        table.writelines(f"0{number}.png,2,\n" for number in range(41, 46))
    assert before[-5:].nunique() == 3 and clinic.run().equals(before)


def test_a_holdout_image_that_is_linked_to_training_leaves_both(clinic):
    sides = clinic.run()
    held, trained = first(sides, "holdout"), first(sides, "training")
    shutil.copy(clinic.images / held, clinic.images / "copy.png")
    write_patients(clinic.dataset, {held: "ann", trained: "ann"})
    assert clinic.run()[[held, "copy.png", trained]].tolist() == ["retired", "retired", "training"]
    assert held in clinic.ingested.summary.warnings[0]
    (clinic.images / "copy.png").unlink()
    (clinic.dataset / "patients.csv").unlink()
    assert clinic.run()[held] == "retired" and not clinic.manifests_with(held)


def test_a_copy_of_a_holdout_image_that_is_gone_is_predicted_and_never_trained_on(clinic):
    held = first(clinic.run()[-5:], "holdout")
    Image.open(clinic.images / held).save(clinic.images / "later.jpg", quality=95)
    (clinic.images / held).unlink()
    assert clinic.run()["later.jpg"] == "holdout" and clinic.manifests_with("later.jpg") == {
        "queries",
        "truth",
    }


def test_an_excluded_patient_stays_out_under_any_name(clinic):
    write_patients(clinic.dataset, {1: "ann", 2: "ann", 3: "bob"})
    clinic.run()
    assert "2 known images" in mcsdr(
        "models", "exclude", clinic.registry, "--patient", "ANN", "--why", "consent"
    )
    Image.open(clinic.images / "001.png").save(clinic.images / "again.jpg", quality=95)
    write_patients(clinic.dataset, {1: "renamed", 3: "bob", 41: "ann"})
    assert set(clinic.images.iterdir()) - {clinic.images / name for name in clinic.run().index} == {
        clinic.images / name for name in ("001.png", "002.png", "again.jpg", "041.png")
    }
    assert "4 images are on the registry's exclusion list" in mcsdr(
        "check", clinic.dataset, "--registry", clinic.registry
    )


def test_an_exclusion_outlasts_changed_and_deleted_rows(clinic, tmp_path):
    Image.open((clinic.images / "045.png").rename(tmp_path / "unseen.png")).save(
        tmp_path / "lossy.jpg", quality=95
    )
    options = ["--patient", "ann", "--image", tmp_path / "unseen.png", "--why", "consent"]
    assert "No run has seen the patient 'ann'" in mcsdr(
        "models", "exclude", clinic.registry, "--new", *options
    )
    write_patients(clinic.dataset, {1: "ann", 2: "ann"})
    clinic.run()
    shutil.copy(tmp_path / "lossy.jpg", clinic.images)
    write_patients(clinic.dataset, {1: "renamed", 3: "renamed"})
    assert not {"001.png", "002.png", "003.png", "lossy.jpg"} & set(clinic.run().index)


def test_a_patients_former_identifier_still_leads_to_their_side():
    everyone = SplitShares(validation=0, holdout=0.99)
    seen = assign([case(1, "old")], everyone, Memory()).news
    seen |= assign([case(1, "new")], everyone, Memory(seen)).news
    assert assign([case(2, "old")], SplitShares(validation=0, holdout=0), Memory(seen)).splits == {
        "2-0": "holdout"
    }
