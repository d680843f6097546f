"""The tutorial's own commands, typed into a shell. Only the networks are shrunk."""

import re
import shlex
import subprocess
import sys

import pandas as pd

from tests.support import ONE_MEMBER, ROOT, TINY, sets

PAGE = (ROOT / "docs/tutorial.md").read_text()


def test_the_tutorial_leads_from_scans_to_a_graded_report(tmp_path):
    shrunk = shlex.join(sets([*TINY, *ONE_MEMBER, "tim.rounds=0"]))
    program = shlex.join([sys.executable, "-m", "mcsdr_core"])
    command = f'mcsdr() {{ [ "$1" = run ] && set -- "$@" {shrunk}; {program} "$@"; }}'
    script = "\n".join([command, *re.findall(r"```sh\n(.*?)```", PAGE, re.S)])
    said = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, text=True)
    assert (
        "No problems found." in said
        and "Verified" in said
        and re.search(r"Version 1, m\w+.*: \w.* \(2\)", said)
    )
    named = re.findall(r"`((?:runs|graded|scored)/[^`]*)`", PAGE)
    assert len(named) == 5 and all((tmp_path / path).exists() for path in named)
    assert pd.read_csv(tmp_path / "graded/grades.csv")["class"].isin([0, 1, 2]).tolist() == [True] * 3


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
