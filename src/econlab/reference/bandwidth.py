"""Bias, bandwidth choice and standard errors for Gaussian local fits (Hansen, 19.9 to 19.17).

`x` and `y` have shape (n,), and h is the kernel's standard deviation.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.polynomial import Legendre
from numpy.typing import ArrayLike

from ._checks import Floats, column, finite, non_negative, positive, same_length, sample, vector
from ._pooled import Pooled, pool
from ._smoother import LINE, MEAN, line_variances, prediction_errors
from .inference import confidence_interval
from .local import local_linear, nadaraya_watson

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = [
    "confidence_band",
    "cv_bandwidth",
    "cv_criterion",
    "local_linear_se",
    "loo_errors",
    "nw_cv_bandwidth",
    "rot_bandwidth",
    "smoothing_bias",
    "wage_profiles",
]


def smoothing_bias(
    x: ArrayLike, m_x: ArrayLike, grid: ArrayLike, m_grid: ArrayLike, h: float
) -> tuple[Floats, Floats]:
    """The exact bias given x of (Nadaraya-Watson, local linear), at each grid point.

    `m_x` and `m_grid` are the true curve at x and on the grid. Both estimators are linear in y,
    so the expected fit is the fit to `m_x`.
    """
    truth = vector("m_grid", m_grid)
    same_length(grid=vector("grid", grid), m_grid=truth)
    return nadaraya_watson(x, m_x, grid, h) - truth, local_linear(x, m_x, grid, h) - truth


def rot_bandwidth(x: ArrayLike, y: ArrayLike, lower: float, upper: float) -> float:
    """Fan and Gijbels' rule of thumb, 0.58 (s^2 (upper - lower) / (n B))^(1/5).

    s^2 is the residual variance of a quartic pilot m, on n - 5. B is the mean over all n points
    of (m''/2)^2, counted as 0 outside [lower, upper].
    """
    xs, ys = sample(x, y, at_least=6)
    if finite("lower", lower) >= finite("upper", upper):
        raise ValueError(f"lower must be less than upper, and they are {lower} and {upper}")
    inside = xs[(lower <= xs) & (xs <= upper)]
    if not len(inside):
        raise ValueError("no value of x lies between lower and upper")
    origin, n, ys = xs.min(), len(xs), ys - np.median(ys)
    pilot = _polynomial(xs - origin, ys, 4)
    variance = np.sum((ys - pilot(xs - origin)) ** 2) / (n - 5)
    curvature = np.sum((pilot.deriv(2)(inside - origin) / 2) ** 2) / n
    if min(np.sqrt(variance), np.sqrt(curvature) * np.ptp(xs) ** 2) <= 1e-13 * np.ptp(ys):
        raise ValueError("the pilot has no noise or no curvature, so the rule gives no bandwidth")
    return float(0.58 * (variance * (upper - lower) / (n * curvature)) ** 0.2)


def loo_errors(x: ArrayLike, y: ArrayLike, h: float) -> Floats:
    """Each y less its local linear fit without that one observation (its ties stay). Shape (n,)."""
    xs, ys = sample(x, y)
    return prediction_errors(pool(xs, ys), ys, positive("h", h), LINE)


def cv_criterion(x: ArrayLike, y: ArrayLike, h: float) -> tuple[float, float]:
    """The mean squared leave-one-out error of (Nadaraya-Watson, local linear). The mean is on n."""
    xs, ys = sample(x, y)
    data, h = pool(xs, ys), positive("h", h)
    return _criterion(data, ys, h, MEAN), _criterion(data, ys, h, LINE)


def cv_bandwidth(x: ArrayLike, y: ArrayLike, candidates: ArrayLike) -> float:
    """The candidate with the least mean squared leave-one-out error for the local linear fit.

    Of tied candidates, this is the first.
    """
    return _best_candidate(x, y, candidates, LINE)


def nw_cv_bandwidth(x: ArrayLike, y: ArrayLike, candidates: ArrayLike) -> float:
    """As `cv_bandwidth`, for Nadaraya-Watson."""
    return _best_candidate(x, y, candidates, MEAN)


def local_linear_se(x: ArrayLike, y: ArrayLike, grid: ArrayLike, h: float) -> Floats:
    """The sandwich standard error of the local linear fit at each grid point.

    With Z = (1, x - g), kernel weights K and leave-one-out errors e at the same h, it is the root
    of the first entry of (Z'KZ)^-1 (Z'K^2 e^2 Z) (Z'KZ)^-1. There is no degrees-of-freedom factor.
    """
    xs, ys = sample(x, y)
    data, targets, h = pool(xs, ys), vector("grid", grid), positive("h", h)
    errors = prediction_errors(data, ys, h, LINE)
    return np.sqrt(line_variances(data, errors**2, targets, h))


def confidence_band(fit: ArrayLike, se: ArrayLike, level: float) -> tuple[Floats, Floats]:
    """The pointwise band (lower, upper) = fit -/+ z se, with a normal critical value."""
    centres, errors = vector("fit", fit), non_negative("se", se)
    same_length(fit=centres, se=errors)
    _, critical = confidence_interval(0.0, 1.0, level)
    return centres - critical * errors, centres + critical * errors


def wage_profiles(workers: "DataFrame", grid: ArrayLike, h: float) -> tuple[Floats, Floats]:
    """Log wage on experience in CPS1985, on the grid: (local linear, OLS quadratic)."""
    experience, wage = column(workers, "experience"), column(workers, "wage")
    if wage.min() <= 0:
        raise ValueError("wage must be positive, to have a logarithm")
    local = local_linear(experience, np.log(wage), grid, h)
    return local, _polynomial(experience, np.log(wage), 2)(vector("grid", grid))


def _polynomial(x: Floats, y: Floats, degree: int) -> Legendre:
    """The OLS polynomial, in a basis that is far better conditioned than powers of x."""
    fit, (_, rank, _, _) = Legendre.fit(x, y, degree, full=True)
    if rank <= degree:
        raise ValueError(f"a polynomial of degree {degree} needs {degree + 1} distinct values of x")
    return fit


def _criterion(data: Pooled, y: Floats, h: float, degree: int) -> float:
    return float(np.mean(prediction_errors(data, y, h, degree) ** 2))


def _best_candidate(x: ArrayLike, y: ArrayLike, candidates: ArrayLike, degree: int) -> float:
    xs, ys = sample(x, y)
    bandwidths = [positive("each candidate", h) for h in vector("candidates", candidates)]
    data = pool(xs, ys)
    criteria = np.array([_criterion(data, ys, h, degree) for h in bandwidths])
    if np.isnan(criteria).all():
        raise ValueError("x has too few distinct values to fit without each observation in turn")
    return bandwidths[np.nanargmin(criteria)]
