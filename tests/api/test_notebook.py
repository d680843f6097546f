"""The blocks of docs/python.md as the cells of a real kernel. Only the networks and images are shrunk."""

import base64
import io
import os
import re
import subprocess
import sys

from jupyter_client.manager import run_kernel
from PIL import Image
from ruamel.yaml import YAML

from tests.support import ONE_MEMBER, ROOT, TINY, as_plain

SHRUNK = {
    key: YAML(typ="safe").load(value)
    for key, value in (own.split("=", 1) for own in [*TINY, *ONE_MEMBER, "tim.rounds=0"])
}
SHRINKING = f"""
import mcsdr_core

def shrunk(*places, overrides={{}}, whole=mcsdr_core.train, **options):
    return whole(*places, overrides={SHRUNK} | overrides, **options)

mcsdr_core.train = shrunk
"""
UNGUARDED = f"""{SHRINKING}
print("started")
options = dict(recipe="demo", registry="runs/first/registry", overrides=dict(seed=1))
run = mcsdr_core.train("scans", "runs/second", **options)
print(run.version, run.notes[0])
"""


def test_the_page_runs_in_a_kernel_and_train_needs_no_guard_in_a_script(phantoms, tmp_path):
    as_plain(phantoms, tmp_path / "scans")
    cells = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    environment, outputs = os.environ | {"PYTHONPATH": str(ROOT)}, []
    with run_kernel(cwd=tmp_path, env=environment) as kernel:
        for cell in [SHRINKING, *cells, "print(run.version, other.version, run.out_of_fold)"]:
            reply = kernel.execute_interactive(cell, output_hook=lambda own: outputs.append(own["content"]))
            assert reply["content"]["status"] == "ok", "\n".join(reply["content"]["traceback"])
    shown = [own["data"] for own in outputs if "data" in own]
    said = "".join(own.get("text", "") for own in outputs)
    assert "McsdrWarning: The model was trained on synthetic" in said
    assert "The image is blank" in said and "1 2 None" in said
    assert sum("done in" in own["text/plain"] for own in shown) > 10
    assert sum("<table" in own.get("text/html", "") for own in shown) == 5
    (overlay,) = (own["image/png"] for own in shown if "image/png" in own)
    assert Image.open(io.BytesIO(base64.b64decode(overlay))).width == 640

    (tmp_path / "script.py").write_text(UNGUARDED)
    printed = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == ["started", "2 Nothing was new, so nothing was trained."]
