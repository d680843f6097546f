"""A whole model, loaded from its bundle."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from mcsdr_core.bundle import model as bundles
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.verdicts import Evidence, Verdict, judge


class Predictor:
    """`using` is "student" or "ensemble". Left out, it is the student if that held its margins."""

    def __init__(self, model: Path | str, using: str | None = None) -> None:
        model = Path(model).expanduser()
        self.bundle = bundles.read(model)
        self.using = self.bundle.choose(using)
        self._look: Callable[[np.ndarray, bool], Evidence]
        # Each needs a runtime that the other doesn't.
        if self.using == bundles.STUDENT:
            from mcsdr_core.inference.student import StudentSession

            self._look = StudentSession(model / bundles.STUDENT_ONNX)
        else:
            from mcsdr_core.inference.networks import TrainedEnsemble

            self._look = TrainedEnsemble(self.bundle, model)

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        """Masks [lesion, H, W] and the verdict on uint8 pixels [H, W], or [H, W, channel] with several."""
        return judge(self.bundle, pixels, self._evidence(pixels, with_maps=False))

    def with_maps(self, pixels: np.ndarray) -> tuple[np.ndarray, Verdict, np.ndarray]:
        """And the lesion maps [lesion, H, W] as uint8: probability × 255, and above 127 within the mask."""
        evidence = self._evidence(pixels, with_maps=True)
        masks, verdict = judge(self.bundle, pixels, evidence)
        return masks, verdict, masks.astype(np.uint8) if evidence.maps is None else evidence.maps

    def _evidence(self, pixels: np.ndarray, with_maps: bool) -> Evidence:
        task = self.bundle.task
        if pixels.dtype != np.uint8:
            raise McsdrError(
                f"The pixels are {pixels.dtype}, whose range is unknown; give uint8, from 0 to 255."
            )
        if pixels.ndim < 2 or pixels.shape[2:] != (task.channel_count,) * (task.channel_count > 1):
            raise McsdrError(f"The model takes {task.input}, but the pixels have the shape {pixels.shape}.")
        return self._look(pixels, with_maps)
