import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import config
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.ensemble import Ensemble
from mcsdr_core.config.binding import bind
from mcsdr_core.config.recipe import Term
from mcsdr_core.data.phantom import LESIONS, TASK
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference import networks, terms
from mcsdr_core.inference.fusion import fuse
from mcsdr_core.models import classes, views, windows
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.workflow.settings import ensemble_of

CPU = Runtime(torch.device("cpu"), bf16=False)
ALL = (0, 90, 180, 270)


def vote(network, image, fusion="union", lesions=("a",), stride=None, **term):
    member = (
        config.load("demo")
        .members["convnext"]
        .replace(classes="subsets", lesions=lesions, crop=32, stride=stride)
    )
    return terms.vote(network, member, Term(member="m", **term), fusion, image[None], CPU)


def finds_bright_pixels(images):
    return torch.cat([torch.full_like(images, 0.5), images], 1) * 100


def finds_its_top_left_pixel(images):
    marked = torch.zeros_like(images)
    marked[..., 0, 0] = 1
    return finds_bright_pixels(marked)


def letter_f():
    image = torch.zeros(40, 72, dtype=torch.uint8)
    image[4:32, 8:12] = image[4:8, 8:40] = image[16:20, 8:24] = 255
    return image


def test_rotation_is_counterclockwise():
    assert views.rotate(torch.tensor([[1, 2, 3], [4, 5, 6]]), 90).tolist() == [[3, 6], [2, 5], [1, 4]]


def test_the_six_views_differ():
    assert len({str(view(torch.arange(4).view(2, 2))) for view in views.VIEWS}) == 6


@pytest.mark.parametrize("degrees", ALL)
@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("stride", [None, 21])
def test_each_rotation_is_turned_back(degrees, scale, stride):
    found = vote(finds_bright_pixels, letter_f(), rotations=(degrees,), scale=scale, stride=stride)
    assert np.array_equal(found[0], letter_f())


@pytest.mark.parametrize(("degrees", "corner"), [(0, [0, 0]), (90, [0, 71]), (180, [39, 71]), (270, [39, 0])])
def test_the_network_really_sees_the_turned_image(degrees, corner):
    assert np.argwhere(vote(finds_its_top_left_pixel, letter_f(), rotations=(degrees,))[0]).tolist() == [
        corner
    ]


def test_the_network_really_sees_the_enlarged_image():
    seen = []
    vote(
        lambda x: seen.append(x.shape[-2:]) or finds_bright_pixels(x),
        letter_f(),
        scale=1.5,
        rotations=(0, 90),
    )
    assert seen == [(60, 108), (108, 60)]


@pytest.mark.parametrize(("fusion", "value"), [("union", 255), ("mean", 64)])
def test_equation_1_joins_the_rotations(fusion, value):
    found = vote(finds_its_top_left_pixel, letter_f(), fusion, rotations=ALL)[0]
    assert np.argwhere(found).tolist() == [[0, 0], [0, 71], [39, 0], [39, 71]]
    assert found.max() == value


@pytest.mark.parametrize("fusion", ["union", "mean"])
def test_a_pixel_of_class_both_goes_into_both_lesions(fusion):
    subsets = torch.arange(4).repeat(32, 8)  # Background, first, second, both.
    logits = torch.nn.functional.one_hot(subsets).movedim(-1, 0)[None] * 100.0
    found = vote(
        lambda _: logits, torch.zeros(32, 32, dtype=torch.uint8), fusion, lesions=("first", "second")
    )
    assert found[:, 0, :4].tolist() == [[0, 255, 0, 255], [0, 0, 255, 255]]


@given(st.integers(1, 6), st.integers(0, 99))
def test_subsets_lose_nothing(lesions, seed):
    masks = torch.rand(2, lesions, 3, 5, generator=torch.Generator().manual_seed(seed)) > 0.5
    subsets = classes.encode(masks)
    assert torch.equal(classes.decode(subsets, lesions), masks)
    certain = torch.nn.functional.one_hot(subsets, 2**lesions).movedim(-1, 1).float()
    assert torch.equal(classes.marginals(certain), masks.float())
    assert torch.allclose(
        classes.probabilities(900 * certain, config.load("paper-v1").members["m-A"]), masks.float()
    )


@pytest.mark.parametrize("fusion", ["union", "mean"])
def test_independent_classes_are_the_lesions_themselves(fusion):
    member = config.load("demo").members["convnext"].replace(lesions=("bright", "dark"))
    found = terms.vote(
        lambda x: torch.cat([x - 0.5, 0.5 - x], 1) * 100,
        member,
        Term(member="m"),
        fusion,
        letter_f()[None],
        CPU,
    )
    assert np.array_equal(found, [letter_f(), 255 - letter_f()])


def test_an_oblong_image_keeps_its_proportions_within_the_graders_square():
    seen = views.square(np.full((90, 150), 255, np.uint8), (96, 160), 40)[0]
    assert seen.shape == (40, 40) and seen[8:32].all() and not seen[:8].any() and not seen[32:].any()


def test_windows_lie_at_the_authors_strides():
    assert windows.starts(1536, 640, 341) == [0, 341, 682, 896]
    assert windows.starts(1536, 640, 426) == [0, 426, 852, 896]
    assert windows.starts(640, 640, 341) == [0]


@given(st.integers(1, 70), st.integers(1, 70), st.integers(3, 16))
def test_windows_cover_any_image_evenly(height, width, stride):
    image = torch.arange(float(height * width)).view(1, height, width)
    assert torch.allclose(windows.slide(lambda batch: batch, image, 16, stride), image)


def test_a_batch_shrinks_until_it_fits_the_card(monkeypatch):
    monkeypatch.setitem(windows.BATCH_PIXELS, "cpu", 8 * 16)
    images, tried = list(torch.arange(9 * 16.0).view(9, 1, 4, 4)), []

    def network(batch, room=3):
        tried.append(len(batch))
        if len(batch) > room:
            raise torch.OutOfMemoryError
        return batch

    assert torch.equal(torch.stack(list(windows.batched(network, images))), torch.stack(images))
    assert tried == [8, 4, 2, 2, 2, 2, 1]
    with pytest.raises(McsdrError, match="Give the member a stride"):
        list(windows.batched(lambda batch: network(batch, room=0), images))


M_A, M_B = ("mae-vit", "A", 1536, ALL), ("mae-vit", "B", 1536, (0,))
C_A, C_B = ("convnext", "A", 1536, ALL), ("convnext", "B", 1536, (0,))
S_1024, S_1536 = ("segformer", "A", 1024, (0,)), ("segformer", "A", 1536, ALL)


@pytest.mark.parametrize(
    ("preset", "use", "lesions_1_and_3", "lesion_2"),
    [
        pytest.param("paper-v1", "ensemble", {M_A, S_1024, S_1536}, {C_B}, id="Eq. 2"),
        pytest.param("paper-v2", "ensemble", {M_A, C_A, S_1024, S_1536}, {C_B}, id="Eq. 3"),
        pytest.param("paper-v1", "inspector", {M_A, S_1024, S_1536}, {M_B}, id="Eq. 4 in v1"),
        pytest.param("paper-v2", "inspector", {M_A, S_1024, S_1536}, {M_B}, id="Eq. 4 in v2"),
    ],
)
def test_the_equations_term_by_term(preset, use, lesions_1_and_3, lesion_2):
    """Each possible term marks a column of its own, so a fused mask spells out the terms that went in."""
    bound = bind(config.load(preset), TASK)
    columns = [M_A, M_B, C_A, C_B, S_1024, S_1536]
    mask_names = {(LESIONS[0], LESIONS[2]): "A", (LESIONS[1],): "B"}

    def votes_of(term):
        member = bound.members[term.member]
        key = (member.family, mask_names[member.lesions], term.scale * bound.image_size, term.rotations)
        votes = np.zeros((len(member.lesions), 3, len(columns)), np.uint8)
        for channel, lesion in enumerate(member.lesions):
            votes[channel, LESIONS.index(lesion), columns.index(key)] = 255
        return votes

    masks = fuse(ensemble_of(bound, TASK, getattr(bound, use)), votes_of, (3, len(columns)))
    for lesion, expected in enumerate([lesions_1_and_3, lesion_2, lesions_1_and_3]):
        assert {(row, columns[column]) for row, column in np.argwhere(masks[lesion])} == {
            (lesion, term) for term in expected
        }


def test_mean_fusion_needs_half_the_probability_and_returns_the_size_asked_for():
    votes = {"a": [255, 255, 100, 0], "b": [10, 0, 200, 0]}
    ensemble = Ensemble(
        lesions=("x",),
        fusion="mean",
        terms=(Term(member="a"), Term(member="b"), Term(member="b", scale=2)),
        member_lesions={"a": ("x",), "b": ("x",)},
    )
    fused = fuse(ensemble, lambda term: np.array([[votes[term.member]]], np.uint8), (3, 4))
    assert fused.tolist() == [[[False, False, True, False]] * 3]


def test_an_eye_gets_the_same_probabilities_on_hardware_with_bf16(trained, monkeypatch):
    folder, pixels = trained / "model", np.random.default_rng(0).integers(0, 256, (64, 64), np.uint8)
    monkeypatch.setattr("mcsdr_core.models.runtime.MINIMUM_BF16_PARAMETERS", 0)

    def probabilities(bf16):
        monkeypatch.setattr(networks, "detect", lambda: Runtime(CPU.device, bf16))
        return networks.TrainedEnsemble(bundles.read(folder), folder)(pixels).probabilities

    assert probabilities(bf16=True) == probabilities(bf16=False) != ()
