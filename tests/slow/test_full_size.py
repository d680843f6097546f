"""The recipes' networks at their real sizes. On a CPU they need 15 GB of memory."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from mcsdr_core.config.recipe import Member, Term
from mcsdr_core.data import phantom
from mcsdr_core.inference import terms
from mcsdr_core.models import initial, runtime, views, weights
from mcsdr_core.training import loop
from mcsdr_core.training.grading import grading
from mcsdr_core.training.pretraining import pretraining
from mcsdr_core.training.segmentation import AnnotatedImage, fine_tuning
from tests.support import planned

pytestmark = pytest.mark.slow

RECIPES = {name: planned(name) for name in ("paper-v1", "paper-v2", "default")}
# Each distinct member once: the paper's two recipes share three.
MEMBERS = {
    member.model_dump_json(): (f"{name} {key}", member)
    for name, recipe in RECIPES.items()
    for key, member in recipe.members_with_encoders().items()
}


@pytest.fixture(scope="module")
def eye():
    drawn = phantom.draw(np.random.default_rng(0), 1024, 2)
    return torch.from_numpy(drawn.image.copy())[None], drawn.masks


def take_one_step(objective):
    """Checks that the optimiser moved the first weights and the last."""
    parameters = [parameter for parameter in objective.network.parameters() if parameter.ndim > 1]
    before = [parameters[index].detach().clone() for index in (0, -1)]
    history = loop.fit(replace(objective, steps=1), runtime.detect())
    objective.network.zero_grad()
    assert history.losses[0][1] > 0
    assert not any(
        torch.equal(parameters[index].cpu(), old) for index, old in zip((0, -1), before, strict=True)
    )


@pytest.mark.parametrize("spec", [pytest.param(spec, id=name) for name, spec in MEMBERS.values()])
def test_a_member_takes_a_step_and_predicts_a_window(spec, eye):
    image, masks = eye
    spec = spec.replace(encoder=spec.encoder.replace(weights=None), batch=min(spec.batch, 2))
    network = initial.segmenter(spec, phantom.TASK)
    own = masks[[phantom.LESIONS.index(lesion) for lesion in spec.lesions]]
    take_one_step(fine_tuning("m", network, [AnnotatedImage(image, own)], spec, 0, runtime.detect().device))
    window = image[:, : spec.crop, : spec.crop]
    votes = terms.vote(network.eval(), spec, Term(member="m"), "mean", window, runtime.detect())
    assert votes.shape == (len(spec.lesions), spec.crop, spec.crop) and votes.any()


def test_mae_loads_facebooks_weights_and_takes_a_step(eye):
    spec = RECIPES["paper-v2"].pretrain.replace(batch=2)
    take_one_step(
        pretraining(initial.autoencoder(spec, phantom.TASK), [eye[0]], spec, 0, runtime.detect().device)
    )


@torch.no_grad()
def test_facebooks_weights_give_the_same_loss_here_as_in_transformers(eye):
    ours = initial.autoencoder(RECIPES["paper-v2"].pretrain.replace(size=224), phantom.TASK).eval()
    theirs = transformers.ViTMAEForPreTraining.from_pretrained(
        weights.fetch("facebook/vit-mae-base").file.parent
    )
    images, noise = views.square(eye[0][0].numpy(), (1024, 1024), 224)[None] / 255, torch.rand(1, 196)
    expected = theirs(ours.encoder.normalise(images), noise).loss.item()
    assert ours(images, noise.argsort()).item() == pytest.approx(expected, rel=1e-3)


def test_the_grader_loads_its_weights_takes_a_step_and_grades(eye):
    spec = RECIPES["paper-v2"].grader.replace(batch=2)
    network, device = initial.grader(spec, phantom.TASK), runtime.detect().device
    stored, loaded = weights.fetch(spec.network.weights).state(), network.body.state_dict()
    differing = {key for key in loaded if not torch.equal(loaded[key], stored[key])}
    assert differing == {"classifier.weight", "classifier.bias"}
    take_one_step(grading("g", network, [(eye[0], (0, 0, 1))], spec.size, spec, 0, device))
    logits = network.eval()(views.square(eye[0][0].numpy(), (1024, 1024), spec.size)[None].to(device) / 255)
    assert logits.shape == (1, 3) and logits.isfinite().all()


@pytest.mark.parametrize("channels", ["grey", ("superficial", "deep")])
@pytest.mark.parametrize("name", ["cpu", "default"])
def test_the_shipped_weights_load_whole_and_their_networks_run(name, channels):
    task = phantom.TASK.replace(channels=channels)
    for spec in planned(name, task=task, shape=(320, 320), width=2).networks.values():
        initial.rehearse(spec, task)
        if isinstance(spec, Member) and spec.encoder.weights and channels == "grey":
            body, stored = (
                initial.segmenter(spec, task).encoder.body.state_dict(),
                weights.fetch(spec.encoder.weights).state(),
            )
            assert all(torch.equal(body[key], stored[key]) for key in body)
