from ruamel.yaml import YAML

from benchmarks import ablate
from mcsdr_core import config
from mcsdr_core.bundle.scores import HEADLINES


def test_every_listed_variant_is_a_recipe_and_differs_from_the_rest_of_its_table():
    listed = YAML(typ="safe").load(ablate.VARIANTS)
    assert listed["tables"]
    for table in listed["tables"].values():
        recipes = {repr(config.load(ablate.recipe_of(listed, own))) for own in table["rows"].values()}
        assert len(recipes) == len(table["rows"]) > 1
        assert table["metric"] in HEADLINES
