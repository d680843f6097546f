"""A component inside a built image: MCSDR_IMAGE=NAME pytest -m slow tests/slow/test_image.py."""

import json
import os
import shutil
import subprocess

import pytest
from ruamel.yaml import YAML

from mcsdr_core.kubeflow import compiled
from tests.support import TESTING_IMAGES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("buildah") and os.environ.get("MCSDR_IMAGE")),
        reason="needs buildah, and MCSDR_IMAGE to name an image that it has built",
    ),
]


def buildah(*arguments):
    return subprocess.run(
        ["buildah", *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()


def test_the_predict_component_runs_as_an_arbitrary_user(trained, phantoms, tmp_path):
    shutil.copytree(trained / "model", tmp_path / "model")
    shutil.copytree(phantoms / TESTING_IMAGES, tmp_path / "images")
    tmp_path.chmod(0o777)
    spec = next(YAML(typ="safe").load_all(compiled.path("predict")))
    pod = spec["deploymentSpec"]["executors"]["exec-predict"]["container"]
    report = {"name": "report", "uri": "/data/report.html", "type": {"schemaTitle": "system.HTML"}}
    request = {
        "inputs": {
            "parameterValues": {
                "model": "/data/model",
                "images": "/data/images",
                "table": "",
                "out": "/data/out",
                "run_id": "1",
            }
        },
        "outputs": {"artifacts": {"report": {"artifacts": [report]}}, "outputFile": "/data/outputs.json"},
    }
    command = [json.dumps(request) if word == "{{$}}" else word for word in pod["command"] + pod["args"]]
    container = buildah("from", "--pull=never", os.environ["MCSDR_IMAGE"])
    try:
        assert buildah("run", container, "id", "-u") == "65532"
        buildah("run", "--user=123456:0", f"--volume={tmp_path}:/data", container, "--", *command)
    finally:
        buildah("rm", container)
    assert (tmp_path / "out/grades.csv").read_text() == (trained / "predictions/grades.csv").read_text()
