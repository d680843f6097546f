"""Distillation, what predicts by default, and the ONNX file."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

from mcsdr_core import config, tim
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.scores import Estimate, Scores
from mcsdr_core.config.binding import bind
from mcsdr_core.config.recipe import Term
from mcsdr_core.data import phantom
from mcsdr_core.data.images import read_image, resize
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.phantom import LESIONS, TASK
from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation import fidelity
from mcsdr_core.inference import exporting
from mcsdr_core.inference.networks import TrainedGrader, TrainedMember
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.inference.student import StudentSession
from mcsdr_core.models.student import StudentNetwork
from mcsdr_core.models.weights import save_weights
from mcsdr_core.registry.store import Registry
from mcsdr_core.stages import publish
from mcsdr_core.storage import Folder
from mcsdr_core.workflow.assembly import Artifacts, Assembly
from tests.support import (
    ONE_MEMBER,
    ROOT,
    STUDENT,
    TESTING_IMAGES,
    mcsdr,
    results,
    rewritten,
    run_tiny,
    steps,
)

RECIPE = [
    *ONE_MEMBER,
    "ensemble=[{member: convnext, rotations: [0, 90, 180, 270]}]",
    "members.convnext.steps=60",
    "members.convnext.lr=0.004",
    "tim.rounds=0",
    "split={validation: 0.25, holdout: 0.35}",
    "gate={floors: {mean_dice: 0, qwk: -1}, fewest_patients: 3}",
    *STUDENT,
]


@pytest.fixture(scope="module")
def distilled(phantoms, tmp_path_factory):
    """Its student has a grader of its own, and a margin that it can hardly miss."""
    out, grader = tmp_path_factory.mktemp("distilled"), config.load("demo").grader
    own = grader.replace(size=64, views=2, epochs=0.3, batch=4).model_dump_json()
    run_tiny(phantoms, out, *RECIPE, f"student.grader={own}", "student.margin=1")
    return out


@pytest.fixture(scope="module")
def short(distilled, tmp_path_factory):
    """The same bundle, had its student missed the margin."""
    student = bundles.read(distilled / "model").student.replace(shortfall="QWK is too low")
    return rewritten(distilled / "model", tmp_path_factory.mktemp("short"), {"student": student})


def test_the_student_learns_the_ensembles_outputs_and_never_sees_a_scored_image(distilled):
    split = pd.read_csv(distilled / "split.csv")
    training = set(split[split.side == "training"].pixels_sha256)
    parts = [Manifest(path) for path in distilled.glob("work/data/*.json")]
    (masked,) = (p for p in parts if len(p.samples) > 12 and all(s.masks for s in p.samples))
    (graded,) = (p for p in parts if any(sample.probabilities for sample in p.samples))
    assert {sample.image_hash for part in (masked, graded) for sample in part.samples} <= training

    ensemble, unlabelled = (
        Predictor(distilled / "model", "ensemble"),
        set(split[~split.labelled].pixels_sha256) & training,
    )
    taught = [sample for sample in masked.samples if sample.image_hash in unlabelled]
    assert len(taught) == len(unlabelled) > 0 and any(masked.masks(sample).any() for sample in taught)
    probabilities = {
        sample.image_hash: sample.probabilities for sample in graded.samples if sample.probabilities
    }
    assert set(probabilities) == unlabelled
    for sample in taught:
        masks, verdict = ensemble(masked.image(sample))
        assert np.array_equal(masked.masks(sample), masks)
        assert probabilities[sample.image_hash] == pytest.approx(verdict.probabilities, abs=1e-6)
    assert "distillation: 10" in mcsdr("audit", distilled / "model")


def test_the_student_starts_from_its_member(distilled):
    student, member = (
        load_file(distilled / "model" / f"{n}.safetensors") for n in ("student", "members/convnext")
    )
    moved = (student["segmenter.classifier.weight"] - member["classifier.weight"]).abs().max()
    assert 0 < moved < 0.01


def test_predict_uses_a_student_that_holds_its_margins_and_scores_as_the_bundle_says(
    distilled, phantoms, tmp_path
):
    split, bundle = pd.read_csv(distilled / "split.csv"), bundles.read(distilled / "model")
    holdout = [phantoms / file for file in split[split.side == "holdout"].file]
    for using, scores in ((None, bundle.student.scores), ("ensemble", bundle.scores)):
        out = tmp_path / str(using)
        output = mcsdr(
            "predict", distilled / "model", *holdout, "--out", out, *["--using", using] * bool(using)
        )
        assert f"by the {using or 'student'}" in output
        assert set(pd.read_csv(out / "grades.csv")["using"]) == {using or "student"}
        found = json.loads(mcsdr("evaluate", out, phantoms, "--json"))
        assert (found["mean_dice"], found["qwk"]) == pytest.approx(
            (scores["holdout"].mean_dice, scores["holdout"].qwk)
        )
    assert bundle.student.scores["holdout"].mean_dice != bundle.scores["holdout"].mean_dice


def test_the_gate_judges_what_predicts_by_default_on_both_sides(distilled, phantoms, tmp_path):
    champion, registry = (
        bundles.read(distilled / "model"),
        shutil.copytree(distilled / "registry", tmp_path / "registry"),
    )
    of_student = champion.student.scores["holdout"].mean_dice
    assert f"Mean Dice {of_student:.3f}" in Registry(Folder(registry)).state().versions[1].why

    output = run_tiny(phantoms, tmp_path, *RECIPE, "student.start.lr=0.9")  # Which ruins the student.
    assert "Distil the student" in steps(output, "done") and "The ensemble predicts by default, as" in output
    challenger = bundles.read(tmp_path / "model")
    dice = Registry(Folder(registry)).state().versions[2].decision.comparisons[0]
    assert (dice.champion, dice.challenger) == pytest.approx(
        (of_student, challenger.scores["holdout"].mean_dice)
    )
    student, grader = (load_file(tmp_path / "model" / f"{n}.safetensors") for n in ("student", "grader"))
    assert all(torch.equal(student[f"grader.{key}"], value) for key, value in grader.items())


def test_a_student_that_falls_short_predicts_only_when_asked_and_says_so(
    short, distilled, phantoms, tmp_path
):
    images = phantoms / TESTING_IMAGES
    assert "by the ensemble" in mcsdr("predict", short, images, "--out", tmp_path)
    assert results(tmp_path / "masks") != results(distilled / "predictions/masks")
    assert "QWK is too low" in mcsdr("predict", short, images, "--out", tmp_path, "--using", "student")
    assert results(tmp_path / "masks") == results(distilled / "predictions/masks")
    assert "QWK is too low" in (tmp_path / "report.html").read_text()


def test_a_resumed_batch_never_mixes_the_two(distilled, phantoms, tmp_path, monkeypatch):
    command = ("predict", distilled / "model", phantoms / TESTING_IMAGES, "--out", tmp_path)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("mcsdr_core.workflow.batch.Batch.write", lambda *_: 1 / 0)
        mcsdr(*command, "--using", "ensemble")
    mcsdr(*command)
    assert results(tmp_path) == results(distilled / "predictions")


def test_a_model_without_a_student_says_so(trained, phantoms, tmp_path):
    assert "has no student" in mcsdr("export", trained / "model", "--out", tmp_path, fails=True)
    assert "neither predictions" in mcsdr("export", trained / "predictons", "--out", tmp_path, fails=True)
    asking = ("predict", trained / "model", phantoms / TESTING_IMAGES, "--using", "student")
    assert "has no student" in mcsdr(*asking, "--out", tmp_path, fails=True)


def test_predicting_imports_no_torch_and_onnx_runtime_keeps_no_identifier(distilled, phantoms, tmp_path):
    """Its Privacy.md: unless that variable is set first, it makes an uploader and a lasting identifier."""
    script = (
        "import os, sys; from mcsdr_core.cli import main; assert 'onnxruntime' not in sys.modules;"
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1';"
        "main(sys.argv[1:], standalone_mode=False); assert 'torch' not in sys.modules"
    )
    (home := tmp_path / "home").mkdir()
    arguments = ["predict", distilled / "model", phantoms / TESTING_IMAGES, "--out", tmp_path / "out"]
    variables = {"HOME": str(home), "PATH": os.environ["PATH"], "ORT_DISABLE_TELEMETRY": "0"}
    subprocess.run([sys.executable, "-c", script, *arguments], env=variables, check=True)
    assert not list(home.iterdir())


def test_the_exported_file_needs_only_pixels_and_describes_itself(distilled, phantoms, tmp_path):
    assert "within" in mcsdr("export", distilled / "registry", "--out", tmp_path / "clinic.onnx")
    graph, bundle = onnx.load(tmp_path / "clinic.onnx"), bundles.read(distilled / "model")
    onnx.checker.check_model(graph, full_check=True)
    facts = {entry.key: json.loads(entry.value) for entry in graph.metadata_props}
    assert (facts["model"], facts["lesions"], facts["notices"]) == (bundle.identity, list(LESIONS), [])
    assert str(ROOT).encode() not in (tmp_path / "clinic.onnx").read_bytes()
    pixels = resize(read_image(phantoms / TESTING_IMAGES / "041.png"), 150, 97)
    masks, grade = StudentSession(tmp_path / "clinic.onnx").outputs(pixels, ["masks", "grade"])
    expected, verdict = Predictor(distilled / "model")(pixels)
    assert masks.shape == (3, 150, 97) and np.array_equal(masks, expected) and grade == verdict.grade


def test_export_overwrites_nothing_of_the_users_and_passes_on_a_shortfall(short, tmp_path):
    (tmp_path / "student.onnx").write_text("mine")
    assert "will not overwrite" in mcsdr("export", short, "--out", tmp_path, fails=True)
    assert "QWK is too low" in mcsdr("export", short, "--out", tmp_path / "other")
    assert b"QWK is too low" in (tmp_path / "other/student.onnx").read_bytes()


def network_of(model, revision=None):
    bundle = bundles.read(model)
    network = StudentNetwork(
        bundle.task, bundle.student.segmenter, bundle.student.grader, bundle.image_size, revision
    )
    network.load_state_dict(load_file(model / bundles.STUDENT_WEIGHTS))
    return network.eval().requires_grad_(False)


def test_the_check_notices_other_weights(distilled, phantoms):
    network, images = network_of(distilled / "model"), [read_image(phantoms / TESTING_IMAGES / "041.png")]
    assert exporting.check(network, distilled / "model/student.onnx", images) < 1e-4
    network.segmenter.classifier.bias += 1
    with pytest.raises(McsdrError, match="differ"):
        exporting.check(network, distilled / "model/student.onnx", images)


@pytest.mark.parametrize("shape", [(64, 64), (128, 128), (200, 131), (131, 200), (40, 50)])
def test_the_graph_prepares_an_image_as_the_ensemble_does(distilled, phantoms, tmp_path, shape):
    network, student = network_of(distilled / "model"), bundles.read(distilled / "model").student
    save_weights(network.segmenter, tmp_path / "segmenter")
    save_weights(network.grader, tmp_path / "grader")
    pixels = resize(read_image(phantoms / TESTING_IMAGES / "042.png"), *shape)
    votes = TrainedMember(student.segmenter, tmp_path / "segmenter", TASK, (64, 64), "auto").vote(
        pixels, Term(member=""), "mean"
    )
    seen = []
    network.grader.register_forward_pre_hook(lambda _, views: seen.append(views[0][0, 0] * 255))
    found = network(torch.tensor(pixels))
    levels = seen[0].round().numpy() - resize(pixels, 64, 64)
    assert np.abs(levels).max() <= 1 and abs(levels.mean()) < 0.02
    assert shape[0] > shape[1] or (levels != 0).mean() < 0.01  # Pillow may take a tall image's rows first.
    gaps = np.abs(
        np.stack([resize(own, *shape) for own in votes]) / 255 - found["lesion_probabilities"].numpy()
    )
    assert votes.max() > 127 and gaps.mean() < 0.003
    probabilities = TrainedGrader(student.grader, tmp_path / "grader", TASK, (64, 64)).probabilities(pixels)
    assert found["probabilities"].tolist() == pytest.approx(probabilities, abs=0.01)


@given(st.integers(0, 2), st.lists(st.integers(0, 5), min_size=3, max_size=3))
def test_the_graph_revises_a_grade_as_tim_does(distilled, grade, pixels):
    masks = (torch.arange(16) < torch.tensor(pixels)[:, None]).view(3, 2, 8)
    pixel = tim.REFERENCE_PIXELS / 16
    thresholds = tim.Thresholds(low=(pixel, 2 * pixel, pixel), high=(3 * pixel, 2 * pixel, 4 * pixel))
    found = network_of(distilled / "model", thresholds).revised(torch.tensor(grade), masks)
    assert found == tim.revise_prediction(grade, tim.scaled_areas(masks.numpy()), thresholds)[0]


def test_the_revision_survives_the_export(distilled, phantoms, tmp_path):
    images = [read_image(path) for path in sorted((phantoms / TESTING_IMAGES).iterdir())]
    thresholds = tim.Thresholds(low=(0, 0, 0), high=(-1, -1, -1))  # Every lesion is severe.
    network = network_of(distilled / "model", thresholds)
    network.grader.body.get_classifier().bias[phantom.NPDR] += 100
    exporting.write(network, tmp_path / "revising.onnx")
    session = StudentSession(tmp_path / "revising.onnx")
    for pixels in images:
        grade, probabilities = session.outputs(pixels, ["grade", "probabilities"])
        assert (probabilities.argmax(), grade) == (phantom.NPDR, phantom.PDR)


def scores(*values, patients=5):
    figures = {
        key: Estimate(value=value, images=9, patients=patients)
        for key, value in zip(("mean_dice", "qwk"), values, strict=True)
    }
    return Scores(
        figures=figures, lesions={}, confusion=None, masked_images=9, graded_images=9, synthetic=True
    )


@pytest.mark.parametrize(
    ("student", "cause"),
    [
        (scores(0.69, 0.79), None),
        (scores(0.67, 0.8), "Mean Dice on the validation images is 0.670"),
        (scores(0.7, None), "QWK on the validation images"),
        (scores(0.7, 0.8, patients=2), "can't be compared"),
        (None, "no validation images"),
    ],
)
def test_the_margin_must_hold_for_both_figures(student, cause):
    found = fidelity.shortfall(student, scores(0.7, 0.8), TASK, 0.02, 5)
    assert found is None if cause is None else cause in found


def test_the_holdout_has_no_say_in_what_predicts(distilled):
    """A student that finds nothing on the holdout, and equals the ensemble elsewhere, is chosen."""
    names = ("ingested", "pretrained", "segmenters", "masks", "comparison", "grades", "student")
    paths = {name: next((distilled / "work/artifacts").glob(f"*/*/{name}")) for name in names}
    run = Assembly(Artifacts(**paths, grader=next((distilled / "work/graders").iterdir()), champion=None))
    recipe = run.source.recipe
    run.source = run.source.replace(recipe=recipe.replace(student=recipe.student.replace(margin=1e-9)))

    def blind_on_the_holdout(sample, pixels):
        masks, verdict = run.predict(sample, pixels)
        return masks & (sample.split != "holdout"), verdict

    run.predict_as_student = blind_on_the_holdout
    bundle = publish._scored(run)[0]
    assert bundle.student.scores["holdout"].mean_dice == 0 < bundle.scores["holdout"].mean_dice
    assert bundle.choose() == "student"


def test_a_runs_predictions_are_those_of_the_command(distilled, phantoms, tmp_path):
    assert "by the student" in mcsdr(
        "predict", distilled / "model", phantoms / TESTING_IMAGES, "--out", tmp_path
    )
    assert results(tmp_path) == results(distilled / "predictions")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("student.start.member=resnet", "student.start names no member"),
        ("student.start.member=vit", "can't be a mae-vit"),
        ("student.start=null", "either start or segmenter"),
        (f"members.convnext.lesions=['{LESIONS[0]}']", "must find all lesions"),
    ],
)
def test_a_student_that_cannot_be_is_refused(override, message):
    with pytest.raises(McsdrError, match=message):
        bind(config.load("demo", [override]), TASK)
