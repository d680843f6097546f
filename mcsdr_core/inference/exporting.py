"""The student as one ONNX file, and the proof that ONNX Runtime computes what PyTorch does."""

import logging
import warnings
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.student import INPUT, StudentSession
from mcsdr_core.models.student import StudentNetwork

OPSET = 20
TOLERANCE = 0.005
"""Of any probability."""


def write(network: StudentNetwork, path: Path) -> None:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    example = torch.zeros(200, 300, network.task.channel_count, dtype=torch.uint8).squeeze(2)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network.eval(),
            (example,),
            input_names=[INPUT],
            output_names=network.outputs,
            dynamic_shapes=({0: "height", 1: "width"},),
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # Stack traces, with the paths of the machine that trained.
    program.save(path, external_data=False)


@torch.inference_mode()
def check(network: StudentNetwork, path: Path, images: Iterable[np.ndarray]) -> float:
    """The largest difference between the two in any probability."""
    session, gaps = StudentSession(path), []
    for pixels in images:
        expected = network.eval()(torch.tensor(pixels))
        names = [name for name in expected if name.endswith("probabilities")]
        found = session.outputs(pixels, names)
        gaps += [np.abs(own - expected[name].numpy()).max() for name, own in zip(names, found, strict=True)]
    if not (gap := float(np.max(gaps))) <= TOLERANCE:
        raise McsdrError(f"The student's probabilities in ONNX Runtime and in PyTorch differ by {gap:.3f}.")
    return gap
