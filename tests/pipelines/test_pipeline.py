"""The compiled training pipeline, end to end, on tiny networks."""

import json
import shutil

import pytest
import torch
from safetensors.torch import load_file

from mcsdr_core.bundle import model as bundle
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.storage import Folder
from tests.support import ONE_MEMBER, SHORT, TESTING_IMAGES, contents, mcsdr, run_tiny, sets, steps

ALWAYS = {"Check and split the data", "Check the networks", "Score and publish"}


def artifacts(out, pattern):
    """In the order in which they were written."""
    return sorted((out / "work/artifacts").rglob(pattern), key=lambda path: path.stat().st_mtime_ns)


def rounds_run(output):
    return sum(title.startswith("Retrain") for title in steps(output, "done") | steps(output, "reused"))


def test_a_run_leaves_a_model_predictions_and_a_report(trained):
    model = bundle.read(trained / "model")
    assert {member.family for member in model.members.values()} == {"mae-vit", "convnext", "segformer"}
    assert (model.scores["holdout"].masked_images, model.scores["holdout"].graded_images) == (4, 8)
    masks = {
        path.relative_to(trained / "predictions/masks").parts
        for path in trained.glob("predictions/masks/*/*")
    }
    assert masks == {(lesion, f"{number:03}.png") for lesion in LESIONS for number in range(41, 46)}
    assert not list(trained.glob("work/checkpoints/*/*"))
    report = (trained / "report.html").read_text()
    assert "Scores (synthetic)" in report and 'alt="Predicted lesions"' in report
    for training in ("MAE pre-training", "Member vit", "Member segformer", "Grader", "Grader, round 1"):
        assert report.count(f'alt="Loss curve of {training}"') == 1


def test_the_vit_starts_from_the_pretrained_encoder(phantoms, tmp_path):
    run_tiny(phantoms, tmp_path, "members.vit.lr=1e-9", "tim.rounds=0")
    encoder = load_file(artifacts(tmp_path, "encoder/weights.safetensors")[0])
    member = load_file(tmp_path / "model/members/vit.safetensors")
    for key in encoder.keys() - {"body.pos_embed"}:
        assert torch.allclose(member[f"encoder.vit.{key}"], encoder[key], atol=1e-7), key


def test_the_loop_runs_0_1_and_3_rounds_each_from_the_last_ones_weights(phantoms, tmp_path):
    rate = 1e-3
    settings = [
        *ONE_MEMBER,
        "tim.settled=null",
        "tim.keep=last",
        f"tim.retrain.lr={rate}",
        "tim.retrain.weight_decay=0",
    ]
    for rounds in (0, 1, 3):
        output = run_tiny(phantoms, tmp_path, *settings, f"tim.rounds={rounds}")
        assert rounds_run(output) == bundle.lineage_of(Folder(tmp_path / "model")).grader_round == rounds
    assert "Retrain the grader, round 1" in steps(output, "reused")

    graders = artifacts(tmp_path, "grader/weights.safetensors")
    assert len(graders) == 4
    assert graders[3].read_bytes() == (tmp_path / "model/grader.safetensors").read_bytes()
    weights = [load_file(path)["body.conv_head.weight"] for path in graders]
    # A round is one step here, and Adam's first step moves a weight by the learning rate.
    for later in range(1, 4):
        for earlier in range(later):
            distance = (weights[later] - weights[earlier]).abs().max().item()
            assert distance == pytest.approx((later - earlier) * rate, rel=0.05)


def test_the_loop_stops_once_the_labels_settle(phantoms, tmp_path):
    output = run_tiny(phantoms, tmp_path, *ONE_MEMBER, "tim.rounds=5", "tim.settled=1")
    assert rounds_run(output) == 1
    assert "1 of 5 allowed rounds ran" in (tmp_path / "report.html").read_text()


def test_without_unlabelled_images_the_rounds_are_skipped(dataset, tmp_path):
    shutil.rmtree(dataset / TESTING_IMAGES)
    assert rounds_run(run_tiny(dataset, tmp_path / "out", *ONE_MEMBER)) == 0
    assert "rounds were skipped" in (tmp_path / "out/report.html").read_text()


def test_a_second_run_redoes_only_what_changed(dataset, tmp_path):
    out = tmp_path / "python3 & co's run"  # Stock kfp.local would rewrite this path.

    def redone(*overrides):
        return steps(run_tiny(dataset, out, "tim.rounds=0", *overrides), "done") - ALWAYS

    everything = redone()
    model = contents(out / "model")
    assert redone() == set() and contents(out / "model") == model
    (out / "predictions/grades.csv").unlink()  # A run that has lost a result is not skipped.
    assert redone() == set() and (out / "predictions/grades.csv").exists()
    grading = {"TIM relabelling", "Grade the images"}
    assert redone("grader.lr=0.01") == {"Train the grader", *grading}
    assert not {step for step in redone("grades.refer=PDR") if step.startswith(("MAE", "Train member"))}
    assert redone("members.convnext.steps=3") == {
        "Train member convnext",
        "Segment with member convnext",
        "Fuse the masks",
        "Compare the members",
        "Gather the members",
        *grading,
    }
    out = out.rename(tmp_path / "renamed")
    assert redone("grader.lr=0.02") == {"Train the grader", *grading}
    artifacts(out, "votes/*/*.png")[0].unlink()  # The step runs again, and comes to the same votes.
    (again,) = redone("gate.fewest_patients=4")
    assert again.startswith("Segment with member")
    (dataset / TESTING_IMAGES / "041.png").unlink()
    assert (
        redone() == {step for step in everything if step.startswith(("Segment", "Fuse", "Compare"))} | grading
    )
    assert not list(out.glob("predictions/masks/*/041.png"))


def test_a_failed_step_ends_in_one_message_and_nothing_runs_after_it(phantoms, tmp_path):
    output = run_tiny(phantoms, tmp_path, f"grader.network.weights={tmp_path / 'absent'}", fails=True)
    assert output.count("Error") == 1 and "Traceback" not in output
    assert "Check the networks failed" in output and "absent' are no folder here" in output
    assert steps(output, "done") == {"Check and split the data"}


def test_a_run_never_overwrites_someone_elses_files(phantoms, tmp_path):
    (tmp_path / "report.html").write_text("my thesis")
    assert "will not overwrite" in run_tiny(phantoms, tmp_path, fails=True)
    assert contents(tmp_path) == {(tmp_path / "report.html").relative_to(tmp_path): b"my thesis"}


VIT = "{name: vit_base_patch16_224, weights: null, options: {embed_dim: 24, depth: 2}}"
CONVNEXT = "{name: convnext_large, weights: null, options: {dims: [8, 8, 8, 8], depths: [1, 1, 1, 1]}}"
MIT = "{name: mit_b3, weights: null, options: {hidden_sizes: [8, 8, 10, 16], depths: [1, 1, 1, 1]}}"
GRADER = (
    "{name: tf_efficientnetv2_b0, weights: null, options: {channel_multiplier: 0.25, depth_multiplier: 0.3}}"
)
SMALL = f"{{family: convnext, encoder: {CONVNEXT}, head_channels: 8, crop: 64, steps: 2, batch: 2, lr: 1e-3}}"
PAPER = [
    "members.*.stride=40",
    "members.s-A.stride=null",
    f"members.s-A.encoder={MIT}",
    f"members.c-B.encoder={CONVNEXT}",
]
SHRUNK = {
    "paper-v1": (PAPER, {"m-A", "s-A", "c-B"}),
    "paper-v2": ([*PAPER, f"members.c-A.encoder={CONVNEXT}"], {"m-A", "s-A", "c-A", "c-B"}),
    "default": (
        [
            "members.vit.stride=40",
            "ensemble.2.scale=1.1",
            f"student={{segmenter: {SMALL}, grader: null, images: 2}}",
            f"members.convnext.encoder={CONVNEXT}",
            "members.segformer.encoder.weights=null",
            "members.segformer.encoder.options={embed_dim: 24, depths: [2, 1, 1, 1]}",
        ],
        {"vit", "convnext", "segformer"},
    ),
}


@pytest.mark.parametrize("name", SHRUNK)
def test_the_large_recipes_run_when_shrunk(name, phantoms, tmp_path):
    members, shipped = SHRUNK[name]
    networks = [
        f"pretrain.encoder={VIT}",
        "pretrain.decoder={width: 16, depth: 1, heads: 2}",
        f"grader.network={GRADER}",
    ]
    output = mcsdr(
        "run", phantoms, "--recipe", name, "--out", tmp_path, "--rounds", 1, *sets(SHORT + networks + members)
    )
    assert rounds_run(output) == 1
    assert set(json.loads((tmp_path / "model/bundle.json").read_text())["members"]) == shipped
    mcsdr(
        "predict",
        tmp_path / "model",
        phantoms / TESTING_IMAGES,
        "--using",
        "ensemble",
        "--out",
        tmp_path / "again",
    )
    assert (tmp_path / "again/grades.csv").read_text() == (tmp_path / "predictions/grades.csv").read_text()
