"""Ordinary least squares with one regressor: coefficients, fit and standard errors.

Throughout, x and y have shape (n,), u is the residual, and Sxx = sum((x - mean(x))^2).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._checks import Floats, sample

__all__ = [
    "coefficient_covariance",
    "dummy_regression",
    "fit_ols",
    "fit_statistics",
    "homoskedastic_se",
    "ols_residuals",
    "robust_se",
]


class _Fit(NamedTuple):
    intercept: float
    slope: float
    n: int
    x_mean: float
    sxx: float
    dx: Floats
    residuals: Floats


def _dot(a: Floats, b: Floats) -> float:
    # BLAS starts threads for a long product, and on a busy machine they cost more than they save.
    return float(a.dot(b) if len(a) <= 10_000 else np.einsum("i,i", a, b))


def _fit(x: ArrayLike, y: ArrayLike, at_least: int) -> _Fit:
    xs, ys = sample(x, y, at_least)
    n = len(xs)
    x_mean, y_mean = float(xs.sum()) / n, float(ys.sum()) / n
    # Centring first keeps the digits that raw sums of squares lose when x is far from zero.
    dx, residuals = xs - x_mean, ys - y_mean
    sxx = _dot(dx, dx)
    slope = _dot(dx, residuals) / sxx
    residuals -= slope * dx
    return _Fit(y_mean - slope * x_mean, slope, n, x_mean, sxx, dx, residuals)


def fit_ols(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """(intercept, slope), where slope = Sxy / Sxx and the line passes through the means."""
    fit = _fit(x, y, at_least=2)
    return fit.intercept, fit.slope


def ols_residuals(x: ArrayLike, y: ArrayLike) -> Floats:
    """y - intercept - slope x. Shape (n,)."""
    return _fit(x, y, at_least=2).residuals


def dummy_regression(d: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """OLS on a 0/1 regressor: (mean of y where d is 0, mean where d is 1 less that mean)."""
    coefficients = fit_ols(d, y)
    if not np.isin(np.asarray(d, dtype=float), (0, 1)).all():
        raise ValueError("d must hold only 0 and 1")
    return coefficients


def fit_statistics(x: ArrayLike, y: ArrayLike) -> tuple[float, float, float, float]:
    """(R^2, adjusted R^2, SER, F), with s^2 = SSR / (n - 2).

    R^2 = ESS / TSS; adjusted R^2 = 1 - s^2 / (TSS / (n - 1)); SER = s; and F = ESS / s^2 is the
    homoskedasticity-only statistic for a zero slope, infinite when the fit is perfect.
    """
    fit = _fit(x, y, at_least=3)
    if np.ptp(np.asarray(y, dtype=float)) == 0:
        raise ValueError("y is constant, so there is no variation to explain")
    ess, ssr = fit.slope**2 * fit.sxx, _dot(fit.residuals, fit.residuals)
    tss, s2 = ess + ssr, ssr / (fit.n - 2)
    return ess / tss, 1 - s2 * (fit.n - 1) / tss, s2**0.5, ess / s2 if s2 else np.inf


def coefficient_covariance(x: ArrayLike, y: ArrayLike) -> Floats:
    """The homoskedasticity-only s^2 (X'X)^-1, with s^2 on n - 2. Shape (2, 2), intercept first."""
    fit = _fit(x, y, at_least=3)
    slope_variance = _dot(fit.residuals, fit.residuals) / (fit.n - 2) / fit.sxx
    mean_square = fit.sxx / fit.n + fit.x_mean**2
    return slope_variance * np.array([[mean_square, -fit.x_mean], [-fit.x_mean, 1.0]])


def homoskedastic_se(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """(intercept's, slope's) = s sqrt(mean(x^2) / Sxx) and s / sqrt(Sxx), with s^2 on n - 2."""
    intercept_se, slope_se = np.sqrt(coefficient_covariance(x, y).diagonal())
    return float(intercept_se), float(slope_se)


def robust_se(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """(intercept's, slope's) HC1 standard errors: sqrt(n / (n - 2) sum(w^2 u^2)).

    Each coefficient is sum(w y). The slope has w = (x - mean(x)) / Sxx, and the intercept has
    1 / n less mean(x) times that.
    """
    _, _, n, x_mean, sxx, scores, residuals = _fit(x, y, at_least=3)
    # The fit's two arrays are reused: at large n, fresh memory costs more than the arithmetic.
    scores *= residuals
    slope_variance = _dot(scores, scores) / sxx**2
    scores *= -n * x_mean / sxx
    scores += residuals
    intercept_variance = _dot(scores, scores) / n**2
    correction = n / (n - 2)
    return (correction * intercept_variance) ** 0.5, (correction * slope_variance) ** 0.5
