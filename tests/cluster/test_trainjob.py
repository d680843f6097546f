import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from mcsdr_core import variables
from mcsdr_core.config.environment import Hardware
from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow import trainjob
from tests.cluster import trainer
from tests.cluster.servers import wait_until
from tests.cluster.test_ddp import WITHOUT_BATCH_STATISTICS, assert_same_training
from tests.support import tiny_jobs

pytestmark = pytest.mark.cluster

TWO_NODES = {
    "nodes": 2,
    "image": "registry.example/mcsdr:test",
    "node_selector": {"pool": "gpu"},
    "tolerations": ({"key": "nvidia.com/gpu", "operator": "Exists"},),
}


@pytest.fixture(autouse=True)
def as_the_pipelines_service_account(cluster, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", str(cluster.runner))
    monkeypatch.setenv("KFP_POD_NAME", "step")
    monkeypatch.setenv("KFP_POD_UID", "1234")
    monkeypatch.setattr(trainjob, "POLL_SECONDS", 0.3)


def run_beside(controller):
    """An idle TrainJob, to which `controller` does something."""
    with ThreadPoolExecutor() as pool:
        acting = pool.submit(controller)
        try:
            return trainjob.run("mcsdr-test", Hardware(**TWO_NODES), ["true"], print, lambda: None)
        finally:
            acting.result()


def test_two_nodes_match_one_process_with_exactly_the_calls_that_rbac_allows(
    cluster, store, bucket, phantoms, tmp_path, capsys
):
    one = tiny_jobs(phantoms, bucket / "one", tmp_path, *WITHOUT_BATCH_STATISTICS)
    one.trainer.train(one.pretrain, tmp_path / "one")
    two = tiny_jobs(phantoms, bucket / "two", tmp_path, *WITHOUT_BATCH_STATISTICS, **TWO_NODES)
    keys = variables.SECRET_KEYS | variables.CONFIG_KEYS
    references = {
        key: store.variables[variable] for key, variable in keys.items() if variable in store.variables
    }
    with ThreadPoolExecutor() as pool:
        controller = pool.submit(trainer.run_job, cluster, tmp_path, references)
        controller.add_done_callback(lambda done: done.exception() and os.kill(os.getpid(), signal.SIGTERM))
        try:
            two.trainer.train(two.pretrain, tmp_path / "two")
        finally:
            controller.result()
    assert_same_training(tmp_path / "one", tmp_path / "two")
    assert "-node-0-1] node 1 is up" in capsys.readouterr().out

    events = [json.loads(line) for line in cluster.audit_log.read_text().splitlines()]
    made = {
        (
            target.get("apiGroup", ""),
            "/".join(filter(None, map(target.get, ("resource", "subresource")))),
            event["verb"],
        )
        for event in events
        if (target := event.get("objectRef"))
    }
    (role,) = cluster.list("roles")
    allowed = {
        (g, r, v)
        for rule in role["rules"]
        for g in rule["apiGroups"]
        for r in rule["resources"]
        for v in rule["verbs"]
    }
    assert made == allowed


def test_the_job_is_valid_in_every_field_and_its_pod_is_restricted(cluster):
    job = trainjob.manifest("mcsdr-test", Hardware(gpus=8, **TWO_NODES), ["torchrun"])
    assert job["metadata"]["ownerReferences"][0]["uid"] == "1234"
    assert re.fullmatch(r"\w+\.\w+/\w+", job["spec"]["runtimePatches"][0]["manager"])  # The webhook's rule.
    pod = trainer.pod_of(job, 0)
    cluster.apply(job, pod, dry_run=True)
    del pod["spec"]["securityContext"]
    job["spec"]["trainer"]["numProcsPerNode"] = 8
    assert "restricted" in cluster.apply(pod, dry_run=True, check=False).stderr
    assert "numProcsPerNode" in cluster.apply(job, dry_run=True, check=False).stderr


def test_a_failure_is_relayed(cluster):
    def fail():
        (job,) = wait_until(lambda: cluster.list("trainjobs"))
        trainer.end(cluster, job, "Failed", "node 1 ran out of memory")

    assert "ended as Failed: node 1 ran out of memory" in run_beside(fail)
    assert not cluster.list("trainjobs")


def test_a_cancelled_step_deletes_its_job(cluster):
    def cancel():
        wait_until(lambda: cluster.list("trainjobs"))
        os.kill(os.getpid(), signal.SIGTERM)

    with pytest.raises(McsdrError, match="cancelled"):
        run_beside(cancel)
    assert not cluster.list("trainjobs")


def test_without_the_role_the_step_says_what_to_do(cluster, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", str(cluster.nobody))
    with pytest.raises(McsdrError, match="Apply mcsdr's manifests"):
        run_beside(lambda: None)
