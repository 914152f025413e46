"""A sample sorted by x with its ties pooled, which is the form that every local fit works on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._checks import Floats

Indices = NDArray[np.intp]


class Pooled(NamedTuple):
    x: Floats
    """The distinct values of x, in increasing order."""
    counts: Floats
    means: Floats
    """The mean of y at each, less `level`."""
    level: float
    """A typical y. Taking it out keeps the digits that a large common level would use up."""
    groups: Indices
    """Each observation's place in `x`."""


def pool(x: Floats, y: Floats) -> Pooled:
    distinct, groups = np.unique(x, return_inverse=True)
    counts = np.bincount(groups).astype(float)
    level = np.partition(y, len(y) // 2)[len(y) // 2]
    return Pooled(distinct, counts, np.bincount(groups, y - level) / counts, level, groups)
