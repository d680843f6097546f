"""Real servers from .servers/bin, bound to loopback."""

import json
import os
import secrets
import socket
import subprocess
import time

from ruamel.yaml import YAML

from mcsdr_core import variables
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import connection, locate
from tests.support import ROOT

BIN = ROOT / ".servers/bin"
BUCKET = "mlpipeline"


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, folder, name, command, variables=None):
        self.log, self._command = folder / f"{name}.log", [str(word) for word in command]
        self._environment = {"PATH": f"{BIN}:{os.defpath}", "HOME": str(folder)} | (variables or {})
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, cwd=self.log.parent, stdout=log, stderr=log
            )

    def stop(self):
        self._process.kill()
        self._process.wait()


class Store:
    def __init__(self, kind, folder):
        self.port, *ports = free_ports(8)
        self._keys = secrets.token_hex(8), secrets.token_hex(16)
        self.variables = {
            variables.ENDPOINT: f"http://127.0.0.1:{self.port}",
            variables.ACCESS_KEY: self._keys[0],
            variables.SECRET_KEY: self._keys[1],
        }
        self.server = self._minio(folder) if kind == "minio" else self._seaweedfs(folder, ports)

    def wait(self):
        """Needs `variables` in the environment."""

        def takes_a_file():
            try:
                connection.persistently("start", lambda c: c.bucket_exists(BUCKET) or c.make_bucket(BUCKET))
                locate(f"s3://{BUCKET}/ready").write(b"yes")
            except McsdrError:
                return False
            return True

        wait_until(takes_a_file)

    def _minio(self, folder):
        """Started as the optional MinIO's manifest starts it."""
        _, workload = YAML(typ="safe").load_all(ROOT / "manifests/components/minio/minio.yaml")
        container = workload["spec"]["template"]["spec"]["containers"][0]
        variables = {variable["name"]: variable.get("value") for variable in container["env"]}
        variables |= {"DATA": str(folder / "data"), "ADDRESS": f"127.0.0.1:{self.port}", "HOME": str(folder)}
        variables |= {"MINIO_ROOT_USER": self._keys[0], "MINIO_ROOT_PASSWORD": self._keys[1]}
        return Server(folder, "minio", container["command"], variables)

    def _seaweedfs(self, folder, ports):
        credentials = [{"accessKey": self._keys[0], "secretKey": self._keys[1]}]
        identity = {"name": "test", "credentials": credentials, "actions": ["Admin", "Read", "Write", "List"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        names = [
            "s3.port.grpc",
            *(f"{part}.port{grpc}" for part in ("master", "volume", "filer") for grpc in ("", ".grpc")),
        ]
        command = [
            "weed",
            "server",
            f"-dir={folder}",
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-master.telemetry=false",
        ]
        command += [
            "-s3",
            f"-s3.port={self.port}",
            f"-s3.config={folder / 's3.json'}",
            "-s3.port.iceberg=0",
            "-master.volumeSizeLimitMB=256",
        ]
        command += [f"-{name}={port}" for name, port in zip(names, ports, strict=True)]
        return Server(folder, "seaweedfs", command)


class Kubernetes:
    """An API server with RBAC and an audit log. No pod runs."""

    def __init__(self, folder):
        self._folder, self.audit_log = folder, folder / "audit.log"
        self._port, client_port, peer_port = free_ports(3)
        etcd, peer = f"http://127.0.0.1:{client_port}", f"http://127.0.0.1:{peer_port}"
        users = {
            "admin": "system:masters",
            "system:serviceaccount:kubeflow:pipeline-runner": "runners",
            "nobody": "none",
        }
        tokens = {user: secrets.token_hex(16) for user in users}
        (folder / "tokens.csv").write_text(
            "".join(f"{tokens[u]},{u},{u},{group}\n" for u, group in users.items())
        )
        policy = {
            "apiVersion": "audit.k8s.io/v1",
            "kind": "Policy",
            "rules": [{"level": "Metadata", "userGroups": ["runners"]}],
        }
        (folder / "audit.json").write_text(json.dumps(policy))
        self.key, self.certificate = folder / "tls.key", folder / "tls.crt"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            [BIN / "openssl", *request.split(), "-keyout", self.key, "-out", self.certificate],
            check=True,
            capture_output=True,
        )
        etcd_flags = {
            "data-dir": folder / "etcd",
            "listen-client-urls": etcd,
            "advertise-client-urls": etcd,
            "listen-peer-urls": peer,
            "initial-advertise-peer-urls": peer,
            "initial-cluster": f"default={peer}",
        }
        api_flags = {
            "etcd-servers": etcd,
            "bind-address": "127.0.0.1",
            "advertise-address": "127.0.0.1",
            "secure-port": self._port,
            "endpoint-reconciler-type": "none",
            "tls-cert-file": self.certificate,
            "tls-private-key-file": self.key,
            "token-auth-file": folder / "tokens.csv",
            "authorization-mode": "RBAC",
            "service-account-key-file": self.key,
            "service-account-signing-key-file": self.key,
            "service-account-issuer": "test",
            "service-cluster-ip-range": "10.0.0.0/24",
            "disable-admission-plugins": "ServiceAccount,TaintNodesByCondition",
            "kubelet-preferred-address-types": "InternalIP",
            "audit-policy-file": folder / "audit.json",
            "audit-log-path": self.audit_log,
        }
        self._servers = [
            Server(folder, name, [name, *(f"--{flag}={value}" for flag, value in flags.items())])
            for name, flags in (("etcd", etcd_flags), ("kube-apiserver", api_flags))
        ]
        self.admin, self.runner, self.nobody = (
            self._kubeconfig(index, token) for index, token in enumerate(tokens.values())
        )

    def wait(self):
        wait_until(lambda: self.kubectl("get", "--raw=/readyz", check=False).returncode == 0)

    def kubectl(self, *arguments, documents=None, check=True):
        command = [
            BIN / "kubectl",
            f"--kubeconfig={self.admin}",
            f"--cache-dir={self._folder / 'cache'}",
            *arguments,
        ]
        text = documents and json.dumps({"apiVersion": "v1", "kind": "List", "items": documents})
        result = subprocess.run(
            [*command, *(["-f", "-"] if documents else [])], input=text, capture_output=True, text=True
        )
        assert not (check and result.returncode), result.stderr
        return result

    def apply(self, *documents, dry_run=False, check=True):
        """A warning fails too: for a workload, that is all that Pod Security gives."""
        flags = [
            "--server-side",
            "--validate=strict",
            "--warnings-as-errors",
            *["--dry-run=server"] * dry_run,
        ]
        return self.kubectl("apply", *flags, documents=list(documents), check=check)

    def list(self, kind):
        return json.loads(self.kubectl("get", kind, "--output=json").stdout)["items"]

    def stop(self):
        for server in self._servers:
            server.stop()

    def _kubeconfig(self, index, token):
        cluster = {
            "server": f"https://127.0.0.1:{self._port}",
            "certificate-authority": str(self.certificate),
        }
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [
                {"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "kubeflow"}}
            ],
        }
        path = self._folder / f"kubeconfig-{index}"
        path.write_text(json.dumps(config))
        return path


def render(folder):
    text = subprocess.run(
        [BIN / "kustomize", "build", folder], capture_output=True, text=True, check=True
    ).stdout
    return list(YAML(typ="safe").load_all(text))
