import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mcsdr_core import config, variables
from mcsdr_core.kubeflow import submission
from tests.cluster import kubeflow, trainer
from tests.support import ROOT, mcsdr

pytestmark = pytest.mark.cluster

DATASET = "minio://mlpipeline/drac"


@pytest.fixture
def api(monkeypatch, shared, tmp_path):
    with kubeflow.serve() as server:
        monkeypatch.setenv("KF_PIPELINES_ENDPOINT", server.url)
        monkeypatch.setenv("MCSDR_IMAGE", "registry.example/mcsdr:test")
        monkeypatch.setenv("KUBECONFIG", str(tmp_path / "no-cluster"))
        monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
        monkeypatch.setattr(submission, "POLL_SECONDS", 0)
        yield server
    kubeflow.validate(server.posts, shared / "schemas/kfp_api_single_file.swagger.json")


def test_submit_sends_typed_parameters_a_token_and_a_namespace(api, tmp_path):
    (tmp_path / "token").write_text("sesame\n")
    (tmp_path / "mine.yaml").write_text("base: paper-v2\nseed: 3")
    options = f"--recipe {tmp_path}/mine.yaml --rounds 0 --set members.*.batch=2 --gpus 2 --namespace lab"
    placement = f"--node-selector pool=a100 --toleration spot=true:NoSchedule --token-file {tmp_path}/token"
    assert "Not checked: the cluster" in mcsdr("submit", DATASET, *options.split(), *placement.split())
    sent = api.posts["runs"]["runtime_config"]["parameters"]
    assert (api.authorization, api.posts["experiments"]["namespace"]) == ("Bearer sesame", "lab")
    assert (sent["gpus"], sent["node_selector"]) == ("2", {"pool": "a100"})
    assert sent["tolerations"] == [
        {"key": "nvidia.com/gpu", "operator": "Exists"},
        {"key": "spot", "operator": "Equal", "value": "true", "effect": "NoSchedule"},
    ]
    assert config.load(sent["recipe"]) == config.load("paper-v2", ["seed=3", "members.*.batch=2"], rounds=0)


def test_a_parent_leaves_the_recipe_to_the_cluster(api):
    mcsdr("submit", DATASET, "--from", "champion", "--folds", "Site", "--set", "seed=3")
    sent = api.posts["runs"]["runtime_config"]["parameters"]
    assert [sent[key] for key in ("parent", "folds", "recipe", "overrides")] == [
        "champion",
        "site",
        "",
        "seed=3",
    ]


@pytest.mark.parametrize("ending", ["SUCCEEDED", "FAILED", "CANCELED"])
def test_a_watched_run_sets_the_exit_code(api, ending):
    api.states += ["PENDING", "RUNNING", "RUNNING", ending]
    output = mcsdr("submit", DATASET, "--wait", fails=ending != "SUCCEEDED")
    assert output.count("Running") == 1 and not api.states


def test_a_schedule_is_enabled_with_one_run_at_a_time(api):
    mcsdr("schedule", DATASET, "--cron", "0 2 1 * *")
    sent = api.posts["recurringruns"]
    assert sent["trigger"]["cron_schedule"]["cron"] == "0 0 2 1 * *"
    assert (sent["mode"], sent["max_concurrency"], sent["no_catchup"]) == ("ENABLE", "1", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["submit", DATASET, "--set", "grader.epoch=1"], "did you mean"),
        (["submit", DATASET, "--recipe", "paper-v2", "--gpus", "2"], "members.s-A.batch is 1"),
        (["submit", DATASET, "--from", "runs/1/model"], "can't reach"),
        (["submit", DATASET, "--folds", "1"], "from 2 to 20"),
        (["submit", "/data/drac"], "can't reach"),
        (["schedule", DATASET, "--cron", "0 0 2 * * *"], "not five-field"),
    ],
)
def test_mistakes_never_reach_the_cluster(api, arguments, message):
    assert message in mcsdr(*arguments, fails=True) and not api.posts


def test_the_documented_kfp_lines_work(api, tmp_path, shared):
    page = (ROOT / "docs/cluster.md").read_text().replace("\\\n", "")
    lines = re.findall(r"^(?:kfp (?:run|recurring-run) create|mcsdr pipeline) .*", page, re.M)
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "HOME": str(tmp_path)}
    api.states += ["PENDING"]
    subprocess.run(["sh", "-ec", "\n".join(lines)], cwd=tmp_path, env=env, check=True)
    run, recurring = api.posts["runs"], api.posts["recurringruns"]
    assert {"gpus", "rounds"} <= run["runtime_config"]["parameters"].keys() & recurring["runtime_config"][
        "parameters"
    ].keys()
    assert recurring["mode"] == "ENABLE" and len(recurring["trigger"]["cron_schedule"]["cron"].split()) == 6
    assert "registry.example/mcsdr:test" in str(
        run["pipeline_spec"]["pipeline_spec"]["root"]["inputDefinitions"]
    )


def test_the_preflight_names_all_that_is_missing(api, cluster, bucket, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", str(cluster.admin))
    output = mcsdr("submit", "s3://no-such-bucket/set", "--nodes", 2, "--namespace", "my-profile", fails=True)
    for missing in (
        "NoSuchBucket",
        "0 have 1 of nvidia.com/gpu",
        "no secret",
        "no ConfigMap",
        "Kubeflow Trainer",
    ):
        assert missing in output
    assert not api.posts

    (bucket / "file").write(b"")
    taints = [{"key": key, "value": "true", "effect": "NoSchedule"} for key in ("nvidia.com/gpu", "spot")]
    cluster.apply(
        {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "gpu"}, "spec": {"taints": taints}}
    )
    trainer.set_status(cluster, "node", "gpu", {"allocatable": {"nvidia.com/gpu": "4"}})
    keys = [f"--from-literal={key}=test" for key in variables.SECRET_KEYS]
    cluster.kubectl("create", "secret", "generic", variables.DEFAULT_SECRET, *keys)
    assert "0 have 8 of" in mcsdr("submit", bucket, "--gpus", 8, fails=True)
    assert "match the node selector" in mcsdr("submit", bucket, "--node-selector", "pool=b", fails=True)
    assert "open to these tolerations" in mcsdr("submit", bucket, fails=True)
    assert "Not checked" not in mcsdr("submit", bucket, "--toleration", "spot")

    monkeypatch.setenv("KUBECONFIG", str(cluster.nobody))
    assert "Not checked: the nodes: Forbidden" in mcsdr("submit", bucket)
