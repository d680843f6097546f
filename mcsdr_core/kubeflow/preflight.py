"""Looks for what would leave a run waiting forever, before it is submitted."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import urllib3
from kubernetes import client

from mcsdr_core import variables
from mcsdr_core.config.environment import Hardware
from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow import kube
from mcsdr_core.storage import locate

_TIMEOUT = {"_request_timeout": kube.TIMEOUT_SECONDS}


@dataclass
class Preflight:
    missing: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """What this user or this machine can't see, which is no reason to refuse."""


def preflight(dataset: str, out: str, hardware: Hardware, namespace: str | None) -> Preflight:
    findings = Preflight()
    if variables.store_endpoint():
        findings.missing += _store(dataset, out)
    else:
        findings.unchecked.append(f"the buckets: {variables.ENDPOINT} isn't set on this machine")
    try:
        api, home = kube.connect()
    except McsdrError as error:
        findings.unchecked.append(f"the cluster: {error}")
        return findings
    core, namespace = client.CoreV1Api(api), namespace or home
    checks: dict[str, Callable[[], Iterator[str]]] = {
        "the nodes": lambda: _nodes(core, hardware),
        "the store's secret": lambda: _secret(core, namespace, hardware.store_secret),
        "the store's settings": lambda: _settings(core, namespace, out),
    }
    if hardware.nodes > 1:
        checks["Kubeflow Trainer"] = lambda: _trainer(client.CustomObjectsApi(api))
    for what, check in checks.items():
        try:
            findings.missing += check()
        except client.ApiException as error:
            findings.unchecked.append(f"{what}: {error.reason}")
        except urllib3.exceptions.HTTPError:
            findings.unchecked.append(f"the cluster: {api.configuration.host} doesn't answer")
            break
    return findings


def _store(dataset: str, out: str) -> Iterator[str]:
    os.environ.setdefault(variables.PATIENCE, "5")  # Someone is waiting at a terminal.
    try:
        if not (locate(dataset).files() or locate(dataset).is_file()):
            yield f"there is nothing at {dataset}"
        if out:
            (locate(out) / "model").files()
    except McsdrError as error:
        yield str(error)


def _nodes(core: client.CoreV1Api, hardware: Hardware) -> Iterator[str]:
    if not hardware.gpus:
        return
    nodes = core.list_node(**_TIMEOUT).items
    hurdles: dict[str, Callable[[Any], bool]] = {
        f"have {hardware.gpus} of {hardware.gpu_type}": lambda node: (
            int((node.status.allocatable or {}).get(hardware.gpu_type, 0)) >= hardware.gpus
        ),
        "also match the node selector": lambda node: (
            hardware.node_selector.items() <= (node.metadata.labels or {}).items()
        ),
        "are also open to these tolerations": lambda node: (
            not node.spec.unschedulable
            and all(_tolerated(taint, hardware.tolerations) for taint in node.spec.taints or [])
        ),
    }
    for hurdle, passes in hurdles.items():
        nodes = list(filter(passes, nodes))
        if len(nodes) < hardware.nodes:
            yield f"the run needs {hardware.nodes} GPU node(s), but {len(nodes)} {hurdle}"
            return


def _tolerated(taint: Any, tolerations: Sequence[Mapping[str, Any]]) -> bool:
    return taint.effect == "PreferNoSchedule" or any(
        toleration.get("key", taint.key) == taint.key
        and toleration.get("effect", taint.effect) == taint.effect
        and (toleration.get("operator") == "Exists" or toleration.get("value", "") == (taint.value or ""))
        for toleration in tolerations
    )


def _secret(core: client.CoreV1Api, namespace: str, name: str) -> Iterator[str]:
    secret = _unless_absent(lambda: core.read_namespaced_secret(name, namespace, **_TIMEOUT))
    if secret is None:
        yield f"the namespace {namespace} has no secret {name}"
    elif lacking := [key for key in variables.SECRET_KEYS if not (secret.data or {}).get(key)]:
        yield f"the secret {name} has no {' or '.join(lacking)}"


def _settings(core: client.CoreV1Api, namespace: str, out: str) -> Iterator[str]:
    name = variables.CONFIG_MAP
    settings = _unless_absent(lambda: core.read_namespaced_config_map(name, namespace, **_TIMEOUT))
    if settings is None:
        yield f"the namespace {namespace} has no ConfigMap {name}; apply mcsdr's manifests"
    elif lacking := [
        key for key in ("endpoint", *([] if out else ["root"])) if not (settings.data or {}).get(key)
    ]:
        yield f"the ConfigMap {name} has no {' or '.join(lacking)}"


def _trainer(custom: client.CustomObjectsApi) -> Iterator[str]:
    where = (*kube.TRAINER, "clustertrainingruntimes", kube.RUNTIME)
    if _unless_absent(lambda: custom.get_cluster_custom_object(*where, **_TIMEOUT)) is None:
        yield f"several nodes need Kubeflow Trainer 2.3 and its runtime {kube.RUNTIME}"


def _unless_absent(read: Callable[[], Any]) -> Any:
    try:
        return read()
    except client.ApiException as error:
        if error.status != 404:
            raise
        return None
