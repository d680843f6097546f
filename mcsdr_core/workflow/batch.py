"""Predictions in the making. Each is stored at once, so memory stays flat and a batch can resume."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from mcsdr_core.bundle.exposure import ExposureRecord
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.data.details import Details
from mcsdr_core.data.images import grey, hash_image
from mcsdr_core.data.masks import encode_mask
from mcsdr_core.inference import predictions
from mcsdr_core.inference.folder import MAPS, MASKS, REPORT
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.inference.verdicts import Verdict
from mcsdr_core.records import Record
from mcsdr_core.report import figures, pages
from mcsdr_core.storage import Folder, Location
from mcsdr_core.workflow.exposures import Exposures

Predict = Callable[[np.ndarray], tuple[np.ndarray, Verdict] | tuple[np.ndarray, Verdict, np.ndarray]]
"""Gives masks, the verdict and, for a batch with maps, those."""


class _Made(Record):
    verdict: Verdict
    masks: tuple[bytes, ...]
    overlay: bytes
    maps: tuple[bytes, ...] = ()


class Batch:
    def __init__(
        self,
        bundle: Bundle,
        using: str,
        exposures: Exposures | None,
        store: Location,
        with_maps: bool = False,
        resume: bool = True,
    ) -> None:
        """Without `exposures`, `write` must be told what the model has seen."""
        self._bundle, self._using = bundle, using
        self._store = store / f"{bundle.identity}-{using}{'-maps' * with_maps}"
        self._stored, self._exposures = set(self._store.files() if resume else ()), exposures
        self.eyes: list[Eye] = []

    @classmethod
    @contextmanager
    def in_scratch(cls, bundle: Bundle, using: str, exposures: Exposures) -> Iterator["Batch"]:
        with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
            yield cls(bundle, using, exposures, Folder(Path(scratch)))

    def add(self, name: str, pixels: np.ndarray, details: Details, predict: Predict) -> None:
        """`predict` is called unless this model's prediction for these very pixels is stored."""
        digest, plane = hash_image(pixels), grey(pixels, self._bundle.task)
        if self._exposures:
            self._exposures.add(digest, plane, details)
        if not (made := self._load(digest)):
            masks, verdict, *maps = predict(pixels)
            overlay = figures.thumbnail(plane, masks)
            made = _Made(
                verdict=verdict,
                masks=tuple(map(encode_mask, masks)),
                overlay=overlay,
                maps=tuple(predictions.encode_map(own) for stack in maps for own in stack),
            )
            (self._store / digest).write(made.model_dump_json().encode())
            self._stored.add(digest)
        height, width = pixels.shape[:2]
        eye = Eye(
            name=predictions.storable(name),
            image_hash=digest,
            shape=(height, width),
            field_of_view=details.field_of_view,
            verdict=made.verdict,
        )
        self.eyes.append(eye)

    def write(
        self,
        folder: Path,
        failures: Sequence[str],
        notices: Sequence[str] = (),
        seen: ExposureRecord | None = None,
    ) -> None:
        def finish(eye: Eye) -> bytes:
            made = _Made.model_validate_json((self._store / eye.image_hash).read())
            predictions.write_by_lesion(folder / MASKS, self._bundle.task.lesions, eye.name, made.masks)
            if made.maps:
                predictions.write_by_lesion(folder / MAPS, self._bundle.task.lesions, eye.name, made.maps)
            return made.overlay

        predictions.write_table(folder, self._bundle, self._using, self.eyes)
        if not seen:
            assert self._exposures
            seen = self._exposures.record(self._bundle.sha256)
        predictions.write_origin(folder, self._bundle, self._using, seen)
        # One pass over the stored predictions writes the masks and feeds the page.
        pictured = ((eye, finish(eye)) for eye in pages.by_urgency(self.eyes))
        pages.write_predictions(
            folder / REPORT, self._bundle, self._using, self.eyes, pictured, failures, notices
        )

    def _load(self, digest: str) -> _Made | None:
        try:
            return (
                _Made.model_validate_json((self._store / digest).read()) if digest in self._stored else None
            )
        except ValueError:  # Cut short by a power failure.
            return None
