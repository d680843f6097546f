"""The licence of a set of pretrained weights."""

import re
from pathlib import Path

import huggingface_hub

# Their cards don't say so.
_KNOWN = {
    "facebook/vit-mae-": "CC-BY-NC-4.0 upstream, though its card says Apache-2.0",
    "nvidia/mit-": "NVIDIA Source Code License, non-commercial",
}


def of(source: str, card: Path | None) -> str:
    if known := next((licence for family, licence in _KNOWN.items() if family in source), None):
        return known
    stated = (card and huggingface_hub.metadata_load(card)) or {}
    return str(stated.get("license_name") or stated.get("license") or "not stated")


def forbids_commerce(licence: str) -> bool:
    return bool(re.search(r"\bnc\b|non-?commercial|research", licence, re.I))
