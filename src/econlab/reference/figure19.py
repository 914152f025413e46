"""The simulated sample behind Hansen's Figure 19.1, and the tables of its local fits."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from econlab_kit.rstream import RStream

from . import local
from ._checks import Floats, vector

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["membership_table", "result_table", "seed180_sample", "true_curve"]


def true_curve(x: ArrayLike) -> Floats:
    """m(x) = sin(u) / u with u = (pi / 4)(x - 2), and its limit of 1 at x = 2."""
    return np.sinc((vector("x", x) - 2) / 4)


def seed180_sample() -> tuple[Floats, Floats]:
    """(x, y) for 100 draws: x uniform on [0, 10], and normal errors with standard deviation 1/4."""
    stream = RStream(180)
    x = stream.runif(100, 0, 10)
    return x, true_curve(x) + stream.rnorm(100) / 4


def result_table(
    x: ArrayLike, y: ArrayLike, grid: ArrayLike, edges: ArrayLike, h: float
) -> "pd.DataFrame":
    """A row per grid point: its bin, that bin's centre fit, its window and the six estimates.

    h is the window's half-width. The Gaussian fits use h / sqrt(3), the same standard deviation.
    """
    import pandas as pd

    targets, bins = vector("grid", grid), local.bin_index(grid, edges)
    _, _, centre_fits = local.bin_coefficients(x, y, edges)
    return pd.DataFrame(
        {
            "grid": targets,
            "bin": bins,
            "centre_fit": pd.Series(centre_fits).reindex(bins).to_numpy(),
            "window_lower": targets - h,
            "window_upper": targets + h,
            "binned_mean": local.binned_mean(x, y, grid, edges),
            "binned_linear": local.binned_linear(x, y, grid, edges),
            "rolling_mean": local.rolling_mean(x, y, grid, h),
            "rolling_linear": local.rolling_linear(x, y, grid, h),
            "nadaraya_watson": local.nadaraya_watson(x, y, grid, h / np.sqrt(3)),
            "local_linear": local.local_linear(x, y, grid, h / np.sqrt(3)),
        }
    )


def membership_table(
    x: ArrayLike, y: ArrayLike, grid: ArrayLike, edges: ArrayLike, h: float
) -> "pd.DataFrame":
    """`result_table` with a row for every pair of grid point and observation.

    `in_bin` and `in_window` say whether the grid point's binned and rolling fits use that
    observation. `bin_count` and `window_count` say how many observations they use in all.
    """
    import pandas as pd

    results = result_table(x, y, grid, edges, h)
    in_bin = local.bin_index(grid, edges)[:, None] == local.bin_index(x, edges)
    in_window = local.window_membership(x, grid, h)
    results = results.assign(bin_count=in_bin.sum(axis=1), window_count=in_window.sum(axis=1))
    points = pd.DataFrame({"x": vector("x", x), "y": vector("y", y)}).reset_index(names="point")
    pairs = results.merge(points, how="cross")
    return pairs.assign(in_bin=in_bin.ravel(), in_window=in_window.ravel())
