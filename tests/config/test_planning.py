import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import config
from mcsdr_core.config.binding import bind
from mcsdr_core.config.task import Task
from mcsdr_core.data.phantom import TASK
from tests.support import planned

VESSELS = {
    "task": Task(lesions=("vessel",), grades=None),
    "shape": (320, 320),
    "width": 2.6,
    "off_centre": True,
}


def test_large_images_with_compact_lesions_get_the_presets_own_values():
    recipe = planned("cpu", shape=(1024, 1024), width=8, annotated=44)
    member = recipe.members["convnext"]
    assert (recipe.working_size, recipe.grader.size, len(recipe.ensemble)) == ((1024, 1024), 512, 3)
    assert (member.crop, member.steps, member.zoom) == (192, 2000, (0.8, 1.25))
    assert not (member.fine_channels or member.upright)


@pytest.mark.parametrize("name", ["cpu", "default"])
def test_thin_marks_are_decoded_at_full_resolution_by_members_and_student(name):
    recipe = planned(name, **VESSELS)
    assert recipe.working_size == (320, 320) and recipe.grader is recipe.tim is None
    for member in (*recipe.members.values(), recipe.student_segmenter):
        assert member.fine_channels and member.upright and member.zoom == (1, 1) and member.crop <= 320
    assert {(term.scale, term.rotations) for term in recipe.ensemble} == {(1, (0,))}


def test_centred_masks_keep_their_turns_and_flips():
    recipe = planned("cpu", **VESSELS | {"off_centre": False})
    assert not recipe.members["convnext"].upright and recipe.ensemble == config.load("cpu").ensemble


@pytest.mark.parametrize(
    ("shape", "width", "size"),
    [
        ((900, 1500), 20, (768, 1312)),
        ((304, 304), 2, (304, 304)),
        ((4096, 4096), 40, (1024, 1024)),
        ((1536, 1536), 2, (1536, 1536)),
        ((4096, 4096), 2, (2048, 2048)),
    ],
)
def test_the_working_size_follows_the_images_and_spares_thin_marks(shape, width, size):
    assert planned("cpu", shape=shape, width=width).working_size == size


def test_explicit_keys_win():
    keys = [
        "image_size=512",
        "members.convnext.crop=256",
        "members.convnext.steps=7",
        "members.*.fine_channels=0",
        "ensemble.0.rotations=[0, 90]",
    ]
    recipe = planned("cpu", keys, **VESSELS | {"width": 1})
    member = recipe.members["convnext"]
    assert (recipe.working_size, member.crop, member.steps, member.fine_channels) == ((512, 512), 256, 7, 0)
    assert recipe.ensemble[0].rotations == (0, 90) and not member.upright
    assert recipe.members["mobilenet"].crop == 96
    assert planned("default", ["members.*.crop=256"]).members["vit"].stride == 224


def test_a_few_small_images_are_not_trained_on_for_long():
    assert (
        planned("cpu", **VESSELS, annotated=5).members["convnext"].steps
        < planned("cpu", **VESSELS).members["convnext"].steps / 4
    )


@pytest.mark.parametrize("name", ["paper-v1", "paper-v2", "demo"])
def test_other_presets_are_left_as_they_are(name):
    assert planned(name, shape=(320, 500), width=1, off_centre=True) == bind(config.load(name), TASK)


@given(
    st.sampled_from(["cpu", "default"]),
    st.tuples(st.integers(256, 8192), st.integers(256, 8192)).filter(lambda own: max(own) < 3 * min(own)),
    st.floats(0.7, 300),
    st.integers(1, 5000),
)
def test_any_plan_is_a_valid_recipe_that_neither_enlarges_nor_squashes(name, shape, width, annotated):
    recipe = planned(name, shape=shape, width=width, annotated=annotated)
    size = recipe.working_size
    assert size[0] <= shape[0] and size[1] <= shape[1] and math.prod(size) <= 2048**2
    assert size[0] / size[1] == pytest.approx(shape[0] / shape[1], rel=0.13)
    assert all(member.crop <= min(size) for member in recipe.members.values())
