"""The compiled pipelines, with each task as alone as a pod is.

kfp.local walks the graph. Its launcher is replaced by one that does what KFP's does on a cluster:
it gives a task an empty folder and only its pod's variables, and moves its artifacts through MinIO.
"""

import builtins
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from kfp import components, local
from kfp.local import subprocess_task_handler
from kfp.local.orchestrator import task_executor
from kfp.local.status import Status
from ruamel.yaml import YAML

from mcsdr_core import variables
from mcsdr_core.bundle import model as bundle
from mcsdr_core.data import synthetic
from mcsdr_core.kubeflow import compiled
from mcsdr_core.storage import Folder
from mcsdr_core.workflow.out_of_fold import scores_in
from tests.support import ONE_MEMBER, TESTING_IMAGES, run_tiny

pytestmark = [
    pytest.mark.cluster,
    pytest.mark.filterwarnings("ignore:Task .* no effect in the current local runner"),
]


class Launcher:
    def __init__(self, pipeline, artifacts, config_map, secret):
        _, platform = YAML(typ="safe").load_all(compiled.path(pipeline))
        self._pods = platform["platforms"]["kubernetes"]["deploymentSpec"]["executors"]
        self._artifacts, self._sources = artifacts, {"configMapAsEnv": config_map, "secretAsEnv": secret}
        self._execute, self._turn = task_executor.execute_single_task, threading.Lock()
        self.outputs = {}

    def execute(self, *, task_spec, components, **rest):
        with self._turn:
            task_spec.ClearField("retry_policy")
            self._label = components[task_spec.component_ref.name].executor_label
            return self._execute(task_spec=task_spec, components=components, **rest)

    def handler(self, *, full_command, **_):
        return SimpleNamespace(run=lambda: self._run(full_command))

    def _run(self, command):
        at = command.index("--executor_input") + 1
        request = json.loads(command[at])
        inputs, outputs = (
            [
                artifact
                for group in request.get(side, {}).get("artifacts", {}).values()
                for artifact in group["artifacts"]
            ]
            for side in ("inputs", "outputs")
        )
        with tempfile.TemporaryDirectory() as pod:
            for artifact in inputs:
                stored, path = self._artifacts / artifact["uri"][1:], Path(pod + artifact["uri"])
                stored.get(path) if stored.is_file() else stored.get_all(path, stored.files())
            for artifact in inputs + outputs:
                artifact["uri"] = pod + artifact["uri"]
                Path(artifact["uri"]).parent.mkdir(parents=True, exist_ok=True)
            report = Path(request["outputs"]["outputFile"])
            request["outputs"]["outputFile"] = f"{pod}/executor_output.json"
            command[at] = json.dumps(request)
            path = f"{Path(sys.executable).parent}:{os.defpath}"
            subprocess.run(
                command,
                cwd=pod,
                env={"PATH": path, "HOME": pod, "TMPDIR": pod} | self._variables(),
                check=True,
            )
            for artifact in outputs:
                stored, path = self._artifacts / artifact["uri"][len(pod) + 1 :], Path(artifact["uri"])
                stored.put(path) if path.is_file() else stored.put_all(path, Folder(path).files())
            text = Path(pod, "executor_output.json").read_text().replace(pod, "")
        Folder(report).write(text.encode())
        self.outputs[re.sub(r"^exec-|(-\d+|-in-tim|-in-fold)+$", "", self._label)] = json.loads(text)
        return Status.SUCCESS

    def _variables(self):
        return {
            mapping["envVar"]: values[key]
            for kind, values in self._sources.items()
            for source in self._pods.get(self._label, {}).get(kind, [])
            for mapping in source["keyToEnv"]
            if (key := mapping.get("secretKey") or mapping["configMapKey"]) in values
        }


@pytest.fixture
def run_in_pods(store, bucket, tmp_path, monkeypatch):
    config_map = {"endpoint": store.variables[variables.ENDPOINT], "root": str(bucket / "root")}
    secret = {key: store.variables[variable] for key, variable in variables.SECRET_KEYS.items()}

    def run(pipeline, **arguments):
        launcher = Launcher(pipeline, bucket / "artifacts", config_map, secret)
        with monkeypatch.context() as patch:
            patch.setattr(builtins, "print", print)
            patch.setattr(task_executor, "execute_single_task", launcher.execute)
            patch.setattr(subprocess_task_handler, "SubprocessTaskHandler", launcher.handler)
            local.init(local.SubprocessRunner(use_venv=False), pipeline_root=str(tmp_path / "kfp"))
            components.load_component_from_file(str(compiled.path(pipeline)))(**arguments)
        return launcher.outputs

    return run


def test_the_demo_goes_from_a_bucket_to_a_model_in_a_bucket(run_in_pods, bucket, tmp_path):
    with tempfile.TemporaryDirectory() as drawn:
        synthetic.write(Path(drawn))
        (bucket / "set").put_all(Path(drawn), Folder(Path(drawn)).files())
    outputs = run_in_pods("train", dataset=str(bucket / "set"), recipe="demo")

    spec = next(YAML(typ="safe").load_all(compiled.path("train")))
    assert {*outputs, "open-fold", "score-fold"} == {
        re.sub(r"^exec-|(-\d+|-in-tim|-in-fold)+$", "", label)
        for label in spec["deploymentSpec"]["executors"]
    }
    assert {path.name for path in (tmp_path / "kfp").rglob("*") if path.is_file()} == {"executor_output.json"}

    (run_id,) = {name.split("/")[0] for name in (bucket / "root/runs").files()}
    results = bucket / "root/runs" / run_id
    with (results / "model").local() as folder:
        model = bundle.read(folder)
    holdout, of_student = model.scores["holdout"], model.student.scores["holdout"]
    assert all(own.mean_dice >= 0.60 and own.qwk >= 0.70 for own in (holdout, of_student))
    shown = {
        name: group["artifacts"][0]["metadata"] for name, group in outputs["publish"]["artifacts"].items()
    }
    assert shown["metrics"]["synthetic_holdout_qwk"] == holdout.qwk
    assert shown["metrics"]["synthetic_student_holdout_mean_dice"] == of_student.mean_dice
    confusion = [row["row"] for row in shown["confusion"]["confusionMatrix"]["rows"]]
    assert confusion == model.default_scores["holdout"].confusion
    assert shown["report"]["model"] == str(results / "model")
    assert not (bucket / "root/work/checkpoints").files() + (bucket / "root/work/handover").files()

    images = bucket / f"set/{TESTING_IMAGES}"
    run_in_pods(
        "predict",
        model=str(results / "model"),
        images=str(images),
        out=str(bucket / "again"),
    )
    assert (bucket / "again/grades.csv").read() == (results / "predictions/grades.csv").read()


def test_the_folds_and_a_parents_weights_reach_pods_through_the_store(
    run_in_pods, phantoms, bucket, tmp_path
):
    run_tiny(phantoms, tmp_path / "first", *ONE_MEMBER, "tim=null")
    synthetic.write(tmp_path / "set", graded=40, masked=20, testing=2, size=64, seed=7)
    for name, folder in (("set", tmp_path / "set"), ("parent", tmp_path / "first/model")):
        (bucket / name).put_all(folder, Folder(folder).files())
    out = bucket / "out"
    outputs = run_in_pods(
        "train", dataset=str(bucket / "set"), parent=str(bucket / "parent"), folds="2", out=str(out)
    )
    assert {"open-fold", "score-fold"} <= outputs.keys()
    scores = scores_in(out)
    assert scores.pooled.graded_images == sum(own.graded_images for own in scores.folds.values()) > 20
    assert bundle.lineage_of(out / "model").ancestors[0].model == bundle.describe(bucket / "parent").sha256
