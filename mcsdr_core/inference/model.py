"""A whole model, loaded from its bundle."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from mcsdr_core.bundle import model as bundles
from mcsdr_core.inference.verdicts import Evidence, Verdict, judge


class LoadedModel:
    """Takes pixels as `read_scan` gives them. `using` is as in `Bundle.choose`."""

    def __init__(self, folder: Path, using: str | None = None) -> None:
        self.bundle = bundles.read(folder)
        self.using = self.bundle.choose(using)
        self._look: Callable[[np.ndarray, bool], Evidence]
        # Each needs a runtime that the other doesn't.
        if self.using == bundles.STUDENT:
            from mcsdr_core.inference.student import StudentSession

            self._look = StudentSession(folder / bundles.STUDENT_ONNX)
        else:
            from mcsdr_core.inference.networks import TrainedEnsemble

            self._look = TrainedEnsemble(self.bundle, folder)

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, Verdict]:
        return judge(self.bundle, pixels, self._look(pixels, False))

    def with_maps(self, pixels: np.ndarray) -> tuple[np.ndarray, Verdict, np.ndarray]:
        evidence = self._look(pixels, True)
        masks, verdict = judge(self.bundle, pixels, evidence)
        return masks, verdict, masks.astype(np.uint8) if evidence.maps is None else evidence.maps
