"""A report's pictures of eyes, as data URIs, so that the page needs no other file and no network."""

import base64
import io

import numpy as np

from mcsdr_core.inference.overlay import colour, tinted

__all__ = ["colour", "data_uri", "overlay", "thumbnail"]


def overlay(pixels: np.ndarray, masks: np.ndarray) -> str:
    return data_uri("jpeg", _jpeg(pixels, masks, side=512, quality=88))


def thumbnail(pixels: np.ndarray, masks: np.ndarray) -> bytes:
    """Small enough that a page holds thousands."""
    return _jpeg(pixels, masks, side=320, quality=65)


def data_uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _jpeg(pixels: np.ndarray, masks: np.ndarray, side: int, quality: int) -> bytes:
    buffer = io.BytesIO()
    tinted(pixels, masks, side).save(buffer, "JPEG", quality=quality, subsampling=0)
    return buffer.getvalue()
