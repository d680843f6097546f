"""The licence of a set of pretrained weights."""

import json
import re
from pathlib import Path

from mcsdr_core.records import Record

# Their cards don't say so.
_KNOWN = {
    "facebook/vit-mae-": "CC-BY-NC-4.0 upstream, though its card says Apache-2.0",
    "nvidia/mit-": "NVIDIA Source Code License, non-commercial",
}


class Weights(Record):
    sha256: str
    licence: str
    non_commercial: bool


def of(source: str, card: Path | None, config: Path | None = None) -> str:
    """From the card; or, since a cache may lack that, from timm's configuration."""
    import huggingface_hub  # Slow, and reading a bundle comes this way.

    if known := next((licence for family, licence in _KNOWN.items() if family in source), None):
        return known
    stated = (card and huggingface_hub.metadata_load(card)) or {}
    if config and not card:
        stated = json.loads(config.read_bytes()).get("pretrained_cfg", {})
    return str(stated.get("license_name") or stated.get("license") or "not stated")


def forbids_commerce(licence: str) -> bool:
    return bool(re.search(r"\bnc\b|non-?commercial|research", licence, re.I))
