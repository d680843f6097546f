import json
from functools import partial

import pytest
import timm
import torch
import transformers
from huggingface_hub import hf_hub_download
from safetensors.torch import save_file

from mcsdr_core import config
from mcsdr_core.config.task import Task
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import initial, runtime, weights
from mcsdr_core.models.encoders import MIT_SIZES
from tests.support import planned
from tests.web_server import web_server

TASK = Task(lesions=("a", "b"))
STATISTICS = {"mean": [0.4, 0.5, 0.6], "std": [0.1, 0.2, 0.3]}
IMAGES = torch.rand(2, 1, 64, 64, generator=torch.Generator().manual_seed(0))
NORMALISED = (IMAGES - torch.tensor(STATISTICS["mean"])[:, None, None]) / torch.tensor(STATISTICS["std"])[
    :, None, None
]


def member(name, *overrides):
    recipe = planned("demo", ["members.*.crop=64", "members.vit.stride=64", *overrides], TASK)
    return recipe.members_with_encoders()[name]


def save_timm(folder, network, without=()):
    model = timm.create_model(network.name, **network.options).eval()
    save_file({k: v for k, v in model.state_dict().items() if k not in without}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps({"pretrained_cfg": STATISTICS}))
    return model


def save_transformers(folder, model):
    model.save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(
        json.dumps({f"image_{k}": v for k, v in STATISTICS.items()})
    )
    return model.eval()


def test_timm_weights_load_from_a_folder_with_their_normalisation(tmp_path):
    source = save_timm(tmp_path, member("convnext").encoder)
    encoder = initial.segmenter(
        member("convnext", f"members.convnext.encoder.weights={tmp_path}"), TASK
    ).encoder
    assert torch.allclose(encoder.eval()(IMAGES)[-1], source.stages(source.stem(NORMALISED)), atol=1e-4)


def test_segformer_weights_load_from_a_folder(tmp_path):
    shape = transformers.SegformerConfig(**MIT_SIZES["mit_b0"] | member("segformer").encoder.options)
    source = save_transformers(tmp_path, transformers.SegformerForImageClassification(shape))
    weights = f"members.segformer.encoder.weights={tmp_path}"
    encoder = initial.segmenter(member("segformer", weights), TASK).encoder.eval()
    assert torch.allclose(encoder(IMAGES)[-1], source.segformer(NORMALISED).last_hidden_state, atol=1e-4)
    slabs = initial.segmenter(member("segformer", weights), TASK.replace(channels=("a", "b")))
    assert slabs(IMAGES.expand(-1, 2, -1, -1)).shape == (2, 2, 64, 64)
    for wrong in ("depths=[1, 1, 2, 1]", "hidden_sizes=[16, 32, 48, 96]"):
        with pytest.raises(McsdrError, match="don't fit"):
            initial.segmenter(
                member("segformer", weights, f"members.segformer.encoder.options.{wrong}"), TASK
            )


def test_our_mae_computes_the_same_loss_as_transformers(tmp_path):
    shape = transformers.ViTMAEConfig(
        image_size=64,
        hidden_size=64,
        num_hidden_layers=4,
        num_attention_heads=2,
        intermediate_size=256,
        decoder_hidden_size=32,
        decoder_num_hidden_layers=1,
        decoder_num_attention_heads=2,
        decoder_intermediate_size=128,
        initializer_range=0.2,
        layer_norm_eps=1e-6,
    )
    source = save_transformers(tmp_path, transformers.ViTMAEForPreTraining(shape))
    ours = initial.autoencoder(
        config.load("demo", ["pretrain.size=64", f"pretrain.encoder.weights={tmp_path}"]).pretrain, TASK
    )
    noise = torch.rand(2, 16)
    assert ours.eval()(IMAGES, noise.argsort()).item() == pytest.approx(
        source(NORMALISED, noise).loss.item(), rel=1e-5
    )


def test_one_missing_tensor_is_an_error(tmp_path):
    spec = config.load("demo", [f"grader.network.weights={tmp_path}"]).grader
    source = save_timm(tmp_path, spec.network)
    assert torch.equal(initial.grader(spec, TASK).body.conv_head.weight, source.conv_head.weight)
    save_timm(tmp_path, spec.network, without=["conv_head.weight"])
    with pytest.raises(McsdrError, match=r"1 of its \d+ tensors .* conv_head\.weight"):
        initial.grader(spec, TASK)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("convnext.encoder.name=convnext_tiniest", "no architecture named"),
        ("convnext.encoder.options.dept=2", "can't be built"),
        ("convnext.encoder.weights=/no/such/folder", "no folder here"),
        ("convnext.encoder={name: vit_tiny_patch16_224, weights: null}", "has no stages"),
        ("segformer.encoder.options.dept=2", "no option dept"),
        ("segformer.encoder.options.depths=[1, 1]", "doesn't run"),
    ],
)
def test_a_network_that_cannot_be_set_up_says_why(override, message):
    with pytest.raises(McsdrError, match=message):
        initial.rehearse(member(override.split(".")[0], f"members.{override}"), TASK)


@pytest.mark.parametrize("native", [False, True])
def test_a_cpu_uses_bf16_where_it_is_native_unless_the_recipe_says_otherwise(monkeypatch, native):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"amx_bf16": native})
    offered, network = runtime.detect.__wrapped__(), torch.nn.Linear(1000, 1000)
    assert [offered.suited_to(network, own).bf16 for own in ("auto", "bf16", "fp32")] == [native, True, False]


@pytest.mark.parametrize("slabs", [2, 4])
def test_weights_for_colour_serve_any_number_of_slabs(tmp_path, slabs):
    source, task = (
        save_timm(tmp_path, member("convnext").encoder),
        TASK.replace(channels=tuple("abcd"[:slabs])),
    )
    encoder = initial.segmenter(
        member("convnext", f"members.convnext.encoder.weights={tmp_path}"), task
    ).encoder
    assert torch.allclose(encoder.body.stem[0].weight[:, :2], source.stem[0].weight[:, :2] * 3 / slabs)
    assert encoder.normalise.mean.flatten().tolist() == pytest.approx([0.5] * slabs)


def test_a_tiny_network_stays_in_fp32_on_a_cpu():
    offered = runtime.Runtime(torch.device("cpu"), bf16=True)
    assert offered.suited_to(torch.nn.Linear(1000, 1000)).bf16
    assert not offered.suited_to(torch.nn.Linear(100, 100)).bf16


@pytest.mark.parametrize("name", ["vit", "convnext", "segformer"])
def test_weights_frozen_in_bf16_predict_what_autocast_does(name):
    on, network = (
        runtime.Runtime(torch.device("cpu"), bf16=True),
        initial.segmenter(member(name), TASK).eval(),
    )
    with torch.no_grad(), on.autocast():
        expected = on.place(network)(IMAGES)
        assert torch.allclose(on.freeze(network)(IMAGES), expected, atol=1e-6)
    assert network.classifier.weight.dtype == torch.bfloat16


@pytest.mark.parametrize("offline", [True, False])
@pytest.mark.parametrize("file", weights.WEIGHT_FILES)
def test_a_hub_cache_with_the_weights_and_no_card_is_used(file, offline, tmp_path, monkeypatch):
    repository, commit = tmp_path / "models--lab--net", "0" * 40
    (snapshot := repository / "snapshots" / commit).mkdir(parents=True)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit)
    (snapshot / file).touch()
    (snapshot / "config.json").write_text(
        json.dumps({"pretrained_cfg": STATISTICS | {"license": "cc-by-nc-4.0"}})
    )
    with web_server(lambda _: (403, {}, b"")) as firewall:
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", offline)
        monkeypatch.setattr("huggingface_hub.hf_hub_download", partial(hf_hub_download, endpoint=firewall))
        found = weights.fetch("lab/net")
        assert (found.file, found.card) == (snapshot / file, None) and found.describe().non_commercial
        (snapshot / file).unlink()
        with pytest.raises(McsdrError, match="can't be downloaded"):
            weights.fetch("lab/net")
