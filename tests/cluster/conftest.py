import os
import uuid
from unittest import mock

import pytest

from mcsdr_core.storage import locate
from tests.cluster.servers import BIN, BUCKET, Kubernetes, Store, render, wait_until
from tests.support import ROOT


@pytest.fixture(scope="session")
def stores(tmp_path_factory):
    """Starts each kind of store when it is first asked for."""
    assert BIN.is_dir(), "run these tests with `make test-cluster`, which installs their servers"
    running = {}

    def get(kind):
        if kind not in running:
            running[kind] = Store(kind, tmp_path_factory.mktemp(kind))
            with mock.patch.dict(os.environ, running[kind].variables):
                running[kind].wait()
        return running[kind]

    yield get
    for store in running.values():
        store.server.stop()


@pytest.fixture
def store(request, stores, monkeypatch):
    """MinIO, unless the test is parametrised with another kind."""
    running = stores(getattr(request, "param", "minio"))
    for name, value in running.variables.items():
        monkeypatch.setenv(name, value)
    return running


@pytest.fixture
def bucket(store):
    """An empty prefix."""
    return locate(f"minio://{BUCKET}/{uuid.uuid4().hex[:8]}")


@pytest.fixture(scope="session")
def cluster(tmp_path_factory, shared):
    """With the CRDs of KFP and Trainer, `restricted` namespaces, and the standalone overlay applied."""
    kubernetes = Kubernetes(tmp_path_factory.mktemp("kubernetes"))
    try:
        kubernetes.wait()
        for definition in (shared / "schemas").glob("*.yaml"):
            kubernetes.kubectl("apply", "--server-side", "-f", definition)
        # `kubectl wait` fails, and doesn't wait, while a new definition has no conditions yet.
        established = ("wait", "--for=condition=Established", "crd", "--all")
        wait_until(lambda: kubernetes.kubectl(*established, check=False).returncode == 0)
        labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
        for name in ("kubeflow", "my-profile"):
            kubernetes.apply(
                {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}
            )
        kubernetes.apply(*render(ROOT / "manifests/overlays/standalone"))
        yield kubernetes
    finally:
        kubernetes.stop()
