"""A training over several nodes, as a Kubeflow Trainer TrainJob that lives only as long as its step."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

import urllib3
from kubernetes import client

from mcsdr_core import variables
from mcsdr_core.config.environment import Hardware
from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow import kube
from mcsdr_core.signals import on_sigterm

POLL_SECONDS = 5.0
REQUESTS = {"cpu": "4", "memory": "16Gi"}
POD_LABEL = "jobset.sigs.k8s.io/jobset-name"
# Trainer's webhook wants a domain and a path. Nothing looks the domain up.
PATCH_MANAGER = "mcsdr.invalid/pipeline"

_NETWORK_ERRORS = (client.ApiException, urllib3.exceptions.HTTPError)


def run(
    name: str,
    hardware: Hardware,
    command: Sequence[str],
    relay: Callable[[str], None],
    alive: Callable[[], None],
) -> str:
    """Returns how the job ended. `relay` gets its pods' log lines; `alive` is called at every poll."""
    job = _TrainJob(name, relay)

    def cancel() -> NoReturn:
        raise McsdrError(f"The step was cancelled, and its TrainJob {name} with it.")

    try:
        with on_sigterm(cancel):
            alive()
            job.create(manifest(name, hardware, command))
            while True:
                alive()
                if ending := job.poll():
                    return ending
                time.sleep(POLL_SECONDS)
    finally:
        with suppress(*_NETWORK_ERRORS):  # If this fails, the job's owner or its lease ends it.
            job.delete()


def manifest(name: str, hardware: Hardware, command: Sequence[str]) -> dict[str, Any]:
    env: list[dict[str, Any]] = [
        {"name": variable, "valueFrom": {"secretKeyRef": {"name": hardware.store_secret, "key": key}}}
        for key, variable in variables.SECRET_KEYS.items()
    ]
    env += [
        {
            "name": variable,
            "valueFrom": {"configMapKeyRef": {"name": variables.CONFIG_MAP, "key": key, "optional": True}},
        }
        for key, variable in variables.CONFIG_KEYS.items()
    ]
    # The `restricted` Pod Security level.
    container = {
        "name": "node",
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        "volumeMounts": [{"name": "shm", "mountPath": "/dev/shm"}],
    }
    pod = {
        "metadata": {"labels": {"sidecar.istio.io/inject": "false"}},  # A sidecar would keep the pod running.
        "spec": {
            "securityContext": {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}},
            "nodeSelector": hardware.node_selector,
            "tolerations": list(hardware.tolerations),
            "terminationGracePeriodSeconds": 120,
            "volumes": [{"name": "shm", "emptyDir": {"medium": "Memory"}}],
            "containers": [container],
        },
    }
    runtime = {
        "template": {"spec": {"replicatedJobs": [{"name": "node", "template": {"spec": {"template": pod}}}]}}
    }
    return {
        "apiVersion": "/".join(kube.TRAINER),
        "kind": "TrainJob",
        "metadata": {
            "name": name,
            "labels": {"app.kubernetes.io/part-of": "mcsdr"},
            "ownerReferences": _own_pod(),
        },
        "spec": {
            "runtimeRef": {"name": kube.RUNTIME},
            "trainer": {
                "image": hardware.image,
                "command": [word.replace("$", "$$") for word in command],  # Kubernetes expands $(NAME).
                "env": env,
                "numNodes": hardware.nodes,
                "numProcPerNode": hardware.processes_per_node,
                "resourcesPerNode": {"requests": REQUESTS, "limits": {hardware.gpu_type: str(hardware.gpus)}},
            },
            "runtimePatches": [{"manager": PATCH_MANAGER, "trainingRuntimeSpec": runtime}],
        },
    }


def _own_pod() -> list[dict[str, str]]:
    """As the job's owner, so that Kubernetes deletes the job with it."""
    name, uid = os.environ.get("KFP_POD_NAME"), os.environ.get("KFP_POD_UID")
    return [{"apiVersion": "v1", "kind": "Pod", "name": name, "uid": uid}] if name and uid else []


class _TrainJob:
    def __init__(self, name: str, relay: Callable[[str], None]) -> None:
        api, self._namespace = kube.connect()
        self._name, self._relay = name, relay
        self._jobs, self._core = client.CustomObjectsApi(api), client.CoreV1Api(api)
        self._kind = (*kube.TRAINER, self._namespace, "trainjobs")
        self._followers: dict[tuple[str, int], threading.Thread] = {}
        self._said: set[str] = set()

    def create(self, body: dict[str, Any]) -> None:
        try:
            self._jobs.create_namespaced_custom_object(
                *self._kind, body, _request_timeout=kube.TIMEOUT_SECONDS
            )
        except client.ApiException as error:
            hints = {403: "Apply mcsdr's manifests. ", 404: "Is Kubeflow Trainer installed? "}
            raise McsdrError(f"Can't create a TrainJob. {hints.get(error.status, '')}{error.body}") from None

    def delete(self) -> None:
        self._jobs.delete_namespaced_custom_object(
            *self._kind, self._name, _request_timeout=kube.TIMEOUT_SECONDS
        )

    def poll(self) -> str | None:
        """How the job ended, once it has. A training outlasts the API server's hiccups."""
        try:
            job = self._jobs.get_namespaced_custom_object(
                *self._kind, self._name, _request_timeout=kube.TIMEOUT_SECONDS
            )
            self._follow_pods()
        except _NETWORK_ERRORS as error:
            if isinstance(error, client.ApiException) and error.status in (403, 404):
                return f"the TrainJob {self._name} is out of reach: {error.reason}"
            self._say(f"Kubernetes doesn't answer: {type(error).__name__}")
            return None
        for condition in job.get("status", {}).get("conditions", []):
            if condition["type"] in ("Complete", "Failed") and condition["status"] == "True":
                for follower in self._followers.values():
                    follower.join(kube.TIMEOUT_SECONDS)
                return f"the TrainJob {self._name} ended as {condition['type']}: {condition['message']}"
        return None

    def _follow_pods(self) -> None:
        selector = f"{POD_LABEL}={self._name}"
        listed = self._core.list_namespaced_pod(
            self._namespace, label_selector=selector, _request_timeout=kube.TIMEOUT_SECONDS
        )
        for pod in listed.items:
            name, status = pod.metadata.name, pod.status
            containers = status.container_statuses or []
            attempt = (name, sum(container.restart_count for container in containers))
            if status.phase == "Pending":
                waits = [
                    *(status.conditions or []),
                    *(c.state.waiting for c in containers),
                ]
                self._say(" ".join([f"{name} is waiting.", *(w.message for w in waits if w and w.message)]))
            elif attempt not in self._followers:
                self._followers[attempt] = threading.Thread(target=self._follow, args=(name,), daemon=True)
                self._followers[attempt].start()

    def _follow(self, pod: str) -> None:
        try:
            log = self._core.read_namespaced_pod_log(
                pod, self._namespace, container="node", follow=True, _preload_content=False
            )
            for line in log:
                self._relay(f"[{pod}] {line.decode(errors='replace')}")
        except _NETWORK_ERRORS as error:
            self._relay(f"[{pod}] The log broke off ({type(error).__name__}); the training goes on.")

    def _say(self, news: str) -> None:
        if news not in self._said:
            self._said.add(news)
            self._relay(news)
