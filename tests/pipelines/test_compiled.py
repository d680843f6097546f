"""The compiled YAML, against the traps that only a cluster's driver would spring."""

import json
import re
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from mcsdr_core.config.recipe import MAX_ROUNDS
from mcsdr_core.grouping import grouped
from mcsdr_core.kubeflow import compiled
from tests.support import ROOT, contents, mcsdr

GPU_STEPS = {
    "score-champion",
    "pretrain",
    "fine-tune",
    "train-grader",
    "retrain-grader",
    "segment",
    "relabel",
    "grade",
    "distil",
    "predict",
}
UNCACHED_STEPS = {
    "open-fold",
    "score-fold",
    "ingest",
    "check-networks",
    "another-round",
    "ship-grader",
    "publish",
    "predict",
}


def parse(text):
    return list(YAML(typ="safe").load_all(text))


@pytest.fixture(scope="module", params=["train", "predict"])
def documents(request):
    return parse(compiled.path(request.param))


def tasks(spec):
    """Each task, with the DAG that holds it."""
    for dag in (spec["root"], *spec["components"].values()):
        for task in dag.get("dag", {}).get("tasks", {}).values():
            yield dag, task


def pods(spec, platform):
    for dag, task in tasks(spec):
        if label := spec["components"][task["componentRef"]["name"]].get("executorLabel"):
            kubernetes = platform["platforms"]["kubernetes"]["deploymentSpec"]["executors"].get(label, {})
            step = re.sub(r"^exec-|(-\d+|-in-tim|-in-fold)+$", "", label)
            yield step, dag, task, spec["deploymentSpec"]["executors"][label]["container"], kubernetes


def dangling(spec, platform):
    def undeclared(dag, part):
        for kind, key in (("parameters", "componentInputParameter"), ("artifacts", "componentInputArtifact")):
            declared = dag.get("inputDefinitions", {}).get(kind, {})
            yield from (
                name for name in re.findall(f'"{key}": "(.*?)"', json.dumps(part)) if name not in declared
            )
        yield from (
            name
            for name in re.findall('"producerTask": "(.*?)"', json.dumps(part))
            if name not in dag["dag"]["tasks"]
        )

    found = [name for dag, task in tasks(spec) for name in undeclared(dag, task)]
    for _, dag, task, container, kubernetes in pods(spec, platform):
        found += undeclared(dag, kubernetes)
        placeholders = re.findall(
            r"inputs\.parameters\['(.*?)'\]", json.dumps([container["image"], container["resources"]])
        )
        assert placeholders
        found += [name for name in placeholders if name not in task["inputs"]["parameters"]]
    return found


def test_the_committed_files_are_current(tmp_path):
    subprocess.run([sys.executable, "-m", "pipelines", tmp_path], cwd=ROOT, check=True)
    fresh = contents(tmp_path)
    stale = [str(path) for path, content in fresh.items() if (ROOT / path).read_bytes() != content]
    assert len(fresh) == 4 and not stale, "run `make pipelines`"


def test_no_input_dangles(documents):
    assert dangling(*documents) == []
    spec, platform = json.loads(json.dumps(documents))
    del spec["root"]["inputDefinitions"]["parameters"]["node_selector"]
    assert "node_selector" in dangling(spec, platform)


def test_nothing_that_the_backend_mishandles(documents):
    text = json.dumps(documents)
    assert "oneof" not in text.lower() and '"importer"' not in text and "pip install" not in text
    assert len(text) < 500_000  # The whole Argo Workflow must stay under 1 MB.


def test_every_pod_is_sized_and_only_computing_ones_ask_for_a_gpu(documents):
    for step, _, task, container, kubernetes in pods(*documents):
        resources = container["resources"]
        assert resources["resourceCpuRequest"] and resources["resourceMemoryRequest"]
        assert ("accelerator" in resources) == ("tolerations" in kubernetes) == (step in GPU_STEPS), step
        assert task.get("cachingOptions", {}).get("enableCache", False) == (step not in UNCACHED_STEPS), step
        assert int(task["retryPolicy"]["backoffMaxDuration"].rstrip("s")) >= 7 * 24 * 3600
        assert task["taskInfo"]["name"][0].isupper()


def depths(spec, dag, depth=0):
    """Each step, with the number of sub-graphs around it."""
    for task in dag["dag"]["tasks"].values():
        component = spec["components"][task["componentRef"]["name"]]
        if "dag" in component:
            yield from depths(spec, component, depth + 1)
        else:
            yield re.sub(r"^exec-|(-\d+|-in-tim|-in-fold)+$", "", component["executorLabel"]), depth


def test_the_finishing_steps_stand_once_and_one_sub_graph_deep():
    spec = parse(compiled.path("train"))[0]
    found = grouped(depths(spec, spec["root"]))
    assert [found[step] for step in ("distil", "publish")] == [[1]] * 2
    # The others stand once more, in the loop over folds.
    assert (
        sorted(found["grade"]) == [1, *found["score-fold"]] and len(found["retrain-grader"]) == 2 * MAX_ROUNDS
    )


def test_the_stages_are_the_graphs_boxes():
    specs = [parse(compiled.path(name))[0] for name in ("train", "predict")]
    boxes = {step.replace("-", "_") for spec in specs for step, _ in depths(spec, spec["root"])}
    assert {path.stem for path in (ROOT / "mcsdr_core/stages").glob("[!_]*.py")} == boxes - {"list_members"}


def test_every_input_of_every_step_is_described(documents):
    for name, component in documents[0]["components"].items():
        if "executorLabel" in component:
            inputs = {
                key: own for kind in component["inputDefinitions"].values() for key, own in kind.items()
            }
            assert [key for key, own in inputs.items() if not own.get("description")] == [], name


def test_only_the_data_set_is_required_and_a_schedule_can_set_what_it_needs():
    parameters = parse(compiled.path("train"))[0]["root"]["inputDefinitions"]["parameters"]
    assert [name for name, parameter in parameters.items() if "defaultValue" not in parameter] == ["dataset"]
    assert all(parameter["description"] for parameter in parameters.values())
    assert {name for name, p in parameters.items() if p["parameterType"] != "STRING"} == {
        "node_selector",
        "tolerations",
    }


def test_a_pipeline_takes_the_users_image_and_nothing_else_changes():
    expected = parse(compiled.path("predict"))
    expected[0]["root"]["inputDefinitions"]["parameters"]["image"]["defaultValue"] = (
        "registry.example/m@sha256:1"
    )
    assert parse(mcsdr("pipeline", "predict", "--image", "registry.example/m@sha256:1")) == expected
