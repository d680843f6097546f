import json

import pytest

from mcsdr_core import config
from mcsdr_core.bundle.lineage import Weights
from mcsdr_core.config.recipe import Member
from mcsdr_core.data.phantom import TASK
from mcsdr_core.kubeflow import parameters
from mcsdr_core.workflow.artifacts import StartingWeights
from tests.support import planned, tiny_jobs


@pytest.fixture(scope="module")
def outputs_for(phantoms, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ingested")
    source = tiny_jobs(phantoms, folder, folder, gpus=2).source

    def outputs_for(name, task=TASK):
        recipe, weights = planned(name, task=task), Weights(sha256="0" * 64, licence="", non_commercial=False)
        own = source.replace(recipe=recipe, summary=source.summary.replace(task=task))
        return parameters.of_recipe(
            own, StartingWeights(by_source=dict.fromkeys(recipe.pretrained_sources, weights))
        )._asdict()

    return outputs_for


@pytest.mark.parametrize("name", config.preset_names())
def test_a_presets_settings_fit_in_kfp_parameters_and_come_back_whole(outputs_for, name):
    outputs = outputs_for(name)
    assert max(len(json.dumps(value)) for value in outputs.values()) < 8000 and "null" not in json.dumps(
        outputs
    )
    members = {
        own["member"]: Member(**parameters.decode(own["settings"]))
        for own in outputs["vits"] + outputs["others"]
    }
    assert members == planned(name).members_with_encoders()


@pytest.mark.parametrize(
    ("name", "task", "trainings", "inferences"),
    [
        ("default", TASK, "pretrain vit member grader student", "vit member grader tim"),
        ("cpu", TASK, "member grader student", "member grader tim"),
        ("paper-v1", TASK, "pretrain vit member grader", "vit member grader tim"),
        ("cpu", TASK.replace(grades=None), "member student", "member"),
        ("cpu", TASK.replace(lesions=()), "grader", "grader"),
    ],
)
def test_a_step_with_nothing_to_do_asks_for_no_gpu(outputs_for, name, task, trainings, inferences):
    asked = {key: own for key, own in outputs_for(name, task).items() if key.endswith("_gpus") and own != "0"}
    assert asked == {f"{step}_training_gpus": "2" for step in trainings.split()} | {
        f"{step}_inference_gpus": "1" for step in inferences.split()
    }
