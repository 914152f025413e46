"""Large-sample tests and intervals, for a mean or for a coefficient."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr, ndtri

from ._checks import Floats, finite, positive, probability, vector

__all__ = [
    "confidence_interval",
    "known_sigma_interval",
    "mean_se",
    "p_value",
    "rejects",
    "t_statistic",
]


def mean_se(y: ArrayLike) -> float:
    """The standard error of the mean of n values: s / sqrt(n), with s on n - 1."""
    ys = vector("y", y, at_least=2)
    return float(ys.std(ddof=1) / np.sqrt(len(ys)))


def t_statistic(estimate: float, null: float, se: float) -> float:
    """(estimate - null) / se."""
    return (finite("estimate", estimate) - finite("null", null)) / positive("se", se)


def _tail_area(t: float | Floats, alternative: str) -> Floats:
    # Every area is taken as a left tail, which keeps its digits where 1 - Phi(t) would not.
    match alternative:
        case "two-sided":
            return 2 * ndtr(-np.abs(t))
        case "less":
            return ndtr(t)
        case "greater":
            return ndtr(-t)
    raise ValueError(f'alternative must be "two-sided", "less" or "greater", not {alternative!r}')


def p_value(t: float, alternative: str) -> float:
    """The normal p-value: 2 Phi(-|t|) if "two-sided", Phi(t) if "less", Phi(-t) if "greater"."""
    return float(_tail_area(finite("t", t), alternative))


def rejects(t: ArrayLike, alpha: float, alternative: str) -> NDArray[np.bool_]:
    """For each of m statistics, whether its p-value is below the significance level. Shape (m,)."""
    return _tail_area(vector("t", t), alternative) < probability("alpha", alpha)


def confidence_interval(estimate: float, se: float, level: float) -> tuple[float, float]:
    """(lower, upper) = estimate -/+ z se, where z is the normal quantile at (1 + level) / 2."""
    centre = finite("estimate", estimate)
    margin = -float(ndtri((1 - probability("level", level)) / 2)) * positive("se", se)
    return centre - margin, centre + margin


def known_sigma_margin(n: int, sigma: float, critical: float) -> float:
    return positive("critical", critical) * positive("sigma", sigma) / n**0.5


def known_sigma_interval(y: ArrayLike, sigma: float, critical: float) -> tuple[float, float]:
    """(lower, upper) = mean(y) -/+ critical sigma / sqrt(n), for n values of known s.d. sigma."""
    ys = vector("y", y)
    centre, margin = float(ys.mean()), known_sigma_margin(len(ys), sigma, critical)
    return centre - margin, centre + margin
