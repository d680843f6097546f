import subprocess
import sys

import pytest


def imported_by(statement):
    script = f"import sys; {statement}; print(*sys.modules)"
    return set(
        subprocess.run(
            [sys.executable, "-c", script], capture_output=True, text=True, check=True
        ).stdout.split()
    )


@pytest.mark.parametrize(
    ("statement", "unwanted"),
    [
        ("import mcsdr_core.cli", {"numpy", "pydantic", "torch", "kfp"}),
        ("from mcsdr_core.steps import champion, combine, ingest, members, predict, publish", {"torch"}),
        (
            "from mcsdr_core.steps import plan, train, relabel, publish, predict",
            {"kfp", "components", "pipelines"},
        ),
        ("import mcsdr_core.report.pages, mcsdr_core.inference.predictor", {"mcsdr_core.steps"}),
    ],
)
def test_imports_point_one_way(statement, unwanted):
    assert not imported_by(statement) & unwanted
