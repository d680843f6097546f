"""Helpers that several test files share."""

from pathlib import Path

from click.testing import CliRunner

from mcsdr_core import recipe
from mcsdr_core.cli import main
from mcsdr_core.data import layout, phantom
from mcsdr_core.data.check import Summary
from mcsdr_core.recipe.binding import bind
from mcsdr_core.steps.artifacts import Ingested
from mcsdr_core.steps.ingest import ingest
from mcsdr_core.steps.plan import share_out
from mcsdr_core.steps.site import Hardware

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

SEGMENTATION_IMAGES = Path(layout.SEGMENTATION, layout.IMAGES, layout.TRAINING)
MASKS = Path(layout.SEGMENTATION, layout.TRUTH, layout.TRAINING)
GRADING_IMAGES = Path(layout.GRADING, layout.IMAGES, layout.TRAINING)
TESTING_IMAGES = Path(layout.GRADING, layout.IMAGES, layout.TESTING)
LABELS = Path(layout.GRADING, layout.TRUTH, "a. Training Labels.csv")

# Shrinks any preset's sizes and schedules. The networks are shrunk separately.
SHORT = [
    "image_size=64",
    "pretrain.size=32",
    "pretrain.epochs=0.05",
    "pretrain.batch=4",
    "members.*.crop=64",
    "members.*.steps=2",
    "members.*.batch=2",
    "members.*.head_channels=8",
    "grader.size=32",
    "grader.epochs=0.05",
    "grader.batch=4",
    "tim.retrain.epochs=0.01",
    "tim.retrain.batch=4",
]
TINY = [*SHORT, "members.vit.stride=48"]


def sets(overrides):
    return [word for override in overrides for word in ("--set", override)]


def mcsdr(*arguments, fails=False):
    """Runs the command in this process, and returns all that it printed."""
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert (result.exit_code != 0) == fails, result.output
    return result.output


def run_tiny(dataset, out, *overrides, fails=False):
    return mcsdr("run", dataset, "--recipe", "demo", "--out", out, *sets([*TINY, *overrides]), fails=fails)


def steps(output, outcome):
    """The titles of the steps that a run printed as "done" or "reused"."""
    return {line[:44].strip() for line in output.splitlines() if line[45:].startswith(outcome)}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def plan_for(name, overrides=(), lesions=phantom.LESIONS):
    """A recipe's jobs, for a data set that need not exist."""
    summary = Summary(lesions=lesions, synthetic=True, rows={}, unlabelled=0, notes=())
    root = "minio://mlpipeline/private/a-profile-with-a-long-name/mcsdr/work"
    parts = dict.fromkeys(
        ("masked", "graded", "pool", "validation", "queries"), f"{root}/data/{'0' * 24}.json"
    )
    bound = bind(recipe.load(name, overrides), lesions)
    return share_out(Ingested(recipe=bound, summary=summary, parts=parts, work=root, hardware=Hardware()), {})


def tiny_jobs(dataset, out, scratch, *overrides, **hardware):
    """The jobs of a tiny run, to call its steps directly."""
    return share_out(
        ingest(dataset, recipe.load("demo", [*TINY, *overrides]), str(out), Hardware(**hardware), scratch), {}
    )
