"""A model's student as an ONNX file that describes itself."""

import json
from pathlib import Path

import numpy as np
import onnx

from mcsdr_core import tim
from mcsdr_core.bundle import model as bundles
from mcsdr_core.data import phantom
from mcsdr_core.inference import exporting
from mcsdr_core.models.student import StudentNetwork
from mcsdr_core.models.weights import read_weights
from mcsdr_core.registry.references import Reference
from mcsdr_core.storage import Location, outputs


def export(model: Reference, file: Location) -> tuple[float, list[str]]:
    """The largest difference from PyTorch in any probability, and what the file's user should know."""
    name = Path(str(file)).name
    outputs.claim(file.parent, [name])
    with model.folder.local() as folder, outputs.publishing(file.parent, [name]) as staging:
        bundle = bundles.read(folder)
        notices = model.notices() + bundle.notices(bundle.choose(bundles.STUDENT))
        assert bundle.student
        graph = onnx.load_from_string((folder / bundles.STUDENT_ONNX).read_bytes())
        facts = {
            "model": bundle.identity,
            "lesions": bundle.ensemble.lesions,
            "grades": tim.GRADE_NAMES,
            "field_of_view": bundle.field_of_view and str(bundle.field_of_view),
            "synthetic": bundle.synthetic,
            "intended_use": bundle.intended_use,
            "notices": notices,
        }
        onnx.helper.set_model_props(graph, {key: json.dumps(value) for key, value in facts.items()})
        onnx.save(graph, staging / name)
        side = bundle.ensemble.image_size
        network = StudentNetwork(bundle.student, side, bundle.revision)
        network.load_state_dict(read_weights(folder / bundles.STUDENT_WEIGHTS))
        eye = phantom.draw(np.random.default_rng(0), side, tim.PDR).image
        gap = exporting.check(network, staging / name, [eye, eye[: side // 2], np.tile(eye, (2, 2))[3:]])
    return gap, notices
