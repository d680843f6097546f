"""The recipes' networks at their real sizes. On a CPU they need 15 GB of memory."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from mcsdr_core.config.recipe import Term
from mcsdr_core.data import phantom
from mcsdr_core.inference import terms
from mcsdr_core.models import initial, runtime, views, weights
from mcsdr_core.training import loop
from mcsdr_core.training.grading import grading
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import Annotated, fine_tuning
from tests.support import plan_for

pytestmark = pytest.mark.slow

PLANS = {name: plan_for(name) for name in ("paper-v1", "paper-v2", "default")}
# Each distinct member once: the paper's two recipes share three.
MEMBERS = {
    job.spec.model_dump_json(): (f"{name} {job.name}", job.spec)
    for name in PLANS
    for job in PLANS[name].members
}


@pytest.fixture(scope="module")
def eye():
    drawn = phantom.draw(np.random.default_rng(0), 1024, 2)
    return torch.from_numpy(drawn.image.copy())[None], drawn.masks


def take_one_step(task):
    """Checks that the optimiser moved the first weights and the last."""
    parameters = [parameter for parameter in task.network.parameters() if parameter.ndim > 1]
    before = [parameters[index].detach().clone() for index in (0, -1)]
    history = loop.fit(replace(task, steps=1), runtime.detect())
    task.network.zero_grad()
    assert history.losses[0][1] > 0
    assert not any(
        torch.equal(parameters[index].cpu(), old) for index, old in zip((0, -1), before, strict=True)
    )


@pytest.mark.parametrize("spec", [pytest.param(spec, id=name) for name, spec in MEMBERS.values()])
def test_a_member_takes_a_step_and_predicts_a_window(spec, eye):
    image, masks = eye
    spec = spec.replace(encoder=spec.encoder.replace(weights=None), batch=min(spec.batch, 2))
    network = initial.segmenter(spec)
    own = masks[[phantom.LESIONS.index(lesion) for lesion in spec.lesions]]
    take_one_step(fine_tuning("m", network, [Annotated(image, own)], spec, 0, runtime.detect().device))
    window = image[:, : spec.crop, : spec.crop]
    votes = terms.vote(network.eval(), spec, Term(member="m"), "mean", window, runtime.detect())
    assert votes.shape == (len(spec.lesions), spec.crop, spec.crop) and votes.any()


def test_mae_loads_facebooks_weights_and_takes_a_step(eye):
    spec = PLANS["paper-v2"].pretrain.spec.replace(batch=2)
    take_one_step(pretraining(initial.autoencoder(spec), [eye[0]], spec, 0, runtime.detect().device))


@torch.no_grad()
def test_facebooks_weights_give_the_same_loss_here_as_in_transformers(eye):
    ours = initial.autoencoder(PLANS["paper-v2"].pretrain.spec.replace(size=224)).eval()
    theirs = transformers.ViTMAEForPreTraining.from_pretrained(
        weights.fetch("facebook/vit-mae-base").file.parent
    )
    images, noise = views.square(eye[0][0].numpy(), 224)[None] / 255, torch.rand(1, 196)
    expected = theirs(ours.encoder.normalise(images), noise).loss.item()
    assert ours(images, noise.argsort()).item() == pytest.approx(expected, rel=1e-3)


def test_the_grader_loads_its_weights_takes_a_step_and_grades(eye):
    spec = PLANS["paper-v2"].grader.spec.replace(batch=2)
    network, device = initial.grader(spec), runtime.detect().device
    stored, loaded = weights.fetch(spec.network.weights).state(), network.body.state_dict()
    differing = {key for key in loaded if not torch.equal(loaded[key], stored[key])}
    assert differing == {"classifier.weight", "classifier.bias"}
    take_one_step(grading("g", network, [(eye[0], 2)], spec.size, spec, 0, device))
    logits = network.eval()(views.square(eye[0][0].numpy(), spec.size)[None].to(device) / 255)
    assert logits.shape == (1, 3) and logits.isfinite().all()


def test_the_smaller_recipes_weights_load_whole():
    cpu, default = plan_for("cpu"), PLANS["default"]
    for job in (*cpu.members, cpu.grader, default.members[1], default.grader):
        source = (getattr(job.spec, "encoder", None) or job.spec.network).weights
        built = {"member": initial.segmenter, "grader": initial.grader}[job.kind](job.spec)
        body, stored = getattr(built, "encoder", built).body.state_dict(), weights.fetch(source).state()
        assert all(torch.equal(body[key], stored[key]) for key in body if not key.startswith("classifier"))
