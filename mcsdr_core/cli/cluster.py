"""The commands that work with a Kubeflow cluster."""

import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mcsdr_core import variables
from mcsdr_core.cli import options
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.kubeflow import compiled
from mcsdr_core.storage import is_uri, locate

if TYPE_CHECKING:
    from mcsdr_core.kubeflow.submission import Kubeflow

TOKEN = "MCSDR_KFP_TOKEN"

_image = click.option(
    "--image", required=True, envvar="MCSDR_IMAGE", show_envvar=True, help="mcsdr's image in your registry."
)
_RUN_OPTIONS = [
    click.argument("dataset"),
    options.recipe,
    options.rounds,
    options.overrides,
    click.option(
        "--out", metavar="URI", default="", help="Where the results go.  [default: a new folder for each run]"
    ),
    options.registry,
    options.parent,
    options.folds,
    _image,
    click.option("--gpus", type=click.IntRange(0), default=1, show_default=True, help="GPUs on each node."),
    click.option(
        "--nodes", type=click.IntRange(1), default=1, show_default=True, help="Nodes for each training."
    ),
    click.option("--gpu-type", default=variables.DEFAULT_GPU_TYPE, show_default=True),
    click.option("--node-selector", multiple=True, metavar="LABEL=VALUE"),
    click.option(
        "--toleration", multiple=True, metavar="KEY[=VALUE][:EFFECT]", help="Beside the GPU type's own."
    ),
    click.option("--store-secret", default=variables.DEFAULT_SECRET, show_default=True),
    click.option(
        "--host", required=True, envvar="KF_PIPELINES_ENDPOINT", show_envvar=True, help="The KFP API's URL."
    ),
    click.option("--namespace", help="Your profile's, on a multi-user Kubeflow."),
    click.option(
        "--token-file",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help=f"A bearer token; or set {TOKEN}.",
    ),
    click.option("--experiment", default="mcsdr", show_default=True),
    click.option("--name", default="mcsdr training", show_default=True),
    click.option("--skip-preflight", is_flag=True, help="For a cluster that adds its GPU nodes on demand."),
]


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
    return functools.reduce(lambda inner, option: option(inner), reversed(_RUN_OPTIONS), command)


@click.command()
@_run_options
@click.option("--wait", is_flag=True, help="Watch the run, and exit non-zero unless it succeeds.")
def submit(name: str, wait: bool, **settings: Any) -> None:
    """Start the training pipeline on a cluster."""
    kubeflow, parameters = _prepare(**settings)
    run_id = kubeflow.submit(name, parameters)
    click.echo(f"Submitted the run {run_id}.")
    if wait:
        kubeflow.watch(run_id, click.echo)


@click.command()
@_run_options
@click.option(
    "--cron", required=True, metavar="'M H DAY MONTH WEEKDAY'", help="When to run, in ordinary cron."
)
def schedule(name: str, cron: str, **settings: Any) -> None:
    """Retrain on a cluster at set times, one run at a time."""
    from mcsdr_core.kubeflow.cron import for_kfp

    expression = for_kfp(cron)
    kubeflow, parameters = _prepare(**settings)
    click.echo(f"Created the recurring run {kubeflow.schedule(name, parameters, expression)}, enabled.")


@click.command()
@click.argument("name", type=click.Choice(["train", "predict"]))
@_image
def pipeline(name: str, image: str) -> None:
    """Print a compiled pipeline that uses your image, to upload."""
    click.echo(compiled.with_image(name, image), nl=False)


@click.command("weights")
@options.recipe
@options.overrides
@click.option("--to", "mirror", metavar="URI", required=True, help="The mirror's folder.")
def mirror_weights(recipe: str, overrides: Sequence[str], mirror: str) -> None:
    """Copy a recipe's pretrained weights for a cluster with no internet."""
    from mcsdr_core.config import load
    from mcsdr_core.config.loading import DEFAULT
    from mcsdr_core.models.weights import fetch

    os.environ.pop(variables.WEIGHTS, None)  # They come from the hub, not from the mirror itself.
    for source in load(recipe or DEFAULT, overrides).pretrained_sources:
        if not is_uri(source) and not Path(source).expanduser().is_dir():
            weights = fetch(source)
            for path in filter(None, (weights.file, weights.config, weights.card)):
                (locate(mirror) / source / path.name).put(path)
            click.echo(locate(mirror) / source)


COMMANDS = [submit, schedule, pipeline, mirror_weights]


def _prepare(
    dataset: str,
    recipe: str,
    rounds: int | None,
    overrides: Sequence[str],
    out: str,
    registry: str,
    parent: str,
    folds: str | None,
    node_selector: Sequence[str],
    toleration: Sequence[str],
    host: str,
    namespace: str | None,
    token_file: Path | None,
    experiment: str,
    skip_preflight: bool,
    **placement: Any,
) -> tuple["Kubeflow", dict[str, Any]]:
    from mcsdr_core.config.environment import Hardware
    from mcsdr_core.kubeflow import submission
    from mcsdr_core.kubeflow.preflight import preflight

    tolerations = tuple(map(_toleration, (placement["gpu_type"], *toleration)))
    hardware = Hardware(node_selector=dict(map(_label, node_selector)), tolerations=tolerations, **placement)
    parameters = submission.parameters(
        dataset, out, registry, hardware, recipe, overrides, rounds, parent, folds
    )
    if not skip_preflight:
        findings = preflight(dataset, out, hardware, namespace)
        if folds:
            findings.unchecked.append(
                "that Argo has nodeStatusOffLoad on, which more than three folds may need"
            )
        for what in findings.unchecked:
            click.echo(f"Not checked: {what}", err=True)
        refuse("The run would fail or wait forever (--skip-preflight submits it anyway)", findings.missing)
    token = token_file.read_text(encoding="utf-8-sig") if token_file else os.environ.get(TOKEN, "")
    return submission.Kubeflow(host, token.strip() or None, namespace, experiment), parameters


def _label(text: str) -> tuple[str, str]:
    label, equals, value = text.partition("=")
    if not (label and equals):
        raise McsdrError(f"The node selector {text!r} is not LABEL=VALUE.")
    return label, value


def _toleration(text: str) -> dict[str, str]:
    """From a taint as kubectl writes it."""
    match, _, effect = text.partition(":")
    key, equals, value = match.partition("=")
    if not key or effect not in ("", "NoSchedule", "PreferNoSchedule", "NoExecute"):
        raise McsdrError(
            f"The toleration {text!r} is not KEY[=VALUE][:NoSchedule|PreferNoSchedule|NoExecute]."
        )
    fields = {"key": key, "operator": "Equal" if equals else "Exists", "value": value, "effect": effect}
    return {name: content for name, content in fields.items() if content}
