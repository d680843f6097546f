"""A report's pictures, as data URIs, so that the page needs no other file and no network."""

import base64
import io

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

from mcsdr_core.training.history import History

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#f0e442", "#56b4e9", "#f26b1d", "#00c48c", "#e08ab9", "#3f7fff")

_OVERLAY_SIDE = 512


def colour(lesion: int) -> str:
    return COLOURS[lesion % len(COLOURS)]


def overlay(pixels: np.ndarray, masks: np.ndarray) -> str:
    """The image with each lesion tinted and outlined."""
    size = [max(1, round(side * _OVERLAY_SIDE / max(pixels.shape))) for side in pixels.shape[::-1]]
    canvas = np.array(Image.fromarray(pixels).resize(size).convert("RGB"), np.float32)
    for index, mask in enumerate(masks):
        scaled = Image.fromarray(mask * np.uint8(255)).resize(size, Image.Resampling.BILINEAR)
        inside, tint = np.asarray(scaled) > 80, ImageColor.getrgb(colour(index))
        canvas[inside] = 0.75 * canvas[inside] + 0.25 * np.array(tint)
        canvas[ndimage.binary_dilation(inside, iterations=2) & ~inside] = tint
    buffer = io.BytesIO()
    Image.fromarray(canvas.astype(np.uint8)).save(buffer, "JPEG", quality=88, subsampling=0)
    return _data_uri("jpeg", buffer)


def loss_curve(history: History) -> str:
    from matplotlib.figure import Figure  # Half a second, which `mcsdr predict` needn't pay.

    figure = Figure(figsize=(3.2, 1.9), layout="constrained")
    axes = figure.subplots()
    steps, losses = np.array(history.losses).T
    axes.plot(steps, losses, color="#0b63b6", linewidth=1.2, marker="." if len(steps) < 3 else None)
    axes.set_xlabel("step", fontsize=8)
    axes.set_ylim(bottom=0)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=160, metadata={"Software": None})
    return _data_uri("png", buffer)


def _data_uri(kind: str, buffer: io.BytesIO) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(buffer.getvalue()).decode()}"
