"""A report's pictures of eyes, as data URIs, so that the page needs no other file and no network."""

import base64
import io

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#f0e442", "#56b4e9", "#f26b1d", "#00c48c", "#e08ab9", "#3f7fff")


def colour(lesion: int) -> str:
    return COLOURS[lesion % len(COLOURS)]


def overlay(pixels: np.ndarray, masks: np.ndarray) -> str:
    return data_uri("jpeg", _jpeg(pixels, masks, side=512, quality=88))


def thumbnail(pixels: np.ndarray, masks: np.ndarray) -> bytes:
    """Small enough that a page holds thousands."""
    return _jpeg(pixels, masks, side=320, quality=65)


def data_uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _jpeg(pixels: np.ndarray, masks: np.ndarray, side: int, quality: int) -> bytes:
    """The image with each lesion tinted and outlined. No lesion is too small to show."""
    size = [max(1, round(length * side / max(pixels.shape))) for length in pixels.shape[::-1]]
    canvas = np.array(Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR).convert("RGB"))
    for index, mask in enumerate(masks):
        scaled = Image.fromarray(mask * np.uint8(255)).resize(size, Image.Resampling.BOX)
        inside, tint = np.asarray(scaled) > 0, ImageColor.getrgb(colour(index))
        canvas[inside] = 0.75 * canvas[inside] + 0.25 * np.array(tint)
        canvas[ndimage.binary_dilation(inside, iterations=round(side / 256)) & ~inside] = tint
    buffer = io.BytesIO()
    Image.fromarray(canvas).save(buffer, "JPEG", quality=quality, subsampling=0)
    return buffer.getvalue()
