"""Bit depths. A 16-bit file often holds 10, 12 or 14 bits and doesn't say so."""

import statistics
from collections.abc import Sequence

import numpy as np

GAP = 4
"""With so many bits unused, a scan has at most 16 grey levels: it has failed, or has another depth."""


def needed(samples: np.ndarray) -> int:
    """The least of the usual depths that holds a scan."""
    if _is_widened(samples):
        return 16
    # Hot pixels and a burnt-in caption must not darken the rest.
    top = np.quantile(np.where(samples < 2**16 - 1, samples, 0), 0.999)
    return next(bits for bits in (8, 10, 12, 14, 16) if top < 2**bits)


def common(depths: Sequence[int]) -> int:
    """The one depth of a set's scans: that of the brightest, but for strays of another depth."""
    typical = statistics.median_high(depths)
    return max(bits for bits in depths if bits < typical + GAP)


def to_8_bits(samples: np.ndarray, bits: int) -> np.ndarray:
    if bits == 16 and _is_widened(samples):
        return (samples >> 8).astype(np.uint8)
    return (samples * np.float32(255 / (2**bits - 1))).round().clip(0, 255).astype(np.uint8)


def _is_widened(samples: np.ndarray) -> bool:
    """Whether 8 bits were stretched or shifted to 16, however dark the scan."""
    return bool(samples.max() > 255 and not ((samples % 257).any() and (samples % 256).any()))
