"""Draws a synthetic ultra-wide OCTA image, with its lesions and the grade that follows from them.

Positions and widths are fractions of the image's side.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from mcsdr_core.config.task import Task

NORMAL, NPDR, PDR = range(3)
LESIONS = ("1. Intraretinal Microvascular Abnormalities", "2. Nonperfusion Areas", "3. Neovascularization")
TASK = Task(lesions=LESIONS)

_FOVEA, _DISC = 0.5 + 0.5j, 0.91 + 0.47j
_OVERSAMPLING = 3


class Phantom(NamedTuple):
    image: np.ndarray
    masks: np.ndarray
    grade: int


class _Canvas:
    """Anti-aliased curves, given as complex points."""

    def __init__(self, size: int) -> None:
        self._side = size * _OVERSAMPLING
        self._image = Image.new("L", (self._side, self._side))
        self._draw = ImageDraw.Draw(self._image)

    def stroke(self, points: np.ndarray, width: float) -> None:
        corners = (points * self._side).view(float).tolist()
        self._draw.line(corners, fill=255, width=max(1, round(width * self._side)))

    def coverage(self) -> np.ndarray:
        return np.asarray(self._image.reduce(_OVERSAMPLING)) / 255


def draw(rng: np.random.Generator, size: int, severity: int) -> Phantom:
    """`severity` picks the lesions to draw. The grade is then read off the masks."""
    axis = (np.arange(size) + 0.5) / size
    plane = axis[None, :] + 1j * axis[:, None]
    trunks, twigs = _vessel_trees(rng, size)
    diseased = severity > NORMAL
    dropout = _dropout(rng, plane, int(rng.integers(2, 4 + 2 * severity)) if diseased else 0)
    irma, irma_mask = _tortuous_vessels(rng, size, int(rng.integers(0, 6)) if diseased else 0)
    tufts, tuft_mask = _tufts(rng, size, int(rng.integers(1, 4)) if severity == PDR else 0)

    perfusion = 1 - 0.85 * ndimage.gaussian_filter(dropout.astype(float), size / 250)
    perfusion *= np.clip(np.abs(plane - _FOVEA) / 0.02 - 0.8, 0, 1)  # The avascular zone is no lesion.
    perfusion *= np.clip(np.abs(plane - _DISC) / 0.015 - 1, 0, 1)
    capillaries = 0.24 + 0.2 * np.exp(-2 * _noise(rng, size, size / 420) ** 2)
    capillaries *= 1.1 - 0.9 * np.abs(plane - 0.58 - 0.5j) ** 1.5 + 0.05 * _noise(rng, size, size / 16)
    flow = np.maximum.reduce([(capillaries + 0.5 * twigs) * perfusion, 0.9 * trunks, 0.95 * irma, tufts])
    scan_lines = rng.normal(0, 0.012, (size, 1))
    speckled = flow * rng.normal(1, 0.09, flow.shape) + np.abs(rng.normal(0, 0.05, flow.shape)) + scan_lines
    image = (np.clip(speckled * rng.uniform(0.85, 1.02), 0, 1) * 255).astype(np.uint8)

    masks = np.stack([irma_mask, dropout, tuft_mask])
    if rng.random() < 0.5:  # A left eye.
        image, masks = image[:, ::-1], masks[:, :, ::-1]
    return Phantom(image, masks, PDR if tuft_mask.any() else NPDR if masks.any() else NORMAL)


def _noise(rng: np.random.Generator, size: int, grain: float) -> np.ndarray:
    spectrum = ndimage.fourier_gaussian(np.fft.rfft2(rng.normal(size=(size, size))), grain, n=size)
    field = np.fft.irfft2(spectrum, (size, size))
    return (field - field.mean()) / field.std()


def _walk(start: complex, headings: np.ndarray, step: float) -> np.ndarray:
    return start + np.concatenate([[0], np.cumsum(step * np.exp(1j * headings))])


def _vessel_trees(rng: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Arcades that leave the disc and curve round the fovea, and the small vessels off them."""
    trunks, twigs = _Canvas(size), _Canvas(size)

    def lay(points: np.ndarray, width: float, reach: float) -> None:
        """Draws a tapering vessel that stops short of the fovea, then its branches."""
        points = points[: np.argmax(np.append(np.abs(points - _FOVEA) < 0.045, True))]
        canvas = trunks if width > 0.0035 else twigs
        for first in range(0, len(points) - 1, 12):
            canvas.stroke(points[first : first + 13], width * (1 - 0.5 * first / len(points)))
        if width < 0.002 or len(points) < 4:
            return
        for index, at in enumerate(range(rng.integers(2, 5), len(points) - 1, 7 if width > 0.006 else 3)):
            heading = np.angle(points[at + 1] - points[at]) + (-1) ** index * rng.uniform(0.7, 1.4)
            length = reach * rng.uniform(0.5, 1.3)
            lay(wander(points[at], heading, length), width * rng.uniform(0.3, 0.48), length * 0.38)

    def wander(start: complex, heading: float, length: float) -> np.ndarray:
        turns = rng.normal(0, 1, (2, round(length / 0.014) + 2))
        return _walk(start, heading + 0.1 * np.cumsum(turns[0]) + 0.22 * turns[1], 0.014)

    arc = np.linspace(0, 2.5, 84)
    for up in (1, -1):
        for height, width in ((rng.uniform(0.36, 0.44), 0.013), (rng.uniform(0.19, 0.29), 0.009)):
            arcade = _DISC + 0.52 * (np.cos(arc) - 1) + 1j * up * height * np.sin(arc * 0.85)
            drift = wander(0, 0, 1.2)[: len(arc)].imag
            lay(arcade + 0.5j * (drift - arc / arc[-1] * drift[-1]), width, 0.2)
        lay(wander(_DISC, up * rng.normal(1.5, 0.1), 0.5), 0.009, 0.13)
        lay(wander(_DISC, up * rng.uniform(0.3, 0.8), 0.12), 0.007, 0.1)
    return trunks.coverage(), twigs.coverage()


def _site(rng: np.random.Generator) -> complex:
    """A place for a lesion, clear of the fovea and the disc."""
    return _FOVEA + rng.uniform(0.17, 0.43) * np.exp(1j * rng.uniform(0.5, 2 * np.pi - 0.5))


def _dropout(rng: np.random.Generator, plane: np.ndarray, count: int) -> np.ndarray:
    ragged = 1 + 0.25 * _noise(rng, len(plane), len(plane) / 70)
    patches = np.zeros(plane.shape, bool)
    for _ in range(count):
        patches |= np.abs(plane - _site(rng)) < rng.uniform(0.045, 0.1) * ragged
    return patches


def _tortuous_vessels(rng: np.random.Generator, size: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    canvas = _Canvas(size)
    for _ in range(count):
        swings = 1.6 * np.sin(np.cumsum(rng.uniform(0.1, 1.0, 44)))
        drift = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(0, 0.3, 44))
        canvas.stroke(_walk(_site(rng), drift + swings, 0.0045), 0.0055)
    vessels = canvas.coverage()
    return vessels, ndimage.gaussian_filter(vessels, size / 130) > 0.12


def _tufts(rng: np.random.Generator, size: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    canvas = _Canvas(size)
    for _ in range(count):
        centre, reach = _site(rng), rng.uniform(0.0045, 0.0075)
        for _ in range(22):  # Loops that leave the centre and turn back.
            headings = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(rng.choice([-0.3, 0.3]), 0.35, 14))
            canvas.stroke(_walk(centre, headings, reach), 0.0045)
    vessels = canvas.coverage()
    return vessels, ndimage.gaussian_filter(vessels, size / 130) > 0.25
