"""Gaussian kernel sums for many neighbouring targets at once (a fast Gauss transform).

Measure a point s and a target t from a common centre, in bandwidths. The kernel factors as

    exp(-(s - t)^2 / 2) = exp(-t^2 / 2) * sum over k of (t^k / k!) * s^k exp(-s^2 / 2),

so one pass over the points, for the moments of s, serves every target with abs(t) <= 1.
The time is linear in the number of points plus the number of targets.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import factorial

from ._checks import Floats
from ._pooled import Pooled
from ._windows import REACH

_POWERS = 32  # the terms left out add under 1e-15 to a kernel whose peak is 1
_PIECE = 2048  # columns of powers at a time; few enough to stay in the processor's cache
_FEWEST_TARGETS = 4  # for fewer, explicit weights are quicker
_TERMS = np.arange(_POWERS - 2)
_FACTORIALS = factorial(_TERMS)
# Where the five sums find their coefficients among the moments of 1 and then those of y.
_COEFFICIENTS = np.array([0, 1, 2, _POWERS, _POWERS + 1])[:, None] + _TERMS


class Sums(NamedTuple):
    """Kernel-weighted sums of 1, s, s^2, y and s y at each target. Skipped targets have zeros."""

    t: Floats
    weight: Floats
    s: Floats
    ss: Floats
    y: Floats
    sy: Floats
    least_weight: Floats
    """A total weight below this may have lost digits to rounding or to the omitted terms."""
    least_spread: Floats
    """The same for a sum of squares of s."""

    def without_own(self, y: Floats) -> "Sums":
        """The sums less one observation that lies at each target, where the kernel is 1."""
        t, weight, s, ss, total_y, sy, *least = self
        return Sums(t, weight - 1, s - t, ss - t * t, total_y - y, sy - t * y, *least)

    def line(self) -> tuple[Floats, Floats, NDArray[np.bool_]]:
        """(mean of s, tilt, whether these are accurate).

        The local line at t gives a point the weight kernel * (1 / weight + tilt * (s - mean)).
        """
        mean = self.s / self.weight
        spread = self.ss - mean * self.s
        accurate = (self.weight > self.least_weight) & (spread > self.least_spread)
        return mean, (self.t - mean) / spread, accurate


def gaussian_sums(data: Pooled, targets: Floats, h: float) -> Sums:
    """The sums at `targets`, which must be in increasing order."""
    t = np.zeros(len(targets))
    sums, sizes = np.zeros((5, len(targets))), np.zeros((2, len(targets)))
    columns = np.array([data.counts, data.counts * data.means])
    for start, stop, centre, first, last in _cells(data.x, targets, h):
        moments = np.zeros((2, _POWERS))
        for piece in _pieces(first, last):
            s = (data.x[piece] - centre) / h
            moments += (columns[:, piece] * np.exp(-0.5 * s * s)) @ _powers(s).T
        coefficients = moments.take(_COEFFICIENTS) / _FACTORIALS
        t[start:stop] = (targets[start:stop] - centre) / h
        for piece in _pieces(start, stop):
            sums[:, piece] = coefficients @ _powers(t[piece])[:-2]
        sizes[:, start:stop] = moments[0, 0:3:2, None]
    sums *= np.exp(-0.5 * t * t)
    return Sums(t, *sums, *(1e-2 * sizes + 1e-5 * data.counts.sum()))


def _cells(x: Floats, targets: Floats, h: float) -> Iterator[tuple[int, int, float, int, int]]:
    """Runs of targets within h of a centre: their range, the centre, and the range of x near it."""
    cell = np.floor((targets - targets[0]) / (2 * h))
    bounds = np.flatnonzero(np.concatenate([[True], cell[1:] != cell[:-1], [True]]))
    starts, stops = bounds[:-1], bounds[1:]
    radius = (targets[stops - 1] - targets[starts]) / 2
    # Rounding can widen a cell when the targets span some 1e15 bandwidths.
    keep = (stops - starts >= _FEWEST_TARGETS) & (radius < 1.001 * h)
    centres = (targets[starts] + radius)[keep]
    first = np.searchsorted(x, centres - (REACH + 1) * h)
    last = np.searchsorted(x, centres + (REACH + 1) * h, side="right")
    return zip(*(part.tolist() for part in (starts[keep], stops[keep], centres, first, last)))


def _pieces(start: int, stop: int) -> list[slice]:
    return [slice(at, min(at + _PIECE, stop)) for at in range(start, stop, _PIECE)]


def _powers(values: Floats) -> Floats:
    """Row k holds values^k. Doubling the rows at each step is much quicker than np.vander."""
    powers = np.empty((_POWERS, len(values)))
    powers[0], powers[1] = 1.0, values
    known = 2
    while known < _POWERS:
        values = values * values
        np.multiply(powers[:known], values, out=powers[known : 2 * known])
        known *= 2
    return powers
