"""Helpers that several test files share."""

import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pydicom
from click.testing import CliRunner
from PIL import Image

from mcsdr_core import config
from mcsdr_core.bundle import model as bundles
from mcsdr_core.cli import main
from mcsdr_core.config.binding import bind
from mcsdr_core.config.environment import Hardware
from mcsdr_core.config.planning import Profile, plan
from mcsdr_core.config.recipe import SplitShares
from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, phantom
from mcsdr_core.data.check import check
from mcsdr_core.data.images import read_image
from mcsdr_core.data.layout import drac
from mcsdr_core.data.memory import Memory
from mcsdr_core.kubeflow import trainjob
from mcsdr_core.registry.decisions import Decision
from mcsdr_core.registry.events import State
from mcsdr_core.stages.ingest import ingest
from mcsdr_core.storage import Folder
from mcsdr_core.training.jobs import GraderJob, MemberJob, PretrainJob
from mcsdr_core.training.trainer import Trainer

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

SEGMENTATION_IMAGES = Path(drac.SEGMENTATION, drac.IMAGES, drac.TRAINING)
MASKS = Path(drac.SEGMENTATION, drac.TRUTH, drac.TRAINING)
GRADING_IMAGES = Path(drac.GRADING, drac.IMAGES, drac.TRAINING)
TESTING_IMAGES = Path(drac.GRADING, drac.IMAGES, drac.TESTING)
LABELS = Path(drac.GRADING, drac.TRUTH, "a. Training Labels.csv")

# Shrinks any preset's sizes and schedules. The networks are shrunk separately.
SHORT = [
    "image_size=64",
    "student=null",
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
STUDENT = ["student={start: {member: convnext, steps: 3, lr: 0.0004}, images: 10}"]
ONE_MEMBER = ["pretrain=null", "members.vit=null", "members.segformer=null", "ensemble=[{member: convnext}]"]


def sets(overrides):
    return [word for override in overrides for word in ("--set", override)]


def mcsdr(*arguments, fails=False):
    """Runs the command in this process, and returns all that it printed."""
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert (result.exit_code != 0) == fails, result.output
    return result.stdout if "--json" in arguments else result.output


def run_tiny(dataset, out, *overrides, fails=False):
    return mcsdr("run", dataset, "--recipe", "demo", "--out", out, *sets([*TINY, *overrides]), fails=fails)


def steps(output, outcome):
    """The titles of the steps that a run printed as "done" or "reused"."""
    return {line[:44].strip() for line in output.splitlines() if line[45:].startswith(outcome)}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def planned(name, overrides=(), task=phantom.TASK, shape=None, width=50, off_centre=False, annotated=1000):
    """A recipe as it is run on a data set that need not exist."""
    bound = bind(config.load(name, overrides), task)
    profile = Profile(
        shape=shape or bound.working_size,
        annotated=annotated,
        widths=dict.fromkeys(task.lesions, width),
        off_centre=task.lesions * off_centre,
    )
    return plan(bound, profile).recipe


def checked(dataset, memory=None, task=None, **shares):
    return check(catalogue.read(dataset, task or Task()), SplitShares(**shares), memory or Memory())


def tiny_jobs(dataset, out, scratch, *overrides, **hardware):
    """The trainings of a tiny run, and its trainer."""
    source = ingest(
        dataset, config.load("demo", [*TINY, *overrides]), str(out), Hardware(**hardware), scratch
    )
    recipe, setup, manifests = source.recipe, source.setup, source.manifests
    return SimpleNamespace(
        source=source,
        trainer=Trainer(source.environment, trainjob.run),
        pretrain=PretrainJob(spec=recipe.pretrain, data=manifests["pretraining"], setup=setup),
        grader=GraderJob(spec=recipe.grader, data=manifests["graded"], setup=setup),
        members={
            name: MemberJob(name=name, spec=member, data=manifests["masked"], setup=setup)
            for name, member in recipe.members_with_encoders().items()
        },
    )


def write_dicom(path, pixels, bits=None, photometric="MONOCHROME2", **tags):
    dataset = pydicom.Dataset()
    dataset.SOPClassUID = pydicom.uid.OphthalmicOpticalCoherenceTomographyEnFaceImageStorage
    dataset.set_pixel_data(pixels, photometric, bits or 8 * pixels.itemsize)
    dataset.update(tags)
    dataset.save_as(path, enforce_file_format=True)
    return path


def write_patients(dataset, rows, columns="patient"):
    lines = [f"image name,{columns}", *(f"{name},{cells}" for name, cells in rows.items())]
    (dataset / "patients.csv").write_text("\n".join(lines), encoding="utf-8")


def as_plain(dataset, target):
    """A set of phantoms in the plain layout."""
    for images in (GRADING_IMAGES, TESTING_IMAGES):
        shutil.copytree(dataset / images, target / "images", dirs_exist_ok=True)
    shutil.copytree(dataset / MASKS, target / "masks")
    shutil.copy(dataset / "SYNTHETIC.txt", target)
    table = pd.read_csv(dataset / LABELS)
    table["annotated"] = [
        "yes" if (dataset / SEGMENTATION_IMAGES / name).exists() else "" for name in table["image name"]
    ]
    table.to_csv(target / "labels.csv", index=False)
    return target


def as_slabs(plain, pattern="{slab}/{name}.png"):
    """Gives each image of a plain set a second slab: itself, upside down."""
    for path in list((plain / "images").iterdir()):
        pixels = read_image(path)
        path.unlink()
        for slab, plane in (("superficial", pixels), ("deep", pixels[::-1])):
            file = plain / "images" / pattern.format(slab=slab, Slab=slab.title(), name=path.stem)
            file.parent.mkdir(exist_ok=True)
            Image.fromarray(plane).save(file)
    return plain


def results(folder):
    return {path: content for path, content in contents(folder).items() if not path.name.startswith(".")}


def rewritten(model, target, fields=None, **lineage):
    """A well-sealed copy of a bundle, with other fields or another lineage."""
    bundle = bundles.read(model).replace(**fields or {})
    weights = {name: model / name for name in bundle.files if name.endswith(bundles.WEIGHT_SUFFIXES)}
    bundles.write(target, bundle, weights, bundles.lineage_of(Folder(model)).replace(**lineage), "A card.")
    return target


def register_variant(registry, model, number):
    with tempfile.TemporaryDirectory() as scratch:
        folder = rewritten(model, Path(scratch), run=f"variant {number}", key_id=registry.pseudonyms.key_id)
        bundle, decision = bundles.read(folder), Decision(promote=True, reason="As a test.")
        return registry.register(
            folder, bundle, lambda events: State.after(events).next_version(bundle.sha256, "test", decision)
        )
