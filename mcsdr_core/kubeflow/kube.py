"""The connection to Kubernetes: a pod's own service account, or else the user's kubeconfig."""

import os
from pathlib import Path

from kubernetes import client, config

from mcsdr_core.errors import McsdrError

TRAINER = ("trainer.kubeflow.org", "v1alpha1")
RUNTIME = "torch-distributed"
TIMEOUT_SECONDS = 20

_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


def connect() -> tuple[client.ApiClient, str]:
    """A client, and the namespace that it is at home in."""
    settings, kubeconfig = client.Configuration(), os.environ.get("KUBECONFIG")
    try:
        if _OWN_NAMESPACE.exists() and not kubeconfig:
            config.load_incluster_config(settings)
            return client.ApiClient(settings), _OWN_NAMESPACE.read_text().strip()
        config.load_kube_config(kubeconfig, client_configuration=settings, persist_config=False)
        context = config.list_kube_config_contexts(kubeconfig)[1]["context"]
    except config.ConfigException as error:
        raise McsdrError(f"No Kubernetes cluster is set up here: {error}") from None
    return client.ApiClient(settings), context.get("namespace", "default")
