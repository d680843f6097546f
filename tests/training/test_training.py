import math
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import config as recipe
from mcsdr_core.data.manifests import Part
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import initial
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.training import graphs, loop, ranks, sampling, segmentation
from mcsdr_core.training import objectives as tasks
from mcsdr_core.training.grading import grading
from tests.support import tiny_jobs

CPU = torch.device("cpu")


@given(st.integers(1, 9), st.sampled_from([1, 2, 3, 6]), st.integers(0, 3))
def test_an_epoch_is_six_views_of_every_image(images, batch, epoch):
    per_epoch = sampling.steps_in(1, images, batch)
    steps = range(epoch * per_epoch, (epoch + 1) * per_epoch)
    seen = [draw[:2] for step in steps for draw in sampling.draws(step, batch, images, seed=1)]
    assert sorted(seen) == list(np.ndindex(images, 6))


def test_the_schedules():
    assert [loop.lr_share(step, 6, 2, "poly") for step in range(6)] == [0.5, 1, 1, 0.75, 0.5, 0.25]
    assert [loop.lr_share(step, 2, 0, "cosine") for step in range(2)] == [1, 0.5]
    assert loop.lr_share(1, 4, 500, "poly") == 1  # A shortened training still reaches its rate.


@given(st.integers(0, 999), st.sampled_from([0.25, 0.5, 1, 2]))
def test_a_crop_keeps_image_and_mask_aligned(seed, zoom):
    mask = np.zeros((128, 128), bool)
    mask[16:48, 72:120] = True
    example = segmentation.Annotated(torch.from_numpy(mask * np.uint8(255))[None], mask[None])
    member = recipe.load("demo").members["vit"].replace(crop=64, zoom=(zoom, zoom), jitter=0, lesion_crops=1)
    pixels, classes = example.crop(sampling.draws(seed, 1, 1, seed)[0], member, CPU)
    assert (classes == 1).any()
    assert ((pixels[0] > 0.5) != (classes == 1)).sum() <= 4 + 64 * (
        zoom == 0.5
    )  # Only on half-covered pixels.
    assert (classes == segmentation.OUTSIDE).sum() == (64**2 - 32**2 if zoom == 0.25 else 0)


def test_the_loss_by_hand_and_without_the_padding():
    classes = torch.tensor([[[0, 1, segmentation.OUTSIDE]]], dtype=torch.uint8)
    logits = torch.zeros(1, 2, 1, 3)
    logits[0, 1, 0, 2] = 9
    assert segmentation.loss(logits, classes, 0).item() == pytest.approx(math.log(2))
    assert segmentation.loss(logits, classes, 1).item() == pytest.approx(
        math.log(2) + 1 - (2 * 0.5 + 1) / (2 + 1)
    )


def test_dice_by_crop_counts_a_small_lesion_like_a_large_one_and_skips_crops_without_one():
    truth = torch.zeros(3, 40, 40, dtype=torch.uint8)
    truth[0], truth[1, :5, :5] = 1, 1
    found = torch.stack([truth[0], truth[2], truth[2]]).float()  # The large lesion, and nothing else.
    logits = 40 * torch.stack([1 - found, found], 1)
    pooled, by_crop = (
        (segmentation.loss(logits, truth, 1, share) - segmentation.loss(logits, truth, 0)).item()
        for share in (0, 1)
    )
    assert pooled == pytest.approx(25 / 3226, abs=1e-4)
    assert by_crop == pytest.approx((1 / 3201 + 1) / 2, abs=1e-4)


def black_and_white(**settings):
    spec = recipe.load("demo").grader.replace(**{"batch": 8, "jitter": 0, "warmup_epochs": 0} | settings)
    examples = [
        (torch.full((1, 32, 32), 255 * (grade // 2), dtype=torch.uint8), grade) for grade in (0, 2) * 4
    ]
    torch.manual_seed(0)
    return grading("Grader", initial.grader(spec), examples, 32, spec, 0, CPU)


def test_mixup_and_cutmix_mix_labels_as_they_mix_pixels():
    task, kinds = black_and_white(mixed=1), set()
    for step in range(12):
        images, targets = task.batch(step, slice(None))
        assert torch.allclose(images.mean((1, 2, 3)), targets[:, 2], atol=1e-4)
        kinds |= {
            "CutMix" if image.std() > 0.01 else "MixUp" for image in images if 0.02 < image.mean() < 0.98
        }
    assert kinds == {"MixUp", "CutMix"}


@pytest.mark.parametrize("bf16", [False, True])
def test_the_loop_learns(bf16):
    task = black_and_white(epochs=4, mixed=0, lr=0.3)
    linear = torch.nn.Sequential(torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(1, 3))
    losses = loop.fit(replace(task, network=linear), Runtime(CPU, bf16)).losses
    assert losses[-1][0] == 24 and losses[-1][1] < losses[0][1] / 4


def test_a_diverging_loss_is_an_error():
    task = replace(black_and_white(epochs=1), loss=lambda model, images, _: model(images).sum() * math.nan)
    with pytest.raises(McsdrError, match="lower its lr"):
        loop.fit(task, Runtime(CPU, False))


def test_a_member_trains_on_its_own_lesions_alone(phantoms, tmp_path):
    lesions = f"members.convnext.lesions=['{LESIONS[1]}']"
    job = tiny_jobs(phantoms, tmp_path, tmp_path, lesions).members[1]
    task, _ = tasks.prepare(job, {}, CPU)
    part = Part(job.data)
    for step in range(10):  # The crop is the whole image, so only its view is random.
        draws = sampling.draws(step, job.spec.batch, len(part.index.samples), task.seed)
        expected = [part.masks(part.index.samples[draw.image])[1].sum() for draw in draws]
        assert task.batch(step, slice(None))[1].sum((1, 2)).tolist() == expected


def test_synchronised_batch_norm_computes_the_same_grader():
    network, images = black_and_white().network.eval(), torch.rand(2, 1, 32, 32)
    before = network(images)
    converted = ranks.synchronised(network).eval()
    assert any(isinstance(module, torch.nn.SyncBatchNorm) for module in converted.modules())
    assert torch.equal(converted(images), before)


def test_a_network_that_cannot_be_recorded_trains_as_it_is(monkeypatch):
    def refuse(holder, inputs, **_):
        holder(*inputs)
        raise RuntimeError("operation not permitted when stream is capturing")

    monkeypatch.setattr(torch.cuda, "make_graphed_callables", refuse)
    network, images = torch.nn.BatchNorm2d(1), torch.rand(2, 1, 4, 4)
    with pytest.warns(UserWarning, match="without a CUDA graph"):
        model = graphs.recorded(network, [images], Runtime(CPU, False))
    assert (network.running_mean, network.num_batches_tracked) == (0, 0)
    assert torch.equal(model(images), network(images))


def test_a_teachers_probabilities_are_the_graders_targets():
    spec, image = (
        recipe.load("demo").grader.replace(mixed=0, batch=12),
        torch.zeros(1, 32, 32, dtype=torch.uint8),
    )
    task = grading("Grader", None, [(image, 0), (image, (0.25, 0.25, 0.5))], 32, spec, 0, CPU)
    assert set(map(tuple, task.batch(0, slice(None))[1].tolist())) == {(1, 0, 0), (0.25, 0.25, 0.5)}
