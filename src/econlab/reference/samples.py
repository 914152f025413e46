"""The simulated data of labs 1 and 2, drawn from R's random stream."""

import numpy as np

from econlab_kit.rstream import RStream

from ._checks import Floats

__all__ = [
    "coverage_samples",
    "fan_sample",
    "fan_samples",
    "grouped_sample",
    "heavy_tailed_samples",
    "normal_sample",
    "standard_normal_samples",
]


def normal_sample(seed: int = 4) -> Floats:
    """100 draws from N(5, 25)."""
    return coverage_samples(1, seed)[0]


def coverage_samples(count: int = 10_000, seed: int = 1) -> Floats:
    """Samples from N(5, 25). Shape (count, 100)."""
    return RStream(seed).rnorm((count, 100), mean=5, sd=5)


def standard_normal_samples(count: int = 100_000, seed: int = 1) -> Floats:
    """The draws on which the mean meets the weighted estimator. Shape (count, 100)."""
    stream, samples = RStream(seed), np.empty((count, 100))
    # Drawn in blocks, since the stream's working arrays are several times the size of its result.
    for block in np.array_split(samples, count // 1000 + 1):
        block[:] = stream.rnorm(block.shape)
    return samples


def grouped_sample(seed: int = 123) -> tuple[Floats, Floats]:
    """(x, y): 25 points at each x of 10, 15, 20 and 25; y = 720 - 3.3 x + u, and u has s.d. x."""
    x = np.repeat([10.0, 15.0, 20.0, 25.0], 25)
    return x, RStream(seed).rnorm(100, mean=720 - 3.3 * x, sd=x)


def fan_samples(count: int = 2000, seed: int = 905) -> tuple[Floats, Floats]:
    """(x, samples): x = 1, ..., 500, and each of `count` rows has mean x and s.d. 0.6 x."""
    x = np.arange(1.0, 501.0)
    return x, RStream(seed).rnorm((count, 500), mean=x, sd=0.6 * x)


def fan_sample(seed: int = 905) -> tuple[Floats, Floats]:
    """(x, y): the first of `fan_samples`."""
    x, samples = fan_samples(1, seed)
    return x, samples[0]


def heavy_tailed_samples(count: int = 100, seed: int = 2) -> tuple[Floats, Floats]:
    """(x, samples): 50 even steps on [0, 10], and `count` rows of y = 1 + 2 x + u.

    u is normal with s.d. 1, except that one time in ten its s.d. is 10.
    """
    stream, x = RStream(seed), np.linspace(0, 10, 50)
    sd = np.where(stream.runif((count, 50)) < 0.1, 10, 1)
    return x, stream.rnorm((count, 50), mean=1 + 2 * x, sd=sd)
