"""Each training's peak resident memory, on a data set and on ten times as many images, and its speed.

    python -m benchmarks.memory DATASET [--recipe NAME] [--steps N] [--only members.convnext]

The larger set lists each image ten times, and each is decoded and stored like any other. Every training
runs twice, each time in a new process: as it is, and with its examples in a list.
"""

import resource
import statistics
import tempfile
from contextlib import nullcontext
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from unittest import mock

import click

from benchmarks.timing import DEVICE, apart, now, seconds, table
from mcsdr_core import config, progress
from mcsdr_core.config.environment import Hardware
from mcsdr_core.config.recipe import Member, Pretraining
from mcsdr_core.data import manifests
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.models import initial
from mcsdr_core.models.runtime import detect
from mcsdr_core.models.weights import save_weights
from mcsdr_core.stages.ingest import ingest
from mcsdr_core.storage import locate
from mcsdr_core.training import loop, objectives
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.jobs import AnyJob, GraderJob, MemberJob, PretrainJob
from mcsdr_core.workflow.artifacts import Ingested

_WARM_UP = 2


@click.command(help=__doc__)
@click.argument("dataset", type=Path)
@click.option("--recipe", default="cpu")
@click.option("--steps", default=20, type=click.IntRange(1), help="How many are timed.")
@click.option("--only", multiple=True, help="A network's key in the recipe.")
def main(dataset: Path, recipe: str, steps: int, only: tuple[str, ...]) -> None:
    head = ["Training", "Examples", "Images", "Peak GB", "At ten times", "Ratio"]
    head += ["Step, ms", "At ten times", "Of which the batch, ms", "At ten times"]
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as out:
        # Apart, since a new process starts from its parent's peak.
        source, rows = apart(ingest, dataset, config.load(recipe), out, Hardware(), Path(out))[0], []
        assert isinstance(source, Ingested)
        for key in only or source.recipe.networks:
            job, inputs = apart(_job, source, key, Path(out))[0]
            jobs, images = (job, job.replace(data=repeated(job.data, 10))), len(Manifest(job.data).samples)
            for streamed, name in ((False, "In memory"), (True, "Streamed")):
                small, large = (apart(_measure, own, inputs, steps, streamed)[0] for own in jobs)
                peaks = [f"{value:.2f}" for value in (small[0], large[0], large[0] / small[0])]
                times = [f"{1000 * own[index]:.1f}" for index in (1, 2) for own in (small, large)]
                rows.append([key, name, str(images), *peaks, *times])
    click.echo(table(head, rows))


def repeated(address: str, times: int) -> str:
    """The address of a manifest that lists each image so many times."""
    data = Manifest(address)
    samples = [own.replace(image_hash=f"{own.image_hash}-{n}") for own in data.samples for n in range(times)]
    return manifests.freeze({"all": samples}, {"all": data.task}, {}, locate(address).parent)["all"]


def _job(source: Ingested, key: str, folder: Path) -> tuple[AnyJob, dict[str, Path]]:
    spec, setup, data, inputs = source.recipe.networks[key], source.setup, source.manifests, {}
    if isinstance(spec, Pretraining):
        return PretrainJob(spec=spec, data=data["pretraining"], setup=setup), {}
    if not isinstance(spec, Member):
        return GraderJob(spec=spec, data=data["graded"], setup=setup), {}
    if spec.requirements.pretrained_by_mae and (mae := source.recipe.pretrain):
        inputs[WEIGHTS] = folder / WEIGHTS
        save_weights(initial.autoencoder(mae, source.summary.task).encoder, inputs[WEIGHTS])
    return MemberJob(name=key, spec=spec, data=data["masked"], setup=setup), inputs


def _measure(job: AnyJob, inputs: dict[str, Path], steps: int, streamed: bool) -> tuple[float, float, float]:
    """The peak in GB, and the median seconds of a step and of making a batch."""
    runtime, ends = detect(), list[float]()
    progress.listen(lambda update: ends.append(now()) if update.activity == "training" else None)
    with nullcontext() if streamed else mock.patch.object(objectives, "Spool", list):
        objective, _ = objectives.prepare(job, inputs, DEVICE)
    # As many draws as images, so that what stays resident after a read counts, however few the steps.
    making = [
        seconds(lambda step=step: objective.batch(step, slice(None)))  # type: ignore[misc]
        for step in range(max(steps, len(Manifest(job.data).samples) // job.spec.batch))
    ]
    loop.fit(replace(objective, steps=_WARM_UP + steps), runtime.suited_to(objective.network))
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9,
        statistics.median(end - start for start, end in pairwise(ends[_WARM_UP:])),
        statistics.median(making),
    )


if __name__ == "__main__":
    main()
