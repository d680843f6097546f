"""Each kind of task through the compiled pipeline, and then through every command."""

import json
import re
import shutil
from types import SimpleNamespace

import numpy as np
import onnx
import pandas as pd
import pytest
from PIL import Image

from mcsdr_core.bundle import model as bundles
from mcsdr_core.data.images import read_image, read_scan
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.inference.student import StudentSession
from tests.support import ONE_MEMBER, STUDENT, as_plain, as_slabs, mcsdr, run_tiny, steps

SETTINGS = [
    *STUDENT,
    "student.margin=1",
    "members.*.steps=12",
    "tim.rounds=1",
    "split.holdout=0.3",
    "gate={floors: {mean_dice: 0, qwk: -1}, fewest_patients: 3}",
]


def edit_table(plain, change):
    change(pd.read_csv(plain / "labels.csv")).to_csv(plain / "labels.csv", index=False)


def masks_only(plain):
    edit_table(plain, lambda table: table.drop(columns="DR grade"))
    return [
        "members.segformer=null",
        "ensemble=[{member: convnext}, {member: vit}]",
        "members.*.fine_channels=4",
    ]


def grades_only(plain):
    """In colour."""
    shutil.rmtree(plain / "masks")
    for path in (plain / "images").iterdir():
        Image.fromarray(read_image(path)[..., None] // np.uint8([1, 2, 4])).save(path)
    return ["channels=colour"]


def five_grades(plain):
    edit_table(plain, lambda table: table.assign(**{"DR grade": table.index % 5}))
    return [*ONE_MEMBER, "grades=icdr", f"tim.thresholds={json.dumps(dict.fromkeys(LESIONS, (0, 0)))}"]


def partial_annotation(plain):
    """In every other image only the second lesion was looked for, and the first one's files are nonsense."""
    edit_table(
        plain,
        lambda t: t.assign(
            annotated=t.annotated.mask((t.index < 20) & (t.index % 2 == 1), "nonperfusion areas")
        ),
    )
    for number in range(2, 21, 2):
        write_mask(plain / "masks" / LESIONS[0] / f"{number:03}.png", np.ones((3, 3), bool))
    return ONE_MEMBER


def two_slabs(plain):
    """Of 5 × 3 proportions."""
    for path in plain.rglob("*.png"):
        Image.open(path).resize((80, 48), Image.Resampling.NEAREST).save(path)
    as_slabs(plain)
    return ["channels=[superficial, deep]", "image_size=[48, 80]"]


TASKS = {
    make.__name__: make for make in (masks_only, grades_only, five_grades, partial_annotation, two_slabs)
}


@pytest.fixture(scope="module")
def runs(phantoms, tmp_path_factory):
    finished = {}

    def get(kind):
        if kind not in finished:
            folder = tmp_path_factory.mktemp(kind)
            dataset, out = as_plain(phantoms, folder / "set"), folder / "out"
            overrides = [*TASKS[kind](dataset), *SETTINGS]
            said = run_tiny(dataset, out, *overrides)
            finished[kind] = SimpleNamespace(
                dataset=dataset,
                out=out,
                overrides=overrides,
                said=said,
                bundle=bundles.read(out / "model"),
                report=re.sub(r"base64,[\w+/=]+", "", (out / "report.html").read_text()),
                table=pd.read_csv(out / "predictions/grades.csv"),
            )
        return finished[kind]

    return get


@pytest.mark.parametrize("kind", TASKS)
def test_every_command_follows_the_task(runs, kind, tmp_path):
    run = runs(kind)
    model, task = run.out / "model", run.bundle.task
    assert "Version 1 is promoted" in run.said and str(task) in run.said and str(task) in run.report
    assert str(task) in mcsdr("audit", run.out / "registry")

    firsts = [
        run.dataset / file for file in pd.read_csv(run.out / "split.csv").query("side == 'holdout'").file
    ]
    images = [[path.parents[1] / slab / path.name for slab in task.slabs] or [path] for path in firsts]
    for using, scores in (("ensemble", run.bundle.scores), ("student", run.bundle.student.scores)):
        mcsdr(
            "predict",
            model,
            *(file for own in images for file in own),
            "--out",
            tmp_path / using,
            "--using",
            using,
        )
        found, expected = (
            json.loads(mcsdr("evaluate", tmp_path / using, run.dataset, "--json")),
            scores["holdout"],
        )
        assert (found["mean_dice"], found["qwk"]) == pytest.approx((expected.mean_dice, expected.qwk))
        assert (found["mean_dice"] is None, found["qwk"] is None) == (not task.lesions, not task.grades)
        assert found["confusion"] == expected.confusion
    text = mcsdr("evaluate", tmp_path / "student", run.dataset)
    for page in (text, run.report, (model / bundles.CARD).read_text()):
        assert ("Mean Dice" in page, "QWK" in page) == (bool(task.lesions), bool(task.grades))

    written = mcsdr("export", tmp_path / "student", "--out", tmp_path / "submission")
    assert (written.count(".nii.gz"), "grading.csv" in written) == (len(task.lesions), bool(task.grades))
    mcsdr("export", model, "--out", tmp_path / "model.onnx")
    graph, pixels = onnx.load(tmp_path / "model.onnx"), read_scan(images[0], task)[0]
    facts = {entry.key: json.loads(entry.value) for entry in graph.metadata_props}
    assert (facts["grades"], facts["channels"]) == (list(task.grade_names), list(task.channel_names))
    names = [output.name for output in graph.graph.output]
    outputs = dict(zip(names, StudentSession(tmp_path / "model.onnx").outputs(pixels, names), strict=True))
    masks, verdict = Predictor(model)(pixels)
    assert outputs.get("grade") == verdict.grade and ("masks" in outputs) == bool(task.lesions)
    assert np.array_equal(outputs.get("masks", masks), masks) and masks.shape == (
        len(task.lesions),
        *pixels.shape[:2],
    )


def test_without_grades_the_grader_and_tim_are_skipped(runs):
    run = runs("masks_only")
    assert steps(run.said, "skipped") == {
        "Train the grader",
        "TIM relabelling",
        "Grade the images",
        "Score the champion",
    }
    assert (
        "MAE pre-training" in steps(run.said, "done") and not (run.out / "model/grader.safetensors").exists()
    )
    assert not {"class", "P0"} & set(run.table.columns) and "TIM and retraining" not in run.report


def test_without_masks_only_the_grader_trains(runs):
    run = runs("grades_only")
    assert steps(run.said, "done") == {
        "Check and split the data",
        "Check the networks",
        "Train the grader",
        "Grade the images",
        "Distil the student",
        "Score and publish",
    }
    assert run.table.filter(like="area").empty and not (run.out / "predictions/masks").exists()


def test_five_grades_have_five_probabilities_and_a_referral_cut(runs, tmp_path):
    run = runs("five_grades")
    assert list(run.table.columns[1:9]) == [
        "class",
        "P0",
        "P1",
        "P2",
        "P3",
        "P4",
        "grader class",
        "class name",
    ]
    assert "Referable DR: sensitivity" in run.report and "Retrain the grader, round 1" in steps(
        run.said, "done"
    )
    shutil.copy(run.dataset / "labels.csv", tmp_path / "grades.csv")  # As another tool's predictions.
    assert "--set grades=icdr" in mcsdr("evaluate", tmp_path, run.dataset, fails=True)
    assert json.loads(mcsdr("evaluate", tmp_path, run.dataset, "--set", "grades=icdr", "--json"))["qwk"] == 1


def test_an_image_is_scored_only_on_the_lesions_that_were_looked_for(runs):
    run = runs("partial_annotation")
    holdout = pd.read_csv(run.out / "split.csv").query("side == 'holdout'").file.str[-7:-4].astype(int)
    annotated = holdout[holdout <= 20]
    counted = [
        own["dice"].images + own["false_positives"].images
        for own in run.bundle.scores["holdout"].lesions.values()
    ]
    whole = (annotated % 2 == 1).sum()
    assert counted == [whole, len(annotated), whole] and 0 < whole < len(annotated)


def test_a_bad_slab_is_named_and_the_other_images_are_predicted(runs, tmp_path):
    run = runs("two_slabs")
    images = shutil.copytree(run.dataset / "images", tmp_path / "images")
    (images / "deep/001.png").unlink()
    Image.open(images / "deep/002.png").resize((40, 48)).save(images / "deep/002.png")
    output = mcsdr(
        "predict",
        run.out / "model",
        shutil.make_archive(images, "zip", images),
        "--out",
        tmp_path / "out",
        fails=True,
    )
    assert (
        "43 images were predicted" in output and "images.zip/superficial/001.png has no deep slab" in output
    )
    assert "images.zip/deep/002.png is 40×48" in output
    with pytest.raises(McsdrError, match="one file for each slab"):
        Predictor(run.out / "model")(read_image(images / "deep/003.png"))


def test_an_image_is_known_to_the_registry_by_any_of_its_slabs(runs, tmp_path):
    run = runs("two_slabs")
    registry, images = shutil.copytree(run.out / "registry", tmp_path / "registry"), run.dataset / "images"
    answers = {mcsdr("audit", registry, "--image", own) for own in ("003.png", *images.glob("*/003.png"))}
    assert len(answers) == 1 and "not used" not in answers.pop()
    assert "with 1 known images" in mcsdr(
        "models", "exclude", registry, "--image", images / "deep/003.png", "--why", "consent"
    )
    assert "1 images are on the registry's exclusion" in mcsdr(
        "check", run.dataset, "--registry", registry, "--set", run.overrides[0]
    )
    Image.open(images / "deep/004.png").save(tmp_path / "004_deep.jpg")
    assert "Give its superficial slab" in mcsdr(
        "audit", registry, "--image", tmp_path / "004_deep.jpg", fails=True
    )


def test_namesakes_with_slabs_are_merged_or_named_apart(runs, tmp_path):
    run = runs("two_slabs")
    for visit, name, source in (
        ("a", "001", "001"),
        ("b", "001", "001"),
        ("a", "002", "002"),
        ("b", "002", "003"),
    ):
        (tmp_path / visit).mkdir(exist_ok=True)
        for slab in run.bundle.task.slabs:
            shutil.copy(run.dataset / f"images/{slab}/{source}.png", tmp_path / visit / f"{name}_{slab}.png")
    mcsdr("predict", run.out / "model", tmp_path / "a", tmp_path / "b", "--out", tmp_path / "out")
    assert pd.read_csv(tmp_path / "out/grades.csv").case.tolist() == ["001.png", "a_002.png", "b_002.png"]


def test_a_champion_of_masks_alone_is_challenged_and_one_of_another_task_is_not(runs, tmp_path):
    run = runs("masks_only")
    shutil.copytree(run.out / "registry", tmp_path / "registry")
    said = run_tiny(run.dataset, tmp_path, *run.overrides, *ONE_MEMBER[:2], ONE_MEMBER[3], "student=null")
    assert "Score the champion" in steps(said, "done") and "QWK" not in said
    other = runs("five_grades")
    said = run_tiny(other.dataset, tmp_path, *other.overrides, "student=null", "tim.rounds=0")
    assert "it has other grades" in said
