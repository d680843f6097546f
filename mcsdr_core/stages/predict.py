"""Masks, areas and grades for new images, from a model bundle."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core import progress
from mcsdr_core.bundle.model import MANIFEST, Bundle, describe
from mcsdr_core.config.task import Task
from mcsdr_core.data import gathering, labels
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.gathering import Found
from mcsdr_core.data.images import hash_image, read_scan
from mcsdr_core.data.layout.listing import ListedImage, Listing
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference import folder
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.registry import references
from mcsdr_core.storage import Location, Place, locate, outputs
from mcsdr_core.workflow.batch import Batch

UNFINISHED = ".mcsdr-unfinished"


@dataclass(frozen=True)
class PredictedBatch:
    bundle: Bundle
    using: str
    eyes: list[Eye]
    failures: list[str]
    notices: list[str]

    def refuse_failures(self) -> None:
        refuse(f"{len(self.eyes)} images were predicted, but not these", self.failures)


def predict(
    model: Place, images: Sequence[Place], out: Place, table: Place | None = None, using: str | None = None
) -> PredictedBatch:
    """A bad image doesn't stop the others; it is listed in the outcome and the report."""
    target = locate(out)
    outputs.claim(target, folder.NAMES)
    reference = references.resolve(model)
    with ExitStack() as stack:
        task = describe(reference.folder).task
        found = gathering.gather(stack, images, [target / folder.MASKS, target / UNFINISHED], task.slabs)
        stated = _stated_details(found.images, table)
        _refuse_losing_earlier(target, found.images, task)
        with reference.folder.local() as bundle_folder:
            predictor = Predictor(bundle_folder, using)
        batch, failures = Batch(predictor.bundle, predictor.using, target / UNFINISHED), found.failures
        for path, files, _, name in progress.track(found.images, "predicting"):
            try:
                pixels, header = read_scan(files, task)
                field = _accepted(files[0], stated(path).filled_from(header).field_of_view, predictor.bundle)
            except McsdrError as error:
                failures.append(found.in_their_words(str(error), files))
            else:
                batch.add(name, pixels, field, predictor)
    notices = reference.notices() + predictor.bundle.notices(predictor.using)
    with outputs.publishing(target, folder.NAMES) as staging:
        batch.write(staging, failures, notices)
    (target / UNFINISHED).clear()
    return PredictedBatch(predictor.bundle, predictor.using, batch.eyes, failures, notices)


def _stated_details(images: Sequence[Found], table: Place | None) -> Callable[[Path], Details]:
    """The table may list other images too."""
    entries = {image.path: ListedImage(image.path, image.files) for image in images}
    if table:
        listing, names = Listing(Path()), {name_key(path.name) for path in entries}
        with locate(table).local() as file:
            rows = [
                row for row in labels.read(file, listing.problems, labels.FIELD_OF_VIEW) if row.key in names
            ]
            listing.apply(rows, list(entries.values()))
            refuse(
                "The table has problems", listing.problems + [f"{file} names none of the images"] * (not rows)
            )
    return lambda path: entries[path].details


def _accepted(path: Path, field: FieldOfView | None, bundle: Bundle) -> FieldOfView | None:
    if field and bundle.field_of_view and not field.matches(bundle.field_of_view):
        raise McsdrError(f"{path} covers {field}, but the model's field of view is {bundle.field_of_view}")
    return field


def _refuse_losing_earlier(out: Location, coming: Sequence[Found], task: Task) -> None:
    """Earlier predictions may be replaced only by new ones of the very same images."""
    if (out / "model" / MANIFEST).is_file():
        raise McsdrError(f"{out} is a run's folder, whose report would be lost. Choose another --out.")
    ours = {f"{folder.MASKS}/{file}" for file in (out / folder.MASKS).files()} & outputs.written(
        out, folder.NAMES
    )
    earlier = {name_key(Path(file).name): (Path(file).name, "") for file in sorted(ours)}
    if (out / folder.GRADES).is_file():
        with (out / folder.GRADES).local() as table:
            rows = folder.read_table(table, [])
        earlier |= {key: (label.name, label.row[(folder.DIGEST,)]) for key, label in rows.items()}
    if not earlier:
        return
    digests = {_digest(image, task) for image in coming}
    # A batch that was cut off while it wrote leaves masks without rows, and its own record of their images.
    cut_off = (
        bool(unfinished := {Path(file).name for file in (out / UNFINISHED).files()}) and unfinished <= digests
    )
    if (orphans := [name for name, digest in earlier.values() if not digest]) and not cut_off:
        raise McsdrError(
            f"{out} holds masks, such as {orphans[0]}, that its {folder.GRADES} doesn't list and that would "
            f"be lost. Move {folder.MASKS}/ away too, or choose another --out."
        )
    if lost := [name for name, digest in earlier.values() if digest and digest not in digests]:
        raise McsdrError(
            f"{out} holds predictions for {len(lost)} other images, such as an earlier {lost[0]}, "
            "which would be lost. Choose another --out."
        )


def _digest(image: Found, task: Task) -> str | None:
    try:
        return hash_image(read_scan(image.files, task)[0])
    except McsdrError:
        return None
