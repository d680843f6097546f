"""An eye with its lesions drawn on it."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont
from scipy import ndimage

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#f0e442", "#56b4e9", "#f26b1d", "#00c48c", "#e08ab9", "#3f7fff")

_SIDE, _ROW, _LETTERS = 640, 24, 70


def colour(lesion: int) -> str:
    return COLOURS[lesion % len(COLOURS)]


def tinted(pixels: np.ndarray, masks: np.ndarray, side: int) -> Image.Image:
    """The grey image with each lesion tinted and outlined. No lesion is too small to show."""
    size = [max(1, round(length * side / max(pixels.shape))) for length in pixels.shape[::-1]]
    canvas = np.array(Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR).convert("RGB"))
    for index, mask in enumerate(masks):
        scaled = Image.fromarray(mask * np.uint8(255)).resize(size, Image.Resampling.BOX)
        inside, tint = np.asarray(scaled) > 0, ImageColor.getrgb(colour(index))
        canvas[inside] = 0.75 * canvas[inside] + 0.25 * np.array(tint)
        canvas[ndimage.binary_dilation(inside, iterations=round(side / 256)) & ~inside] = tint
    return Image.fromarray(canvas)


def with_key(
    pixels: np.ndarray, masks: np.ndarray, lesions: Sequence[str], caption: Sequence[str]
) -> Image.Image:
    """With each lesion's colour and name below it, and then the caption."""
    import matplotlib  # For its font, which has more than Latin letters.

    font = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), 15)
    eye = tinted(pixels, masks, _SIDE)
    rows = [*lesions, *(row for line in caption for row in textwrap.wrap(line, _LETTERS))]
    page = Image.new("RGB", (_SIDE, eye.height + _ROW * len(rows) + 12), "white")
    page.paste(eye)
    draw = ImageDraw.Draw(page)
    for index, row in enumerate(rows):
        top, keyed = eye.height + 8 + _ROW * index, index < len(lesions)
        if keyed:
            draw.rectangle((8, top, 24, top + 16), colour(index), "black")
        draw.text((32 if keyed else 8, top), row, "black", font)
    return page
