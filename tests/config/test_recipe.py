import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcsdr_core import config, tim
from mcsdr_core.config.binding import bind
from mcsdr_core.config.loading import as_tree, dump
from mcsdr_core.config.task import Task
from mcsdr_core.data.phantom import LESIONS, TASK
from mcsdr_core.errors import McsdrError


@pytest.mark.parametrize("name", config.preset_names())
def test_a_preset_prints_as_a_file_that_means_the_same(name, tmp_path):
    (tmp_path / "copy.yaml").write_text(dump(config.load(name)))
    assert config.load(json.dumps(as_tree(config.load(name)))) == config.load(name)
    assert config.load(tmp_path / "copy.yaml") == config.load(name)


def test_the_paper_recipes_train_what_the_paper_trained():
    def table(name):
        return {
            key: (member.encoder and member.encoder.name, member.crop, member.stride, member.steps, member.lr)
            for key, member in config.load(name).members.items()
        }

    vit, mit = (None, 640, 341, 130_000, 1e-5), ("mit_b3", 1024, None, 130_000, 6e-5)
    large, xlarge = ("convnext_large", 640, 426, 110_000, 8e-5), ("convnext_xlarge", 640, 426, 130_000, 8e-5)
    assert table("paper-v1") == {"m-A": vit, "m-B": vit, "s-A": mit, "c-B": large}
    assert table("paper-v2") == {"m-A": vit, "m-B": vit, "s-A": mit, "c-B": xlarge, "c-A": xlarge}
    assert {member.classes for member in config.load("paper-v2").members.values()} == {"subsets"}
    thresholds = bind(config.load("paper-v2"), TASK).tim.thresholds
    assert [thresholds[lesion] for lesion in LESIONS] == list(zip(tim.PAPER.low, tim.PAPER.high, strict=True))


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("grader.epoch=3", "grader.epoch: no such key; did you mean 'epochs'?"),
        ("members.vit.steps=0", "members.vit.steps: Input should be greater than 0"),
        ("members.vit.steps=true", "members.vit.steps: Input should be a valid integer"),
        ("members.vit.steps=2.5", "members.vit.steps: Input should be a valid integer"),
        ("members.vit.lr=.nan", "members.vit.lr"),
        ("members.vit.crop=100", "multiple of 32"),
        ("members.vit.crop=512", "exceeds image_size"),
        ("members.vit.family=unet", "the families are convnext, mae-vit"),
        ("image_size=100", "image_size: Input should be a multiple of 32"),
        ("image_size=[300]", "image_size.1: Field required"),
        ("grader.lr={auto: 0.1}", "grader.lr can't be planned"),
        ("grades=etdrs", "grades is drac or icdr"),
        ("grades=[a, A]", "grades.names: each needs a name of its own"),
        ("grades.urgent=normal", "urgent at or above refer"),
        ("grades.refer=mild", "the grade 'mild' is not"),
        ("channels=deep", "channels: Input should be 'grey' or 'colour'"),
        ("members.vit.stride=500", "leaves gaps"),
        ("members.vit.batch=1", "batch of 2 or more"),
        ("members.vti.steps=5", "members.vti.family: Field required"),
        ("members.convnxt=null", "members.convnxt: Input should be an object"),
        ("members.convnext=null", "a term names 'convnext'"),
        ("grader.network={name: resnet18}", "grader.network.weights: Field required"),
        ("split.holdout=0.9", "nothing to train on"),
        ("split.validation=0", "need split.validation"),
        ("ensemble.0.rotations=[45]", "0, 90, 180 or 270"),
        ("ensemble.9.scale=2", "there is no '9'"),
        ("tim.rounds=6", "less than or equal to 5"),
        ("tim.thresholds={a: [9, 1]}", "lower bound comes first"),
        ("pretrain=null", "needs a pretrain section"),
        ("seed", "not KEY=VALUE"),
        ("seed=[", "not valid YAML"),
    ],
)
def test_a_bad_override_is_refused_by_name(override, message):
    with pytest.raises(McsdrError) as error:
        config.load("demo", [override])
    assert message in str(error.value)


def test_overrides_reach_one_member_or_all():
    loaded = config.load(
        "paper-v2", ["members.*.steps=7", "members.c-A.encoder.weights=null", "grader.lr=3e-5"]
    )
    assert {member.steps for member in loaded.members.values()} == {7}
    assert loaded.members["c-A"].encoder.weights is None and loaded.members["c-B"].encoder.weights
    assert loaded.grader.lr == 3e-5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_changes_its_base(tmp_path, encoding):
    (tmp_path / "mine.yaml").write_text("base: cpu\r\ngrader:\r\n  lr: 1e-4  # é\r\n", encoding=encoding)
    assert config.load(tmp_path / "mine.yaml") == config.load("cpu", ["grader.lr=0.0001"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("base: cpu\nseed: 1\nseed: 2", "duplicate key"),
        ("base: mine.yaml", "own base"),
        ("", "keys and values"),
        ("base: ~nobody-at-all/mine.yaml", "can't be read"),
        ("base: cpu  # é", "save it as UTF-8"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text, encoding="cp1252")
    with pytest.raises(McsdrError, match=message):
        config.load(tmp_path / "mine.yaml")


def test_roles_follow_names_and_not_the_folders_order():
    bound = bind(config.load("paper-v1"), Task(lesions=("a NV", "b Non-perfusion", "c IRMA")))
    assert bound.members["m-A"].lesions == ("a NV", "c IRMA")
    assert bound.tim.thresholds["c IRMA"] == (676, 6084)


@pytest.mark.parametrize(
    ("lesions", "message"),
    [
        (("Haemorrhages", "Hard Exudates", "Soft Exudates"), "irma matches no lesion"),
        (("IRMA", "NPA", "NV disc", "NV elsewhere"), "matches 'NV disc' and 'NV elsewhere'"),
        (("IRMA and NV", "NPA"), "another role matches too"),
        (("IRMA", "NPA", "NV", "Drusen"), "ensemble leaves out 'Drusen'"),
    ],
)
def test_roles_that_fit_badly_are_refused(lesions, message):
    with pytest.raises(McsdrError, match=message):
        bind(config.load("paper-v1"), Task(lesions=lesions))


def test_a_paper_recipe_that_was_saved_in_full_before_there_was_a_key_for_classes_is_still_the_papers():
    tree = as_tree(config.load("paper-v2"))
    for member in tree["members"].values():
        del member["classes"]
    assert config.load(json.dumps(tree)) == config.load("paper-v2")


@pytest.mark.parametrize("name", config.preset_names())
def test_every_preset_takes_masks_alone_and_grades_alone(name):
    masks, grades = (
        bind(config.load(name), TASK.replace(**lack)) for lack in ({"grades": None}, {"lesions": ()})
    )
    assert masks.ensemble == config.load(name).ensemble and "grader" not in masks.networks
    assert set(grades.networks) <= {"grader", "student.grader"} and grades.grader


def test_only_subsets_limit_the_number_of_lesions():
    many = Task(lesions=tuple("abcdefghijkl"))
    assert bind(config.load("cpu"), many).student_segmenter.lesions == many.lesions
    with pytest.raises(McsdrError, match="allows 6"):
        bind(config.load("cpu", ["members.convnext.classes=subsets"]), many)


def test_a_changed_record_is_checked_again():
    with pytest.raises(ValueError, match="leaves gaps"):
        config.load("demo").members["vit"].replace(stride=500)
    with pytest.raises(ValueError, match="Extra inputs"):
        config.load("demo").replace(sede=1)


def doubling(first, later):
    return (
        "{"
        + ", ".join([f"k0: &k0 {first}", *(f"k{n + 1}: &k{n + 1} {later(f'*k{n}')}" for n in range(60))])
        + "}"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (doubling("[a]", lambda alias: f"[{alias}, {alias}]"), "with its aliases written out"),
        (doubling("{a: 1}", lambda alias: f"{{<<: [{alias}, {alias}]}}"), "with its aliases written out"),
        (doubling("[a]", lambda alias: f"[{alias}]"), "more than 20 deep"),
        ("{a: &a [*a]}", "more than 20 deep"),
        ("{a: " * 5000 + "}" * 5000, "more than 20 deep"),
        ("{a: " + "[" * 10**6, "longer than 65,536"),
        ("{a: !!bool maybe}", "not valid YAML"),
    ],
    ids=range(7),
)
def test_yaml_past_the_limits_is_refused_as_a_file_a_parameter_and_an_override(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    for arguments in ([tmp_path / "mine.yaml"], [text], ["demo", [f"roles={text}"]]):
        with pytest.raises(McsdrError, match=message):
            config.load(*arguments)


def test_a_deep_key_and_a_long_chain_of_bases_are_refused(tmp_path):
    with pytest.raises(McsdrError, match="more than 20 deep"):
        config.load("demo", ["a." * 5000 + "a=1"])
    for number in range(30):
        (tmp_path / f"{number}.yaml").write_text(f"base: {number + 1}.yaml")
    with pytest.raises(McsdrError, match="over 20 in a row"):
        config.load(tmp_path / "0.yaml")


def test_aliases_and_merges_within_the_limits_are_read():
    loaded = config.load("{base: demo, members: {vit: &own {steps: 7}, convnext: {<<: *own, lr: 0.5}}}")
    assert (loaded.members["convnext"].steps, loaded.members["convnext"].lr) == (7, 0.5)


def dotted_keys(node):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    return [
        f"{key}{rest}" for key, child in children for rest in ["", *(f".{k}" for k in dotted_keys(child))]
    ]


KEYS = st.sampled_from([*dotted_keys(as_tree(config.load("demo"))), "base", "auto", "*", "members.*", ""])
WORDS = [
    "null",
    "true",
    "0",
    "-1",
    "64",
    ".inf",
    "9" * 30,
    "a",
    "''",
    '"\\0"',
    '"\\ud800"',
    "~x",
    "2026-01-01",
]
VALUES = st.recursive(
    st.sampled_from([*WORDS, "[]", "{}", "*a", "&a", "!!set", "!!binary", "? "]),
    lambda inner: st.builds(
        str.format, st.sampled_from(["[{}, {}]", "{{auto: {}}}", "{{{}: {}}}"]), inner, inner
    ),
    max_leaves=4,
)


@pytest.mark.filterwarnings("ignore::ruamel.yaml.error.ReusedAnchorWarning")
@settings(max_examples=150)
@given(KEYS, VALUES, st.booleans())
def test_any_value_under_any_key_gives_a_recipe_or_a_message(key, value, as_override):
    text = "".join(f"{{{part}: " for part in key.split(".")) + value + "}" * (key.count(".") + 1)
    with suppress(McsdrError):
        if as_override:
            loaded = config.load("demo", [f"{key}={value}"])
        else:
            loaded = config.load(text if key == "base" else f"{{base: demo, {text[1:]}")
        assert config.load(json.dumps(as_tree(loaded))) == loaded
