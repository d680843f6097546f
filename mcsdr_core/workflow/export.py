"""A model's student as an ONNX file that describes itself."""

import json
from pathlib import Path

import numpy as np
import onnx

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
    with outputs.publishing(file.parent, [name]) as staging, model.folder.local() as folder:
        bundle = bundles.read(folder)
        notices = model.notices() + bundle.notices(bundle.choose(bundles.STUDENT))
        student, task, scale = bundle.student, bundle.task, bundle.task.grades
        assert student
        graph = onnx.load_from_string((folder / bundles.STUDENT_ONNX).read_bytes())
        facts = {
            "model": bundle.identity,
            "lesions": task.lesions,
            "channels": task.channel_names,
            "grades": task.grade_names,
            "refer": scale and scale.refer_from,
            "urgent": scale and scale.urgent_from,
            "field_of_view": bundle.field_of_view and str(bundle.field_of_view),
            "synthetic": bundle.synthetic,
            "intended_use": bundle.intended_use,
            "notices": notices,
        }
        onnx.helper.set_model_props(graph, {key: json.dumps(value) for key, value in facts.items()})
        onnx.save(graph, staging / name)
        network = StudentNetwork(task, student.segmenter, student.grader, bundle.image_size, bundle.revision)
        network.load_state_dict(read_weights(folder / bundles.STUDENT_WEIGHTS))
        side = max(bundle.image_size)
        eyes = [
            phantom.draw(np.random.default_rng(n), side, phantom.PDR).image for n in range(task.channel_count)
        ]
        eye = np.dstack(eyes) if eyes[1:] else eyes[0]
        gap = exporting.check(
            network, staging / name, [eye, eye[: side // 2], np.hstack([np.vstack([eye] * 2)] * 2)[3:]]
        )
    return gap, notices
