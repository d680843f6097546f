"""Stands in for Kubeflow Trainer and a kubelet: it turns a TrainJob into pods, and runs them as processes."""

import http.server
import json
import os
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from mcsdr_core.kubeflow.trainjob import POD_LABEL
from tests.cluster.servers import free_ports, wait_until


def pod_of(job, index):
    """The torch-distributed runtime's pod, with the job's patch and trainer applied."""
    (patch,), trainer, name = job["spec"]["runtimePatches"], job["spec"]["trainer"], job["metadata"]["name"]
    (node,) = patch["trainingRuntimeSpec"]["template"]["spec"]["replicatedJobs"]
    template = node["template"]["spec"]["template"]
    container = template["spec"]["containers"][0] | {key: trainer[key] for key in ("image", "command", "env")}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": f"{name}-node-0-{index}", "labels": {POD_LABEL: name}},
        "spec": template["spec"]
        | {"nodeName": "here", "containers": [container | {"resources": trainer["resourcesPerNode"]}]},
    }


def set_status(cluster, kind, name, status):
    cluster.kubectl(
        "patch", kind, name, "--subresource=status", "--type=merge", "--patch", json.dumps({"status": status})
    )


def end(cluster, job, outcome, message):
    condition = {"type": outcome, "status": "True", "reason": "Test", "message": message}
    set_status(
        cluster,
        "trainjob",
        job["metadata"]["name"],
        {"conditions": [condition | {"lastTransitionTime": "2027-01-01T00:00:00Z"}]},
    )


def run_job(cluster, folder, references):
    """Waits for a TrainJob and runs it to its end. `references` has its Secret's and ConfigMap's values."""
    (job,) = wait_until(lambda: cluster.list("trainjobs"))
    trainer, (port,), processes = job["spec"]["trainer"], free_ports(1), {}
    for index in range(trainer["numNodes"]):
        keys = {
            variable["name"]: next(iter(variable["valueFrom"].values()))["key"] for variable in trainer["env"]
        }
        variables = {name: references[key] for name, key in keys.items() if key in references} | {
            "PATH": f"{Path(sys.executable).parent}:{os.defpath}",
            "GLOO_SOCKET_IFNAME": "lo",
            "OMP_NUM_THREADS": "1",
            "PET_NNODES": str(trainer["numNodes"]),
            "PET_NPROC_PER_NODE": str(trainer["numProcPerNode"]),
            "PET_NODE_RANK": str(index),
            "PET_MASTER_ADDR": "127.0.0.1",
            "PET_MASTER_PORT": str(port),
        }
        pod = pod_of(job, index)
        cluster.apply(pod)
        command = ["sh", "-c", 'echo "node $PET_NODE_RANK is up"; exec "$@"', "sh", *trainer["command"]]
        processes[pod["metadata"]["name"]] = subprocess.Popen(
            command, env=variables, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    with kubelet(cluster, processes):
        for name in processes:
            set_status(cluster, "pod", name, {"phase": "Running"})
        failed = any([process.wait(300) for process in processes.values()])  # noqa: C419 (waits for all)
        end(cluster, job, "Failed" if failed else "Complete", "as the test's controller saw it")
        wait_until(lambda: not cluster.list("trainjobs"))
    cluster.kubectl("delete", "pods", "--all", "--force", "--grace-period=0")


@contextmanager
def kubelet(cluster, processes):
    class Logs(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            for line in processes[self.path.split("/")[3]].stdout:  # /containerLogs/NAMESPACE/POD/CONTAINER
                self.wfile.write(line)

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(cluster.certificate, cluster.key)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Logs) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cluster.apply({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "here"}})
        endpoints = {"kubeletEndpoint": {"Port": server.server_port}}
        set_status(
            cluster,
            "node",
            "here",
            {"addresses": [{"type": "InternalIP", "address": "127.0.0.1"}], "daemonEndpoints": endpoints},
        )
        try:
            yield
        finally:
            server.shutdown()
