"""Pretrained weights, from the hub, a folder or a bucket. What doesn't load whole is an error."""

import functools
import json
import os
import re
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub
import torch
from huggingface_hub.errors import RemoteEntryNotFoundError
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from timm.models import adapt_input_conv
from torch import Tensor, nn

from mcsdr_core import variables
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import licences
from mcsdr_core.models.licences import Weights
from mcsdr_core.records import file_sha256, sha256
from mcsdr_core.storage import Location, is_uri, locate

# Older repositories, SegFormer's among them, have only the second. Torch reads it as tensors alone.
WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
CONFIG_FILES = ("config.json", "preprocessor_config.json")
CARD = "README.md"


@dataclass(frozen=True)
class Pretrained:
    source: str
    file: Path
    config: Path
    mean: tuple[float, ...]
    std: tuple[float, ...]
    card: Path | None

    def state(self) -> dict[str, Tensor]:
        if self.file.suffix == ".safetensors":
            return read_weights(self.file)
        return torch.load(self.file, map_location="cpu", weights_only=True)

    def describe(self) -> Weights:
        licence = licences.of(self.source, self.card, self.config)
        return Weights(
            sha256=sha256(f"{file_sha256(self.file)}{self.mean}{self.std}".encode()),
            licence=licence,
            non_commercial=licences.forbids_commerce(licence),
        )


def fetch(source: str) -> Pretrained:
    """Weights by folder, by URI, or by hub name. With a mirror set up, the hub is never asked."""
    if is_uri(source) or Path(source).expanduser().is_dir():
        find = functools.partial(_from_store, locate(source))
    elif not re.fullmatch(r"\w[\w.-]*/[\w.-]+", source):  # A mistyped path must not be sent to the hub.
        raise McsdrError(f"The weights {source!r} are no folder here, and no hub name like timm/resnet18.")
    elif mirror := os.environ.get(variables.WEIGHTS):
        find = functools.partial(_from_store, locate(mirror) / source)
    else:
        find = functools.partial(_from_hub, source)
    file = next(filter(None, map(find, WEIGHT_FILES)), None)
    if file is None:
        raise McsdrError(f"The weights {source!r} have no {' or '.join(WEIGHT_FILES)} in {find.args[0]}.")
    for path in filter(None, map(find, CONFIG_FILES)):
        config = json.loads(path.read_bytes())
        stated = config.get("pretrained_cfg", {}) | {k.removeprefix("image_"): v for k, v in config.items()}
        if "mean" in stated:
            return Pretrained(source, file, path, tuple(stated["mean"]), tuple(stated["std"]), find(CARD))
    raise McsdrError(f"The weights {source!r} have no {' or '.join(CONFIG_FILES)} with their mean and std.")


def _from_hub(repository: str, name: str) -> Path | None:
    try:
        return Path(huggingface_hub.hf_hub_download(repository, name))
    except RemoteEntryNotFoundError:
        return None
    except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
        cached = functools.partial(huggingface_hub.try_to_load_from_cache, repository)
        # Libraries cache only what they load: no card, and one file of weights.
        spare = name == CARD or (name in WEIGHT_FILES and isinstance(cached(WEIGHT_FILES[-1]), str))
        if spare or cached(name) is huggingface_hub._CACHED_NO_EXIST:
            return None
        cause = str(error).strip().partition("\n")[0]
        raise McsdrError(
            f"The weights {repository!r} are no folder here and can't be downloaded: {cause}"
        ) from error


def _from_store(folder: Location, name: str) -> Path | None:
    cache = Path(_downloads().name, sha256(str(folder).encode()))
    return (folder / name).cached(cache) if (folder / name).is_file() else None


@functools.cache
def _downloads() -> tempfile.TemporaryDirectory[str]:
    """Lasts as long as the process, in which the same weights may be asked for several times."""
    return tempfile.TemporaryDirectory(prefix="mcsdr-")


def load_whole(
    module: nn.Module, state: Mapping[str, Tensor], source: str, fresh: Collection[str] = ()
) -> None:
    """Fills every tensor of `module`, except those whose names start with one of `fresh`."""
    wanted = {key: value for key, value in module.state_dict().items() if not key.startswith(tuple(fresh))}
    state = {key: _for_channels(value, wanted.get(key, value)) for key, value in state.items()}
    if lacking := [
        key for key, value in wanted.items() if key not in state or state[key].shape != value.shape
    ]:
        raise McsdrError(
            f"The weights {source!r} don't fit the network: {len(lacking)} of its {len(wanted)} tensors "
            f"are missing or differ in shape, {lacking[0]} first."
        )
    module.load_state_dict({key: state[key] for key in wanted}, strict=False)


def _for_channels(stored: Tensor, wanted: Tensor) -> Tensor:
    """A first convolution's weights for red, green and blue, spread over another number of channels."""
    first = stored.ndim == wanted.ndim == 4 and stored.shape[1] == 3 != wanted.shape[1]
    return adapt_input_conv(wanted.shape[1], stored) if first else stored


def read_weights(path: Path) -> dict[str, Tensor]:
    try:
        return load_file(path)
    except SafetensorError as error:
        raise McsdrError(f"{path} is not a whole safetensors file: {error}") from None


def save_weights(module: nn.Module, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(save({key: value.cpu().contiguous() for key, value in module.state_dict().items()}))


class Normalise(nn.Module):
    """Images in [0, 1] as an encoder's weights expect them. A grey one fills all three colours."""

    mean: Tensor
    std: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.channels = 3 if channels == 1 else channels
        self.register_buffer("mean", torch.full((self.channels, 1, 1), 0.5))
        self.register_buffer("std", torch.full((self.channels, 1, 1), 0.25))

    def adopt(self, weights: Pretrained) -> None:
        for own, stated in ((self.mean, weights.mean), (self.std, weights.std)):
            values = torch.tensor(stated).view(-1, 1, 1)
            own.copy_(values if len(values) == self.channels else values.mean())

    def forward(self, images: Tensor) -> Tensor:
        return ((images - self.mean) / self.std).contiguous(memory_format=torch.channels_last)
