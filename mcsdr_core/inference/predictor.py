"""A model as a Python program uses it: on one eye at a time, with the command's refusals and notices."""

import numpy as np
from PIL import Image

from mcsdr_core.bundle.model import Bundle, describe
from mcsdr_core.bundle.scores import SYNTHETIC_MODEL
from mcsdr_core.data.images import grey
from mcsdr_core.inference import overlay
from mcsdr_core.inference.intake import Millimetres, Scan, pixels_of
from mcsdr_core.inference.model import LoadedModel
from mcsdr_core.inference.verdicts import Verdict
from mcsdr_core.notices import warn
from mcsdr_core.registry import references
from mcsdr_core.storage import Place


class Predictor:
    """`model` is a bundle's folder or URI, REGISTRY@champion or REGISTRY@VERSION.

    `using` is "student" or "ensemble". Left out, it is the student if that held its margins.
    """

    def __init__(self, model: Place, using: str | None = None) -> None:
        reference = references.resolve(model)
        describe(reference.folder)  # Before all of a bucket's folder is fetched.
        with reference.folder.local() as folder:
            self._model = LoadedModel(folder, using)
        self.bundle, self.using = self._model.bundle, self._model.using
        self.notices = reference.notices() + self.bundle.notices(self.using) + of_synthetic(self.bundle)
        warn(self.notices)

    def __call__(self, pixels: Scan, field_of_view: Millimetres | None = None) -> tuple[np.ndarray, Verdict]:
        """Masks [lesion, H, W] and the verdict for a path, a URI, a file's bytes, an array or a PIL image."""
        return self._model(pixels_of(pixels, self.bundle, field_of_view))

    def with_maps(
        self, pixels: Scan, field_of_view: Millimetres | None = None
    ) -> tuple[np.ndarray, Verdict, np.ndarray]:
        """And the lesion maps [lesion, H, W] as uint8: probability × 255, and above 127 within the mask."""
        return self._model.with_maps(pixels_of(pixels, self.bundle, field_of_view))

    def overlay(self, pixels: Scan, field_of_view: Millimetres | None = None) -> Image.Image:
        """The eye with its lesions, a key to their colours, and the verdict. A notebook shows it."""
        task, pixels = self.bundle.task, pixels_of(pixels, self.bundle, field_of_view)
        masks, verdict = self._model(pixels)
        caption = [] if verdict.grade is None else [f"Grade: {task.grade_names[verdict.grade]}"]
        caption += [verdict.reason, *(f"Doubt: {doubt}" for doubt in verdict.doubts), *self.notices]
        return overlay.with_key(grey(pixels, task), masks, task.lesions, caption)


def of_synthetic(bundle: Bundle) -> list[str]:
    """The notice that a report gives in its own way."""
    return [f"The model {SYNTHETIC_MODEL}"] * bundle.synthetic
