"""What must start quickly loads no heavy library. import-linter checks the layers."""

import subprocess
import sys

import pytest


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
