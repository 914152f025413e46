"""Local estimates of a regression curve or a density: by bins, by rolling windows, by kernels.

`x` and `y` have shape (n,) and need not be sorted. A result has one value per grid point unless
stated. A fit that the data cannot determine is NaN, as is one at a grid point outside the bins.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import Floats, positive, sample, vector
from ._pooled import Indices, pool
from ._smoother import LINE, MEAN, smooth, total_weights
from ._windows import rectangular_weights

__all__ = [
    "bin_coefficients",
    "bin_index",
    "binned_linear",
    "binned_mean",
    "kernel_density",
    "kernel_values",
    "local_linear",
    "nadaraya_watson",
    "rolling_linear",
    "rolling_mean",
    "window_membership",
]

_ROOT_TWO_PI = np.sqrt(2 * np.pi)


def bin_index(values: ArrayLike, edges: ArrayLike) -> Floats:
    """Each value's bin, counted from 0. Bins are [a, b), the last is [a, b]; outside is NaN."""
    cuts = _edges(edges)
    bins = _bins(vector("values", values), cuts)
    return np.where(bins < len(cuts) - 1, bins, np.nan)


def binned_mean(x: ArrayLike, y: ArrayLike, grid: ArrayLike, edges: ArrayLike) -> Floats:
    """The mean of y in each grid point's bin."""
    cuts = _edges(edges)
    _, _, mean_y, _ = _bin_lines(x, y, cuts)
    return mean_y[_bins(vector("grid", grid), cuts)]


def bin_coefficients(x: ArrayLike, y: ArrayLike, edges: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """Each bin's OLS line as (intercepts at x = 0, slopes, fits at the bins' midpoints).

    Each has shape (len(edges) - 1,).
    """
    cuts = _edges(edges)
    origin, mean_x, mean_y, slope = (part[:-1] for part in _bin_lines(x, y, cuts))
    to_centre = ((cuts[:-1] - origin) + (cuts[1:] - origin)) / 2
    return mean_y - slope * (origin + mean_x), slope, mean_y + slope * (to_centre - mean_x)


def binned_linear(x: ArrayLike, y: ArrayLike, grid: ArrayLike, edges: ArrayLike) -> Floats:
    """The OLS line of each grid point's bin, at that grid point."""
    cuts, targets = _edges(edges), vector("grid", grid)
    bins = _bins(targets, cuts)
    origin, mean_x, mean_y, slope = (part[bins] for part in _bin_lines(x, y, cuts))
    return mean_y + slope * (targets - origin - mean_x)


def window_membership(x: ArrayLike, grid: ArrayLike, h: float) -> NDArray[np.bool_]:
    """Whether abs(x - g) < h, with a row per grid point and a column per observation."""
    points, targets, h = vector("x", x), vector("grid", grid), positive("h", h)
    inside = np.empty((len(targets), len(points)), dtype=bool)
    for row, target in zip(inside, targets):  # by rows, as all the distances take 8 times the room
        np.less(np.abs(points - target), h, out=row)
    return inside


def rolling_mean(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """The mean of y over the points with abs(x - g) < h."""
    return _rolling(x, y, grid, h, MEAN)


def rolling_linear(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """The intercept from OLS of y on x - g, over the points with abs(x - g) < h."""
    return _rolling(x, y, grid, h, LINE)


def kernel_values(u: ArrayLike) -> tuple[Floats, Floats]:
    """The (rectangular, Gaussian) kernels at u: 1/2 where abs(u) < 1, and the normal density."""
    points = vector("u", u)
    return (np.abs(points) < 1) / 2, np.exp(-(points**2) / 2) / _ROOT_TWO_PI


def nadaraya_watson(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """The mean of y with weights phi((x - g) / h)."""
    return smooth(pool(*sample(x, y)), vector("grid", grid), positive("h", h), MEAN)


def local_linear(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """The intercept from least squares of y on x - g, with weights phi((x - g) / h)."""
    return smooth(pool(*sample(x, y)), vector("grid", grid), positive("h", h), LINE)


def kernel_density(sample: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """sum(phi((sample - g) / h)) / (n h), so h is the kernel's standard deviation."""
    values, h = vector("sample", sample), positive("h", h)
    totals = total_weights(pool(values, values), vector("grid", grid), h)
    return totals / (len(values) * h * _ROOT_TWO_PI)


def _rolling(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float, degree: int) -> Floats:
    data, targets = pool(*sample(x, y)), vector("grid", grid)
    fits = np.empty(len(targets))
    for windows, weights in rectangular_weights(data, targets, positive("h", h), degree):
        fits[windows.rows] = windows.total(weights * data.means[windows.points])
    return fits + data.level


def _edges(edges: ArrayLike) -> Floats:
    cuts = vector("edges", edges, at_least=2)
    if not (np.diff(cuts) > 0).all():
        raise ValueError("edges must be strictly increasing")
    return cuts


def _bins(values: Floats, edges: Floats) -> Indices:
    """Each value's bin. Those outside the edges share one extra bin, after the last."""
    bins = np.searchsorted(edges[1:-1], values, side="right")
    return np.where((edges[0] <= values) & (values <= edges[-1]), bins, len(edges) - 1)


def _bin_lines(x: ArrayLike, y: ArrayLike, edges: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """Per bin: one of its x, the mean of x less that, the mean of y, and the slope.

    The extra bin for values outside the edges comes last, and is NaN.
    """
    xs, ys = sample(x, y)
    bins = _bins(xs, edges)
    counts = np.bincount(bins, minlength=len(edges)).astype(float)
    counts[-1] = np.nan

    def mean(values: Floats) -> Floats:
        return np.bincount(bins, values, len(edges)) / counts

    # Measured from one of its own x, a bin in which x is constant has a variance of exactly zero.
    origin = np.zeros(len(edges))
    origin[bins] = xs
    with np.errstate(invalid="ignore"):
        mean_x, mean_y = mean(xs - origin[bins]), mean(ys)
        deviations = xs - origin[bins] - mean_x[bins]
        slope = mean(deviations * (ys - mean_y[bins])) / mean(deviations**2)
    return origin, mean_x, mean_y, slope
