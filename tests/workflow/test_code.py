"""A stage is redone for the code that it can reach, and for no other."""

import shutil

import pytest

from mcsdr_core.workflow.code import ROOT, code_digest, stage_digest

TRAININGS = {"pretrain", "fine_tune", "train_grader", "retrain_grader", "distil"}
STAGES = {*TRAININGS, "segment", "fuse", "relabel", "grade", "score_champion"}


def redone(folder, file, old, new):
    package = shutil.copytree(ROOT, folder / "package", ignore=shutil.ignore_patterns("__pycache__"))
    source = (package / file).read_text()
    assert old in source
    (package / file).write_text(source.replace(old, new, 1))
    return {stage for stage in STAGES if stage_digest(stage, package) != stage_digest(stage)}


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("training/loop.py", "def fit(", "@changed\ndef fit(", TRAININGS),
        ("training/loop.py", "def fit(", "# A comment.\ndef unused(): ...\ndef fit(", set()),
        ("training/loop.py", '"""', '"""Reworded. ', set()),
        ("training/loggers/terminal.py", "class Term", "@changed\nclass Term", set()),
        ("training/loggers/tracking.py", "def described(", "@changed\ndef described(", set()),
        ("training/selection.py", "0.95", "0.9", TRAININGS),
        ("training/criteria.py", "def mean_dice(", "@changed\ndef mean_dice(", {"fine_tune", "distil"}),
        ("registry/audit.py", "def verify(", "@changed\ndef verify(", set()),
        ("evaluation/gate.py", "def challenge(", "@changed\ndef challenge(", set()),
        (
            "training/grading.py",
            "def grading(",
            "@changed\ndef grading(",
            TRAININGS - {"pretrain", "fine_tune"},
        ),
        ("training/segmentation.py", "def loss(", "@changed\ndef loss(", {"fine_tune", "distil"}),
        ("stages/grade.py", "def grade(", "@changed\ndef grade(", {"grade"}),
        ("data/images.py", "def read_scan(", "@changed\ndef read_scan(", STAGES),
    ],
)
def test_a_change_redoes_the_stages_that_reach_it(tmp_path, file, old, new, expected):
    assert redone(tmp_path, file, old, new) == expected


def test_a_family_is_reached_though_it_is_imported_by_name(tmp_path):
    stages = redone(tmp_path, "models/families/convnext.py", "EXAMPLE", "changed = 1\nEXAMPLE")
    assert {"fine_tune", "segment"} <= stages and "grade" not in stages


def test_a_run_is_new_for_any_code_that_does_more_than_present(tmp_path):
    package = shutil.copytree(ROOT, tmp_path / "package")
    for file, same in (
        ("report/pages.py", True),
        ("training/loggers/__init__.py", True),
        ("evaluation/gate.py", False),
    ):
        with (package / file).open("a") as source:
            source.write("changed = 1\n")
        assert (code_digest(package) == code_digest()) == same
