"""The how-to pages' own commands, typed into a shell. Only the networks are shrunk."""

import re
import shlex
import subprocess
import sys

import pandas as pd

from tests.support import ONE_MEMBER, ROOT, TINY, sets


def follow(page, folder, named):
    """What the page's commands print. The files that it names must be there afterwards."""
    text = (ROOT / "docs" / page).read_text()
    shrunk = shlex.join(sets([*TINY, *ONE_MEMBER, "tim.rounds=0"]))
    python = f'python() {{ {shlex.quote(sys.executable)} "$@"; }}'
    command = f'mcsdr() {{ [ "$1" = run ] && set -- "$@" {shrunk}; python -m mcsdr_core "$@"; }}'
    script = "\n".join([python, command, *re.findall(r"```sh\n(.*?)```", text, re.S)])
    said = subprocess.check_output(["sh", "-ec", script], cwd=folder, text=True)
    paths = re.findall(r"`((?:runs|graded|scored)/[^`]*)`", text)
    assert len(paths) == named and all((folder / path).exists() for path in paths)
    return said


def test_the_tutorial_leads_from_scans_to_a_graded_report(tmp_path):
    said = follow("tutorial.md", tmp_path, named=5)
    assert (
        "No problems found." in said
        and "Verified" in said
        and re.search(r"Version 1, m\w+.*: \w.* \(2\)", said)
    )
    assert pd.read_csv(tmp_path / "graded/grades.csv")["class"].isin([0, 1, 2]).tolist() == [True] * 3


def test_a_users_own_split_leads_to_a_cross_validated_comparison_of_two_recipes(tmp_path):
    said = follow("cross-validation.md", tmp_path, named=6)
    table = pd.read_csv(tmp_path / "scans/labels.csv")
    first, second = (pd.read_csv(tmp_path / f"runs/{run}/split.csv") for run in "ab")
    assert first.equals(second)
    tested = {f"images/{name}" for name in table["image name"][table.split == "test"]}
    assert tested and set(first.file[first.side == "holdout"]) == tested
    folded = first[first.labelled & (first.side != "holdout")]
    scored = pd.read_csv(tmp_path / "scored/images.csv")
    assert set(scored.file) == set(folded.file) and set(folded.fold) == {1, 2}
    assert re.search(r"Mean Dice .*\d.*\d.* to ", said)


def test_every_link_between_pages_leads_to_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                assert anchor in [
                    re.sub(r"[^\w -]", "", own).lower().replace(" ", "-") for own in headings
                ], (page, anchor)
