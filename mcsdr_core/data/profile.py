"""Sums a data set's training images up for the plan."""

import math
from collections.abc import Sequence
from statistics import median, median_low

import numpy as np
from scipy import special

from mcsdr_core.config.planning import Profile
from mcsdr_core.data.catalogue import Case

# How rarely centred masks are taken for shifted ones.
_FALSE_ALARMS = 1e-5


def profile(training: Sequence[Case], lesions: Sequence[str]) -> Profile:
    """Every lesion is marked in some of these labelled images."""
    annotated = list({case.image_hash: case for case in training if case.masks}.values())
    shape = median_low((math.prod(case.shape), case.shape) for case in annotated or training)[1]
    widths, off_centre = {}, []
    for index, lesion in enumerate(lesions):
        marked = [(case.shape, marks) for case in training if case.marks and (marks := case.marks[index])]
        widths[lesion] = median(own.width * math.sqrt(math.prod(shape) / math.prod(at)) for at, own in marked)
        if _is_shifted(np.array(sorted({own.imbalance for _, own in marked}))):
            off_centre.append(lesion)
    return Profile(shape=shape, annotated=len(annotated), widths=widths, off_centre=tuple(off_centre))


def _is_shifted(imbalances: np.ndarray) -> bool:
    """By Student's t-test on each axis of [image, axis]."""
    if (count := len(imbalances)) < 2:
        return False
    error = imbalances.std(0, ddof=1) / math.sqrt(count)
    return bool((np.abs(imbalances.mean(0)) > -special.stdtrit(count - 1, _FALSE_ALARMS) * error).any())
