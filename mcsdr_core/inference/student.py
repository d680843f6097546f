"""Runs the student's ONNX file. It needs no torch, whose import takes longer than a prediction."""

import os
from collections.abc import Sequence
from pathlib import Path

import joblib
import numpy as np
import onnxruntime

from mcsdr_core.inference.verdicts import Evidence

INPUT = "image"


class StudentSession:
    def __init__(self, path: Path) -> None:
        onnxruntime.disable_telemetry_events()  # For a program that imported it before mcsdr_core.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        # From bytes, so that the model can't name other files as its weights.
        self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])

    def outputs(self, pixels: np.ndarray, names: Sequence[str]) -> list[np.ndarray]:
        return self._session.run(names, {INPUT: pixels})

    def __call__(self, pixels: np.ndarray, with_maps: bool = False) -> Evidence:
        wanted = ["masks", "probabilities", *["lesion_probabilities"] * with_maps]
        names = [output.name for output in self._session.get_outputs() if output.name in wanted]
        found = dict(zip(names, self.outputs(pixels, names), strict=True))
        maps = found.get("lesion_probabilities")
        return Evidence(
            found.get("masks"),
            found["probabilities"].tolist() if "probabilities" in found else (),
            # A half is rounded down, as it is outside the mask.
            maps=None if maps is None else np.ceil(maps * 255 - 0.5).astype(np.uint8),
        )


def _threads() -> int:
    """ONNX Runtime heeds neither OMP_NUM_THREADS nor a pod's limit. As in torch, the variable only lowers."""
    cores = joblib.cpu_count(only_physical_cores=True)  # Within the affinity and the cgroup's quota.
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()  # A number for each nesting.
    return min(int(asked) or cores, cores) if asked.isdecimal() else cores
