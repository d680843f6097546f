"""What import-linter, which checks the layers, can't see."""

import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.support import ROOT


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        (["cli"], {"numpy", "pydantic", "torch", "kfp"}),
        (
            [
                f"stages.{name}"
                for name in ("ingest", "fuse", "compare_members", "score_champion", "publish", "predict")
            ],
            {"torch"},
        ),
    ],
)
def test_light_modules_stay_light(modules, unwanted):
    script = f"import sys, {', '.join(f'mcsdr_core.{name}' for name in modules)}; print(*sys.modules)"
    assert not set(subprocess.check_output([sys.executable, "-c", script], text=True).split()) & unwanted


def test_no_two_classes_share_a_name():
    sources = [
        path for folder in ("mcsdr_core", "components", "pipelines") for path in (ROOT / folder).rglob("*.py")
    ]
    names = Counter(
        name for path in sources for name in re.findall(r"^class _?(\w+)", path.read_text(), re.M)
    )
    assert [name for name, count in names.items() if count > 1] == []
