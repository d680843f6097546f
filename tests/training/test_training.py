import math
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import config
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.data.phantom import LESIONS, TASK
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import initial
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.training import graphs, loop, objectives, ranks, sampling, segmentation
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


MEMBER = config.load("demo").members["convnext"].replace(crop=64, jitter=0, lesion_crops=1, dice_weight=0)
SUBSETS = MEMBER.replace(classes="subsets")


@given(st.integers(0, 999), st.sampled_from([0.25, 0.5, 1, 2]), st.sampled_from([128, 192]))
def test_a_crop_keeps_image_and_mask_aligned(seed, zoom, width):
    mask = np.zeros((128, width), bool)
    mask[16:48, 72:120] = True
    example = segmentation.AnnotatedImage(torch.from_numpy(mask * np.uint8(255))[None], mask[None])
    pixels, targets = example.crop(
        sampling.draws(seed, 1, 1, seed)[0], MEMBER.replace(zoom=(zoom, zoom)), CPU
    )
    assert (targets == 1).any()
    assert ((pixels > 0.5) != (targets == 1)).sum() <= 4 + 64 * (zoom == 0.5)  # Only on half-covered pixels.
    assert (targets == segmentation.UNKNOWN).sum() == (64**2 - 32 * width // 4 if zoom == 0.25 else 0)


def test_a_crop_has_a_plane_for_each_of_many_lesions_and_an_upright_one_is_never_turned():
    masks = np.random.default_rng(0).random((11, 64, 64)) > 0.5
    masks[9] = False
    example = segmentation.AnnotatedImage(
        torch.zeros(2, 64, 64, dtype=torch.uint8), masks, [n != 9 for n in range(11)]
    )
    for draw in sampling.draws(0, 6, 1, 0):
        targets = example.crop(draw, MEMBER.replace(upright=True), CPU)[1].numpy()
        assert np.array_equal(targets == 1, masks) and (targets[9] == segmentation.UNKNOWN).all()


@pytest.mark.parametrize(("member", "count"), [(MEMBER, 1), (SUBSETS, 2)])
def test_the_loss_by_hand_and_without_the_padding(member, count):
    targets = torch.tensor([[[[0, 1, segmentation.UNKNOWN]]]], dtype=torch.uint8)
    logits = torch.zeros(1, count, 1, 3)
    logits[0, -1, 0, 2] = 9
    assert segmentation.loss(logits, targets, member).item() == pytest.approx(math.log(2))
    assert segmentation.loss(logits, targets, member.replace(dice_weight=1)).item() == pytest.approx(
        math.log(2) + 1 - (2 * 0.5 + 1) / (2 + 1)
    )


@pytest.mark.parametrize("member", [MEMBER, SUBSETS])
def test_the_loss_is_blind_to_a_lesion_that_nobody_looked_for(member):
    first, *seconds = torch.randn(3, 1, 1, 8, 8, generator=torch.Generator().manual_seed(0))
    targets = torch.cat([first > 0.3, torch.full_like(first, segmentation.UNKNOWN)], 1).to(torch.uint8)

    def loss(second, targets):
        logits = (
            [0 * first, first, second, first + second] if member.classes == "subsets" else [first, second]
        )
        return segmentation.loss(
            torch.cat(logits, 1), targets, member.replace(dice_weight=1, crop_dice=0.5)
        ).item()

    assert loss(seconds[0], targets) == pytest.approx(loss(seconds[1], targets))
    assert loss(seconds[0], targets % 255) != pytest.approx(loss(seconds[1], targets % 255))


def test_dice_by_crop_counts_a_small_lesion_like_a_large_one_and_skips_crops_without_one():
    truth = torch.zeros(3, 1, 40, 40, dtype=torch.uint8)
    truth[0], truth[1, :, :5, :5] = 1, 1
    logits = 80 * torch.stack([truth[0], truth[2], truth[2]]) - 40.0  # The large lesion, and nothing else.
    pooled, by_crop = (
        (
            segmentation.loss(logits, truth, MEMBER.replace(dice_weight=1, crop_dice=share))
            - segmentation.loss(logits, truth, MEMBER)
        ).item()
        for share in (0, 1)
    )
    assert pooled == pytest.approx(25 / 3226, abs=1e-4)
    assert by_crop == pytest.approx((1 / 3201 + 1) / 2, abs=1e-4)


def black_and_white(**settings):
    spec = config.load("demo").grader.replace(**{"batch": 8, "jitter": 0, "warmup_epochs": 0} | settings)
    examples = [
        (torch.full((1, 32, 32), 255 * (grade // 2), dtype=torch.uint8), np.eye(3)[grade])
        for grade in (0, 2) * 4
    ]
    torch.manual_seed(0)
    return grading("Grader", initial.grader(spec, TASK), examples, 32, spec, 0, CPU)


def test_mixup_and_cutmix_mix_labels_as_they_mix_pixels():
    objective, kinds = black_and_white(mixed=1), set()
    for step in range(12):
        images, targets = objective.batch(step, slice(None))
        assert torch.allclose(images.mean((1, 2, 3)), targets[:, 2], atol=1e-4)
        kinds |= {
            "CutMix" if image.std() > 0.01 else "MixUp" for image in images if 0.02 < image.mean() < 0.98
        }
    assert kinds == {"MixUp", "CutMix"}


@pytest.mark.parametrize("bf16", [False, True])
def test_the_loop_learns(bf16):
    objective = black_and_white(epochs=4, mixed=0, lr=0.3)
    linear = torch.nn.Sequential(torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(1, 3))
    losses = loop.fit(replace(objective, network=linear), Runtime(CPU, bf16)).losses
    assert losses[-1][0] == 24 and losses[-1][1] < losses[0][1] / 4


def test_a_diverging_loss_is_an_error():
    objective = replace(
        black_and_white(epochs=1), loss=lambda model, images, _: model(images).sum() * math.nan
    )
    with pytest.raises(McsdrError, match="lower its lr"):
        loop.fit(objective, Runtime(CPU, False))


def test_a_member_trains_on_its_own_lesions_alone(phantoms, tmp_path):
    lesions = f"members.convnext.lesions=['{LESIONS[1]}']"
    job = tiny_jobs(phantoms, tmp_path, tmp_path, lesions).members["convnext"]
    objective, _ = objectives.prepare(job, {}, CPU)
    masked = Manifest(job.data)
    for step in range(10):  # The crop is the whole image, so only its view is random.
        draws = sampling.draws(step, job.spec.batch, len(masked.samples), objective.seed)
        expected = [masked.masks(masked.samples[draw.image])[1].sum() for draw in draws]
        assert objective.batch(step, slice(None))[1].sum((1, 2, 3)).tolist() == expected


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
        config.load("demo").grader.replace(mixed=0, batch=12),
        torch.zeros(1, 32, 32, dtype=torch.uint8),
    )
    objective = grading("Grader", None, [(image, (1, 0, 0)), (image, (0.25, 0.25, 0.5))], 32, spec, 0, CPU)
    assert set(map(tuple, objective.batch(0, slice(None))[1].tolist())) == {(1, 0, 0), (0.25, 0.25, 0.5)}
