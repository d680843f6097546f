"""Masks, areas and grades for new images, from a model bundle."""

import functools
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path

from mcsdr_core import outputs, progress
from mcsdr_core.data.catalogue import pixel_digest
from mcsdr_core.data.images import SUFFIXES, is_image, read_image, visible
from mcsdr_core.data.tables import name_key, read_grades
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.inference import predictions
from mcsdr_core.inference.predictions import Verdict
from mcsdr_core.inference.predictor import Predictor
from mcsdr_core.registry.bundle import MANIFEST
from mcsdr_core.report import pages
from mcsdr_core.storage import Location, Place, locate

_UNREADABLE_PICTURES = (".dcm", ".dicom", ".gif", ".heic", ".jp2", ".webp")


@dataclass(frozen=True)
class Outcome:
    verdicts: dict[str, Verdict]
    failures: list[str]

    def refuse_failures(self) -> None:
        refuse(f"{len(self.verdicts)} images were predicted, but not these", self.failures)


def predict(model: Place, images: Sequence[Place], out: Place) -> Outcome:
    """An unreadable image doesn't stop the others; it is listed in the outcome and the report."""
    target = locate(out)
    outputs.claim(target, predictions.NAMES)
    own_masks = target.absolute() / predictions.MASKS
    with ExitStack() as stack:
        paths = _collect(
            [stack.enter_context(_on_disk(locate(place), own_masks)) for place in images], own_masks
        )
        _refuse_losing_earlier(target, paths)
        with locate(model).local() as folder:
            predictor = Predictor(folder)
        return _predict_all(predictor, paths, target)


def _on_disk(source: Location, own_masks: Location) -> AbstractContextManager[Path]:
    return source.local(
        lambda name: _is_picture(Path(name)) and not str(source / name).startswith(f"{own_masks}/")
    )


def _predict_all(predictor: Predictor, paths: Sequence[Path], out: Location) -> Outcome:
    failures = []
    with outputs.publishing(out, predictions.NAMES) as staging:
        writer = predictions.Writer(staging, predictor.bundle.ensemble.lesions)
        for path in progress.track(paths, "predicting"):
            try:
                pixels = read_image(path)
            except McsdrError as error:
                failures.append(str(error))
            else:
                writer.add(path.name, pixel_digest(pixels), *predictor(pixels))
        writer.write_table()
        sources = {path.name: functools.partial(read_image, path) for path in paths}
        pages.write_predictions(predictor.bundle, writer, sources, failures)
    return Outcome(writer.verdicts, failures)


def _collect(sources: Sequence[Path], own_masks: Location) -> list[Path]:
    """The files given, and the images in and below the folders given. Our own masks are no input."""
    seen = {Path(str(own_masks))}

    def walk(path: Path) -> list[Path]:
        # Two links to one file are two images; two ways into one folder are not two folders.
        identity = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
        if identity in seen:
            return []
        seen.add(identity)
        if not path.is_dir():
            return [path]
        return [
            found for child in visible(path) if child.is_dir() or _is_picture(child) for found in walk(child)
        ]

    refuse("These don't exist", [str(source) for source in sources if not source.exists()])
    paths = [path for source in sources for path in walk(source)]
    if not paths:
        raise McsdrError(f"There is no image ({', '.join(SUFFIXES)}) in {', '.join(map(str, sources))}.")
    first: dict[str, Path] = {}
    refuse(
        "These would share one name in the predictions; rename them or predict them apart",
        [f"{first[_key(path)]} and {path}" for path in paths if first.setdefault(_key(path), path) != path],
    )
    return paths


def _refuse_losing_earlier(out: Location, paths: Sequence[Path]) -> None:
    """Earlier predictions may be replaced only by new ones of the very same images."""
    if (out / "model" / MANIFEST).is_file():
        raise McsdrError(f"{out} is a run's folder, whose report would be lost. Choose another --out.")
    if not (out / predictions.GRADES).is_file():
        return
    with (out / predictions.GRADES).local() as table:
        earlier = read_grades(table, predictions.CASE, predictions.CLASS, [])
    coming = {name_key(path.name): path for path in paths}

    def returns(key: str) -> bool:
        try:
            return pixel_digest(read_image(coming[key])) == earlier[key].cell(predictions.DIGEST)
        except (KeyError, McsdrError):
            return False

    if lost := [row.name for key, row in earlier.items() if not returns(key)]:
        raise McsdrError(
            f"{out} holds predictions for {len(lost)} other images, such as an earlier {lost[0]}, "
            "which would be lost. Choose another --out."
        )


def _is_picture(path: Path) -> bool:
    """Kinds that we can't read count too, so that they are reported and not passed over."""
    return is_image(path) or path.suffix.lower() in _UNREADABLE_PICTURES


def _key(path: Path) -> str:
    return name_key(f"{path.stem}.png")
