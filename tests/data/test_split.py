"""Splits hold as the data grows."""

import shutil
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import Details
from mcsdr_core.data.images import read_image
from mcsdr_core.data.layout.listing import ListedImage
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.memory import Memory
from mcsdr_core.data.patients import placeholders
from mcsdr_core.data.split import assign
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import Folder
from mcsdr_core.workflow import subsets
from mcsdr_core.workflow.artifacts import IMAGES, Images
from tests.support import checked, mcsdr, write_dicom, write_patients


def case(image, patient=None, grade=None, copy=0):
    fingerprint = np.random.default_rng(image).integers(0, 2, 4096).astype(bool)
    return Case(
        entry=ListedImage(Path(), (Path(),)),
        name="",
        image_hash=f"{image}-{copy}",
        fingerprint=np.packbits([fingerprint, ~fingerprint]).tobytes(),
        shape=(1, 1),
        grade=grade,
        masks=None,
        details=Details(patient=patient),
        hashes={Path(): f"file {image}-{copy}"},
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
            assert now.split == before or "retired" in (now.split, before)
            assert now.drawn == (seen.get(image, now).drawn or now.drawn) and now.retired_from != "training"
        seen = seen | assigned.news
        # Each image, with its copies, and each patient is in one split.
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


def test_a_placeholder_is_refused_and_changes_nothing(clinic):
    before = clinic.run()
    write_patients(clinic.dataset, {number: 9999 if number % 2 else number for number in range(1, 46)})
    with pytest.raises(McsdrError, match="the patient '9999' has 23 images"):
        clinic.run()
    write_patients(clinic.dataset, {number: number for number in range(1, 46)})
    assert clinic.run().equals(before)


@pytest.mark.parametrize(
    ("counts", "refused"),
    [
        ([104, *[2] * 51], {"0"}),
        ([24, *[2] * 88], set()),
        ([19, 20, 25, 30], set()),
        ([150, *[3] * 5000], {"0"}),
    ],
)
def test_a_long_follow_up_is_no_placeholder(counts, refused):
    pairs = [(str(patient), (patient, n)) for patient, count in enumerate(counts) for n in range(count)]
    assert placeholders(pairs).keys() == refused


def test_a_corrected_table_undoes_a_link(clinic):
    right = {number: f"p{number}" for number in range(1, 46)}
    write_patients(clinic.dataset, right)
    before = clinic.run()
    wrong = [int(first(before, split)[:3]) for split in ("training", "validation", "holdout")]
    write_patients(clinic.dataset, right | dict.fromkeys(wrong, right[wrong[0]]))
    assert (clinic.run() == "retired").sum() == 2
    write_patients(clinic.dataset, right)
    assert clinic.run().equals(before) and clinic.table["group"].nunique() == 45
    assert "with 1 known" in mcsdr(
        "models", "exclude", clinic.registry, "--patient", right[wrong[0]], "--why", "x"
    )


def test_a_placeholder_that_got_in_is_undone_by_empty_cells(clinic):
    before = clinic.run()
    write_patients(clinic.dataset, dict.fromkeys(range(15, 29), "9999"))
    assert (clinic.run("split.most_per_patient=14") == "retired").any()
    (clinic.dataset / "patients.csv").unlink()
    assert clinic.run("split.most_per_patient=14").equals(before)


def test_an_image_that_was_learnt_from_under_a_wrong_link_is_never_scored(clinic):
    (clinic.images / "045.png").rename(clinic.folder / "045.png")
    splits = clinic.run()
    held, trained = first(splits, "holdout"), first(splits, "training")
    (clinic.folder / "045.png").rename(clinic.images / "045.png")
    write_patients(clinic.dataset, {held: "ann", trained: "bob", "045.png": "bob"})
    clinic.run()
    write_patients(clinic.dataset, {held: "ann", trained: "bob", "045.png": "ann"})
    assert clinic.run()[[held, "045.png"]].tolist() == ["retired", "training"]


def test_a_run_that_holds_nothing_out_leaves_the_holdout_to_later_runs(clinic):
    fresh = clinic.run(out="fresh")
    assert set(clinic.run("split={validation: 0, holdout: 0}", "student=null", "tim=null")) == {"training"}
    assert clinic.run().equals(fresh)


def test_an_eye_is_scored_once_and_not_while_its_grades_conflict(clinic):
    splits, table = clinic.run(), pd.read_csv(clinic.dataset / "labels.csv", index_col="image name")
    graded = splits[table.index]
    held, tuned = graded.index[graded == "holdout"], graded.index[graded == "validation"]
    for name, change in ((held[0], 0), (held[1], 1), (tuned[0], 0), (tuned[1], 1)):
        Image.open(clinic.images / name).save(clinic.images / f"copy-{name}.jpg", quality=95)
        table.loc[f"copy-{name}.jpg", "DR grade"] = (table.loc[name, "DR grade"] + change) % 3
    table.to_csv(clinic.dataset / "labels.csv")
    clinic.run()
    truth, validation = (
        Manifest(clinic.ingested.manifests[name]).samples for name in ("truth", "validation")
    )
    counts = Counter(sample.split for sample in truth if sample.grade is not None)
    assert (
        counts == {"holdout": len(held) - 1, "validation": len(tuned) - 1}
        and len(validation) == len(tuned) - 1
    )


def test_the_tables_split_is_honoured_and_the_empty_rows_are_drawn(clinic):
    spellings = {"Test": "holdout", "train set": "training", "VAL": "validation", "hold-out": "holdout"}
    stated = {f"{number:03}.png": list(spellings)[number % 4] for number in range(5, 25)}
    rows = {name: f"{spelling},," for name, spelling in stated.items()}
    write_patients(
        clinic.dataset, rows | {"008.png": "test,ann,", 30: "NA,ann,x"}, "Split,patient,Visit date"
    )
    splits = clinic.run()
    assert all(splits[name] == spellings[spelling] for name, spelling in stated.items())
    assert splits["030.png"] == "holdout" and splits[24:].nunique() == 3
    assert "These columns of patients.csv are not used: Visit date." in clinic.ingested.summary.notes
    (clinic.dataset / "patients.csv").unlink()
    assert clinic.run().equals(splits)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            {1: "train,ann", 2: "test,ann"},
            r"divides one patient's .*: 001.png \(training\), 002.png \(holdout\)",
        ),
        ({1: "train,", "copy": "test,"}, r"copies of one image: 001.png \(training\), copy.png"),
        ({1: "2,"}, "line 2: the split '2' is not train, validation or test"),
        ({n: "test," if n % 3 == 2 else "train," for n in range(1, 46)}, "mark some as validation"),
    ],
)
def test_a_split_that_cannot_be_honoured_is_refused_by_name(clinic, rows, cause):
    Image.open(clinic.images / "001.png").transpose(Image.Transpose.ROTATE_90).save(
        clinic.images / "copy.png"
    )
    write_patients(clinic.dataset, rows, "split,patient")
    with pytest.raises(McsdrError, match=cause):
        clinic.run()


def test_a_split_that_contradicts_the_registry_is_refused(clinic):
    trained = first(clinic.run(), "training")
    write_patients(clinic.dataset, {trained: "test"}, "split")
    with pytest.raises(McsdrError, match=f"puts {trained} in holdout, but in the registry"):
        clinic.run()


def test_a_champion_is_never_scored_on_copies_of_what_it_learnt_from(clinic):
    clinic.run("split={validation: 0, holdout: 0}", "student=null", "tim=null")
    learnt = SimpleNamespace(all_images=Images.load(clinic.folder / IMAGES).images)
    for path in list(clinic.images.iterdir()):
        Image.open(path).save(path.with_suffix(".jpg"), quality=95)
        path.unlink()
    clinic.run()
    truth, today = (
        Manifest(clinic.ingested.manifests["truth"]).samples,
        Images.load(clinic.folder / IMAGES).images,
    )
    units = checked(clinic.dataset, Registry(Folder(clinic.registry)).memory()).assignment.units
    assert any(sample.split == "holdout" for sample in truth)
    assert not subsets.contest(truth, today, units, learnt)
