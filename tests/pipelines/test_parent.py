"""Fine-tuning a model with --from."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

from mcsdr_core.bundle import model as bundles
from mcsdr_core.data import synthetic
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import Folder
from mcsdr_core.workflow.parents import Parent, recipe_for
from tests.support import as_plain, mcsdr, sets, steps

STORED = Path(__file__).parents[1] / "stored"
FROZEN = ["members.*.lr=1e-12", "members.*.steps=2", "grader.lr=1e-12", "tim.rounds=0"]


@pytest.fixture(scope="module")
def tuned(trained, phantoms, tmp_path_factory):
    """With one lesion renamed and one dropped, other grades, and copies of the parent's eyes."""
    folder = tmp_path_factory.mktemp("tuned")
    synthetic.write(folder / "drawn", graded=40, masked=20, testing=2, size=64, seed=5)
    dataset = as_plain(folder / "drawn", folder / "set")
    shutil.rmtree(dataset / "masks" / LESIONS[0])
    (dataset / "masks" / LESIONS[2]).rename(dataset / "masks/tufts")
    learnt = pd.read_csv(trained / "split.csv").query("side == 'training' and labelled").file.iloc[-12:]
    table = pd.read_csv(dataset / "labels.csv")
    for number, file in enumerate(learnt):
        Image.open(phantoms / file).save(dataset / f"images/old{number}.jpg", quality=95)
        table.loc[len(table), ["image name", "DR grade"]] = f"old{number}.jpg", number % 3
    table["DR grade"] = [("normal", "mild", "PDR")[int(grade)] for grade in table["DR grade"]]
    table.to_csv(dataset / "labels.csv", index=False)
    options = sets([*FROZEN, "grades=[normal, mild, moderate, PDR]"])
    return (
        dataset,
        folder / "out",
        mcsdr("run", dataset, "--from", trained / "model", "--out", folder / "out", *options),
    )


def test_the_networks_start_from_the_parents_and_keep_the_outputs_that_keep_their_names(trained, tuned):
    _, out, said = tuned
    assert "MAE pre-training" in steps(said, "skipped") and "The parent model has seen 12" in said
    for file, head, kept in (
        ("members/vit", "classifier.weight", {0: 1}),
        ("members/convnext", "classifier.weight", {0: 1}),
        ("grader", "body.classifier.weight", {0: 0, 3: 2}),
    ):
        child, parent = (load_file(run / f"model/{file}.safetensors") for run in (out, trained))
        rows = torch.cdist(child.pop(head).flatten(1), parent[head].flatten(1)) < 1e-6
        assert dict(rows.nonzero().tolist()) == kept
        learnable = [name for name in child if name.endswith("weight")]
        assert all(torch.allclose(child[name], parent[name], atol=1e-6) for name in learnable)


def test_the_lineage_names_the_parent_and_holds(trained, tuned):
    parent = bundles.describe(Folder(trained / "model")).identity
    said = mcsdr("audit", tuned[1] / "model")
    assert f"descends from: {parent}" in said and f"{parent}/members/vit.safetensors" in said
    assert f"fine-tuned from {parent}" in (tuned[1] / "model/MODEL_CARD.md").read_text()
    assert str(trained) not in (tuned[1] / "model/lineage.json").read_text()


def test_what_the_parent_learnt_from_is_never_scored_as_unseen(trained, tuned, phantoms, tmp_path):
    split = pd.read_csv(tuned[1] / "split.csv")
    assert set(split[split.file.str.contains("old")].side) == {"training"} and "holdout" in set(split.side)
    # The child has never met these files, only its parent has.
    own = pd.read_csv(trained / "split.csv").query("labelled and file.str.startswith('C.')")
    (tmp_path / "set/images").mkdir(parents=True)
    for file in own.file:
        shutil.copy(phantoms / file, tmp_path / "set/images")
    names = "".join(f"{Path(file).name},{number % 4}\n" for number, file in enumerate(own.file))
    (tmp_path / "set/labels.csv").write_text(f"image,grade\n{names}")
    mcsdr("predict", tuned[1] / "model", tmp_path / "set/images", "--out", tmp_path / "out")
    found = json.loads(mcsdr("evaluate", tmp_path / "out", tmp_path / "set", "--json"))
    assert found["graded_images"] == (own.side == "holdout").sum()


def test_withdrawn_consent_reaches_a_descendant(trained, tuned, phantoms, tmp_path):
    registry = shutil.copytree(trained / "registry", tmp_path / "registry")
    image = (
        phantoms / pd.read_csv(trained / "split.csv").query("side == 'validation' and labelled").file.iloc[0]
    )
    assert "excluded patient" not in mcsdr("models", "list", tuned[1] / "registry")
    mcsdr("models", "exclude", registry, "--image", image, "--why", "consent")
    assert "[used an excluded patient]" in mcsdr("models", "list", tuned[1] / "registry")
    assert "since been excluded" in mcsdr("predict", tuned[1] / "model", image, "--out", tmp_path / "p")
    for model in (trained / "model", tuned[1] / "model"):
        said = mcsdr("run", tuned[0], "--from", model, "--out", tmp_path / "out", fails=True)
        assert "since been excluded; start from another" in said


def test_a_new_scan_of_a_patient_whom_the_parents_registry_excludes_is_left_out(trained, tuned, tmp_path):
    registry, dataset = (
        shutil.copytree(own, tmp_path / own.name) for own in (trained / "registry", tuned[0])
    )
    table = pd.read_csv(dataset / "labels.csv")
    for old in dataset.glob("images/old*"):
        old.unlink()
    table = table[~table["image name"].str.startswith("old")]
    table.assign(patient=[f"p{row}" for row in table.index]).to_csv(dataset / "labels.csv", index=False)
    mcsdr("models", "exclude", registry, "--patient", "p3", "--new", "--why", "consent")
    options = [dataset, "--set", "grades=[normal, mild, moderate, PDR]"]
    assert "excluded in" not in mcsdr("check", *options)
    assert "1 images are excluded in" in mcsdr("check", *options, "--from", f"{registry}@1")


def test_a_registrys_holdout_gives_way_for_one_run_alone(trained, clinic):
    before = clinic.run("split.seed=7")
    said = mcsdr("check", clinic.dataset, "--from", trained / "model", "--registry", clinic.registry)
    assert "Retired, so neither scored" in said and "The parent model has seen" in said
    assert clinic.run("split.seed=7").equals(before)


def test_the_recipe_is_the_parents_but_short_and_explicit_keys_win(trained, tuned):
    parent = Parent(trained / "model")
    recipe = recipe_for(parent, "", ["members.vit.steps=77"], None)
    assert {name: own.steps for name, own in recipe.members.items()} == {
        "vit": 77,
        "convnext": 4,
        "segformer": 4,
    }
    assert recipe_for(Parent(tuned[1] / "model"), "", [], None).members["vit"].steps == 2  # And no shorter.
    given = recipe_for(parent, "demo", ["members.*.crop=64"], None)
    assert (given.members["convnext"].steps, given.members["convnext"].head_channels) == (65, 8)
    assert recipe_for(parent, "cpu", ["members.convnext.crop=64"], None).members["mobilenet"].parent is None


@pytest.mark.parametrize(
    ("recipe", "override", "cause"),
    [
        ("", "members.convnext.head_channels=16", "members.convnext.head_channels must be the parent's, 8"),
        ("", "channels=colour", "the parent takes one grey image"),
        ("paper-v1", "seed=0", "no network in common"),
    ],
)
def test_a_recipe_that_does_not_fit_the_parent_is_refused(trained, recipe, override, cause):
    with pytest.raises(McsdrError, match=cause):
        recipe_for(Parent(trained / "model"), recipe, [override], None)


@pytest.mark.parametrize("model", ["format-1/registry@champion", "format-2/model", "format-3/model"])
def test_a_stored_model_can_be_a_parent(model):
    recipe = recipe_for(Parent(STORED / model), "", [], None)
    assert all(member.parent for member in recipe.members.values()) and recipe.grader.parent
