import pytest

from mcsdr_core import config
from mcsdr_core.config.task import ICDR, THREE_GRADES, Scale

ETDRS = Scale(names=(10, 20, 35, 61), refer=35, urgent=61)


@pytest.mark.parametrize(
    ("overrides", "names", "refer", "urgent"),
    [
        ([], THREE_GRADES.names, 1, 2),
        (["grades=ICDR"], ICDR.names, 2, 4),
        (["grades=icdr", "grades.urgent=3"], ICDR.names, 2, 3),
        (["grades=[none, some, much, most]"], ("none", "some", "much", "most"), 1, 3),
        (["grades={names: [R0, R1, R2, R3], refer: R2, urgent: r3}"], ("R0", "R1", "R2", "R3"), 2, 3),
        (["grades=[no, yes]"], ("no", "yes"), 1, 1),
    ],
)
def test_a_scale_is_a_name_a_list_or_its_keys(overrides, names, refer, urgent):
    scale = config.load("cpu", overrides).grades
    assert (scale.names, scale.refer_from, scale.urgent_from) == (names, refer, urgent)


def test_a_file_changes_one_key_of_its_bases_scale(tmp_path):
    (tmp_path / "base.yaml").write_text("base: cpu\ngrades: icdr")
    (tmp_path / "mine.yaml").write_text("base: base.yaml\ngrades: {refer: mild}")
    assert config.load(tmp_path / "mine.yaml").grades == ICDR.replace(refer="mild")


@pytest.mark.parametrize(
    ("scale", "text", "grade"),
    [
        (ICDR, "4", 4),
        (ICDR, "3,0", 3),
        (ICDR, "No_DR", 0),
        (ICDR, "Moderate", 2),
        (ICDR, "pdr", 4),
        (ETDRS, "35.0", 2),
    ],
)
def test_a_grade_is_a_position_or_a_name(scale, text, grade):
    assert scale.parse(text) == grade


@pytest.mark.parametrize(
    ("scale", "text"),
    [
        (ICDR, "5"),
        (ICDR, "-1"),
        (ICDR, "0.4"),
        (ICDR, "NPDR"),
        (ICDR, "-"),
        (ICDR, "<PDR"),
        (ICDR, "PDR?"),
        (ETDRS, "2"),
    ],
)
def test_anything_else_is_no_grade(scale, text):
    with pytest.raises(ValueError, match="is not"):
        scale.parse(text)


def test_predictions_give_positions_also_where_names_are_numbers():
    assert ETDRS.parse("2", by_position=True) == 2
