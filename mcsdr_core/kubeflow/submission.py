"""Runs and recurring runs of the training pipeline, through kfp.Client."""

import json
import shlex
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import kfp
import urllib3
from kfp_server_api import ApiException

from mcsdr_core.config import Recipe, load
from mcsdr_core.config import folds as folding
from mcsdr_core.config.environment import Hardware
from mcsdr_core.config.loading import as_tree
from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow import compiled
from mcsdr_core.registry import references
from mcsdr_core.storage import is_uri, locate
from mcsdr_core.workflow.parents import recipe_for

POLL_SECONDS = 10.0
MAX_PARAMETER_BYTES = 10_000
_ENDINGS = ("SUCCEEDED", "FAILED", "CANCELED", "SKIPPED")
_PATIENCE_POLLS = 30


def parameters(
    dataset: str,
    out: str,
    registry: str,
    hardware: Hardware,
    recipe: str,
    overrides: Sequence[str],
    rounds: int | None,
    parent: str,
    folds: str | None,
) -> dict[str, Any]:
    """The run's parameters, typed as the pipeline declares them."""
    # A bare version is one in the cluster's own registry.
    for place in filter(None, (dataset, out, registry, "" if references.is_version(parent) else parent)):
        if not is_uri(place):
            raise McsdrError(f"A cluster can't reach {place} on this machine; give an s3:// or minio:// URI.")
        locate(place)
    if parent:  # Which model that is, and so the recipe, is known only when the run starts.
        training = {
            "recipe": _as_json(load(recipe)) if recipe else "",
            "overrides": shlex.join(overrides),
            "rounds": "" if rounds is None else str(rounds),
            "parent": parent,
        }
    else:
        hardware.check_batches(loaded := recipe_for(None, recipe, overrides, rounds))
        training = {"recipe": _as_json(loaded)}
    values = {
        "dataset": dataset,
        "out": out,
        "registry": registry,
        **training,
        "folds": str(folding.parse(folds) or ""),
        **hardware.model_dump(mode="json"),
        "gpus": str(hardware.gpus),
        "nodes": str(hardware.nodes),
    }
    if (size := len(json.dumps(values))) > MAX_PARAMETER_BYTES:
        raise McsdrError(f"The parameters take {size:,} bytes; KFP allows {MAX_PARAMETER_BYTES:,}.")
    return values


def _as_json(recipe: Recipe) -> str:
    """The recipe itself, since a pod can't read this machine's files."""
    return json.dumps(as_tree(recipe), separators=(",", ":"))


class Kubeflow:
    """Caching is left as compiled: the client's switch would also cache the steps that must always run."""

    def __init__(self, host: str, token: str | None, namespace: str | None, experiment: str) -> None:
        self._host = host
        with self._explained(), warnings.catch_warnings(action="ignore", category=FutureWarning):
            self._client = kfp.Client(host=host, existing_token=token)
            self._experiment = self._client.create_experiment(experiment, namespace=namespace).experiment_id

    def submit(self, name: str, values: dict[str, Any]) -> str:
        with self._explained():
            return self._client.run_pipeline(
                self._experiment, name, str(compiled.path("train")), values
            ).run_id

    def schedule(self, name: str, values: dict[str, Any], six_field_cron: str) -> str:
        with self._explained():
            return self._client.create_recurring_run(
                self._experiment,
                name,
                cron_expression=six_field_cron,
                params=values,
                pipeline_package_path=str(compiled.path("train")),
                enabled=True,
                max_concurrency="1",  # The API writes 64-bit integers as text.
                no_catchup=True,
            ).recurring_run_id

    def watch(self, run_id: str, say: Callable[[str], None]) -> None:
        """Returns when the run has succeeded. The client's own wait never returns from a cancelled run."""
        state, silent = None, 0
        while state not in _ENDINGS:
            time.sleep(POLL_SECONDS)
            try:
                with self._explained():
                    run = self._client.get_run(run_id)
            except McsdrError as error:
                if (silent := silent + 1) == _PATIENCE_POLLS:
                    raise McsdrError(f"Lost sight of the run {run_id}, which goes on. {error}") from None
                continue
            if run.state != state:
                say(str(run.state).capitalize())
            state, silent = run.state, 0
        if state != "SUCCEEDED":
            raise McsdrError(
                f"The run {run_id} ended as {state}. {run.error.message if run.error else ''}".strip()
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except ApiException as error:
            raise McsdrError(
                f"Kubeflow at {self._host} answered {error.status} {error.reason}: {error.body}"
            ) from None
        except (urllib3.exceptions.HTTPError, TimeoutError) as error:
            raise McsdrError(f"Kubeflow at {self._host} doesn't answer: {error}") from None
