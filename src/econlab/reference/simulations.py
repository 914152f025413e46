"""The Monte Carlo experiments of labs 1 and 2. Each takes its draws, one sample to a row."""

import numpy as np
from numpy.typing import ArrayLike

from ._checks import Floats, finite, positive, replications
from .efficiency import tilted_weights
from .inference import known_sigma_margin, t_statistic
from .ols import fit_ols, homoskedastic_se, robust_se

__all__ = ["coverage", "covers", "mean_and_weighted", "rejection_rates"]


def covers(samples: ArrayLike, mu: float, sigma: float, critical: float) -> np.ndarray:
    """Whether each row's mean -/+ critical sigma / sqrt(n) holds mu. Shape (m, n) gives (m,)."""
    draws = replications(samples)
    margin = known_sigma_margin(draws.shape[1], sigma, critical)
    return np.abs(draws.mean(axis=1) - finite("mu", mu)) <= margin


def coverage(samples: ArrayLike, mu: float, sigma: float, critical: float) -> float:
    """The share of rows, of shape (m, n), whose mean -/+ critical sigma / sqrt(n) holds mu."""
    return float(covers(samples, mu, sigma, critical).mean())


def mean_and_weighted(samples: ArrayLike, epsilon: float) -> tuple[Floats, Floats]:
    """Each row's mean, and its sum under `tilted_weights`. Shape (m, n) gives two of (m,)."""
    draws = replications(samples)
    return draws.mean(axis=1), draws @ tilted_weights(draws.shape[1], epsilon)


def rejection_rates(
    x: ArrayLike, samples: ArrayLike, null: float, critical: float
) -> tuple[float, float]:
    """The share of samples with |t| > critical for slope = null: (homoskedastic, HC1).

    `x` has shape (n,), and each row of `samples`, of shape (m, n), is one y.
    """
    statistics = []
    for y in replications(samples):
        slope = fit_ols(x, y)[1]
        errors = homoskedastic_se(x, y)[1], robust_se(x, y)[1]
        statistics.append([t_statistic(slope, null, se) for se in errors])
    homoskedastic, robust = np.mean(np.abs(statistics) > positive("critical", critical), axis=0)
    return float(homoskedastic), float(robust)
