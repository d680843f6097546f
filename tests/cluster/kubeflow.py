"""A stand-in for KFP's API server, which records requests and checks them as the real one would."""

import http.server
import json
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import jsonschema

TYPES = {"STRING": str, "STRUCT": dict, "LIST": list}


class Api(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        if "/runs/" in path:
            self._answer(
                {
                    "run_id": "run-1",
                    "state": self.server.states.pop(0),
                    "error": {"message": "A step failed."},
                }
            )
        else:
            self._answer({"multi_user": False} if path.endswith("healthz") else {})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.posts[urlsplit(self.path).path.rpartition("/")[2]] = body
        self.server.authorization = self.headers["Authorization"]
        kind = {"experiments": "experiment", "runs": "run", "recurringruns": "recurring_run"}[
            self.path.split("?")[0].split("/")[-1]
        ]
        self._answer(body | {f"{kind}_id": f"{kind}-1"})

    def _answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"created_at": "2027-01-01T00:00:00Z"} | body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serve():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Api) as server:
        server.posts, server.states, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def validate(posts, swagger_file):
    """Each body against the swagger, with no unknown field; each parameter against its declared type."""
    swagger = json.loads(swagger_file.read_bytes())
    for definition in swagger["definitions"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    # The swagger calls protobuf's Value an object, though it is any JSON value.
    swagger["definitions"]["v2beta1RuntimeConfig"]["properties"]["parameters"] = {"type": "object"}
    # Protobuf's JSON takes a 64-bit integer as text or as a number; the stock CLI sends a number.
    swagger["definitions"]["v2beta1RecurringRun"]["properties"]["max_concurrency"]["type"] = [
        "string",
        "integer",
    ]
    for resource, body in posts.items():
        (schema,) = [
            p["schema"]
            for p in swagger["paths"][f"/apis/v2beta1/{resource}"]["post"]["parameters"]
            if p["in"] == "body"
        ]
        jsonschema.Draft4Validator(schema | {"definitions": swagger["definitions"]}).validate(body)
        if resource != "experiments":
            root = body["pipeline_spec"]["pipeline_spec"]["root"]
            declared, given = root["inputDefinitions"]["parameters"], body["runtime_config"]["parameters"]
            assert all(type(value) is TYPES[declared[name]["parameterType"]] for name, value in given.items())
            assert all(name in given or "defaultValue" in parameter for name, parameter in declared.items())
            assert not root["dag"]["tasks"].get("ingest", {}).get("cachingOptions", {}).get("enableCache")
