"""The rivals of OLS in the Gauss-Markov theorem: other linear weights, WLS and LAD."""

import numpy as np
from numpy.typing import ArrayLike

from ._checks import Floats, finite, non_negative, same_length, sample, vector

__all__ = ["fit_lad", "fit_wls", "linear_estimator_variance", "tilted_weights"]


def linear_estimator_variance(weights: ArrayLike, sigma: ArrayLike) -> float:
    """The variance of sum(w Y) for independent Y: sum(w^2 sigma^2).

    `weights` has shape (n,). `sigma` is one standard deviation, or has shape (n,).
    """
    w, sigmas = vector("weights", weights), non_negative("sigma", np.atleast_1d(sigma))
    if np.ndim(sigma):
        same_length(weights=w, sigma=sigmas)
    return float(np.sum((w * sigmas) ** 2))


def tilted_weights(n: int, epsilon: float) -> Floats:
    """(1 + epsilon) / n for the first half of n observations, and (1 - epsilon) / n after."""
    if n < 2 or n % 2:
        raise ValueError(f"the sample size must be even and positive, not {n}")
    tilt = finite("epsilon", epsilon)
    return np.repeat([1 + tilt, 1 - tilt], n // 2) / n


def fit_wls(x: ArrayLike, y: ArrayLike, weights: ArrayLike) -> tuple[float, float]:
    """The (intercept, slope) that minimise sum(w u^2). All three arguments have shape (n,).

    These are the OLS formulas with every mean and sum weighted. A weight of 0 drops its point.
    """
    xs, ys = sample(x, y)
    w = non_negative("weights", weights)
    same_length(x=xs, weights=w)
    kept = xs[w > 0]
    if not len(kept) or kept.min() == kept.max():
        raise ValueError("weights must be positive at two or more different values of x")
    w = w / w.max()
    # Measured from the heaviest point, rounding in the mean cannot swamp far lighter points.
    x0, y0 = xs[w.argmax()], ys[w.argmax()]
    dx, dy = xs - x0, ys - y0
    dx_mean, dy_mean = np.average(dx, weights=w), np.average(dy, weights=w)
    dx -= dx_mean
    slope = np.sum(w * dx * (dy - dy_mean)) / np.sum(w * dx**2)
    return float(y0 + dy_mean - slope * (x0 + dx_mean)), float(slope)


def fit_lad(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The (intercept, slope) that minimise sum(|u|), for x and y of shape (n,).

    Solved as a linear programme, like R's `quantreg::rq`. Where several lines tie, this is one.
    """
    from scipy.optimize import linprog  # slow to import, and needed nowhere else

    xs, ys = sample(x, y)
    # The solver's tolerances are absolute, so it gets data on a scale that outliers do not set.
    x_centre, x_scale = xs.mean(), xs.std()
    y_centre = np.median(ys)
    distances = np.abs(ys - y_centre)
    y_scale = np.median(distances) or distances.max() or 1.0
    design = np.vstack([np.ones(len(xs)), (xs - x_centre) / x_scale])
    # The dual has two constraints whatever n is, and their multipliers are the coefficients.
    dual = linprog(
        (ys - y_centre) / y_scale, A_eq=design, b_eq=[0, 0], bounds=(-1, 1), method="highs-ipm"
    )
    if not dual.success:
        raise ValueError(f"least absolute deviations could not be solved: {dual.message}")
    height, slope = dual.eqlin.marginals * y_scale / [1, x_scale]
    return float(y_centre + height - slope * x_centre), float(slope)
