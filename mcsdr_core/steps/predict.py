"""Masks, areas and grades for new images, from a model bundle."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core import outputs, progress
from mcsdr_core.data import gathering, labels
from mcsdr_core.data.details import Details, FieldOfView
from mcsdr_core.data.images import pixel_digest, read_image, read_scan
from mcsdr_core.data.layout.listing import Entry, Listing
from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference import folder
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.registry import references
from mcsdr_core.registry.bundle import MANIFEST, Bundle
from mcsdr_core.steps.batch import Batch
from mcsdr_core.storage import Location, Place, locate

UNFINISHED = ".mcsdr-unfinished"


@dataclass(frozen=True)
class Outcome:
    bundle: Bundle
    eyes: list[Eye]
    failures: list[str]
    notices: list[str]

    def refuse_failures(self) -> None:
        refuse(f"{len(self.eyes)} images were predicted, but not these", self.failures)


def predict(model: Place, images: Sequence[Place], out: Place, table: Place | None = None) -> Outcome:
    """A bad image doesn't stop the others; it is listed in the outcome and the report."""
    target = locate(out)
    outputs.claim(target, folder.NAMES)
    reference = references.resolve(model)
    with ExitStack() as stack:
        found = gathering.gather(stack, images, skipping=[target / folder.MASKS, target / UNFINISHED])
        stated = _stated_details(list(found), table)
        _refuse_losing_earlier(target, list(found))
        with reference.folder.local() as bundle_folder:
            predictor = Predictor(bundle_folder)
        batch, failures = Batch(predictor.bundle, target / UNFINISHED), []
        for path in progress.track(list(found), "predicting"):
            try:
                pixels, header = read_scan(path)
                field = _accepted(path, stated(path).filled_from(header).field_of_view, predictor.bundle)
            except McsdrError as error:
                failures.append(str(error).replace(str(path), found[path]))
            else:
                batch.add(path.name, pixels, field, predictor)
    notices = [references.WITHDRAWN] * reference.is_withdrawn()
    with outputs.publishing(target, folder.NAMES) as staging:
        batch.write(staging, failures, notices)
    (target / UNFINISHED).clear()
    return Outcome(predictor.bundle, batch.eyes, failures, notices)


def _stated_details(paths: Sequence[Path], table: Place | None) -> Callable[[Path], Details]:
    """The table may list other images too."""
    entries = {path: Entry(path, "both") for path in paths}
    if table:
        listing, names = Listing(Path()), {name_key(path.name) for path in paths}
        with locate(table).local() as file:
            rows = [
                row for row in labels.read(file, listing.problems, labels.FIELD_OF_VIEW) if row.key in names
            ]
            listing.apply(rows, list(entries.values()), grades=False)
            refuse(
                "The table has problems", listing.problems + [f"{file} names none of the images"] * (not rows)
            )
    return lambda path: entries[path].details


def _accepted(path: Path, field: FieldOfView | None, bundle: Bundle) -> FieldOfView | None:
    if field and bundle.field_of_view and not field.matches(bundle.field_of_view):
        raise McsdrError(f"{path} covers {field}, but the model's field of view is {bundle.field_of_view}")
    return field


def _refuse_losing_earlier(out: Location, paths: Sequence[Path]) -> None:
    """Earlier predictions may be replaced only by new ones of the very same images."""
    if (out / "model" / MANIFEST).is_file():
        raise McsdrError(f"{out} is a run's folder, whose report would be lost. Choose another --out.")
    if not (out / folder.GRADES).is_file():
        return
    problems: list[str] = []
    with (out / folder.GRADES).local() as table:
        earlier = folder.read_table(table, problems)
        refuse("The earlier predictions were edited, and would be lost; choose another --out", problems)
    coming = {name_key(path.name): path for path in paths}

    def returns(key: str) -> bool:
        try:
            return pixel_digest(read_image(coming[key])) == earlier[key].row[(folder.DIGEST,)]
        except (KeyError, McsdrError):
            return False

    if lost := [label.name for key, label in earlier.items() if not returns(key)]:
        raise McsdrError(
            f"{out} holds predictions for {len(lost)} other images, such as an earlier {lost[0]}, "
            "which would be lost. Choose another --out."
        )
