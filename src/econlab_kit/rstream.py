"""R's default random stream, so that a seed gives the sample that it gives in R."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtri

Size = int | tuple[int, ...]


class RStream:
    """The draws that follow `set.seed(seed)` in R. An array of draws is filled row by row."""

    def __init__(self, seed: int) -> None:
        # R scrambles the seed 50 times, and its next word is a position that it then resets.
        words = []
        for _ in range(50 + 625):
            seed = (69069 * seed + 1) % 2**32
            words.append(seed)
        self._bits = np.random.MT19937()
        self._bits.state = {
            "bit_generator": "MT19937",
            "state": {"key": np.array(words[-624:], dtype=np.uint32), "pos": 624},
        }

    def runif(self, size: Size, low: float = 0.0, high: float = 1.0) -> NDArray[np.float64]:
        """Uniform draws between `low` and `high`."""
        # R moves a raw zero just inside the interval.
        raw = np.maximum(self._bits.random_raw(size), 0.5)
        return low + (high - low) * (raw * 2.3283064365386963e-10)

    def rnorm(self, size: Size, mean: ArrayLike = 0.0, sd: ArrayLike = 1.0) -> NDArray[np.float64]:
        """Normal draws. `mean` and `sd` may be arrays, one value per draw."""
        coarse, fine = self.runif((int(np.prod(size)), 2)).T
        standard = ndtri((np.floor(2**27 * coarse) + fine) / 2**27).reshape(size)
        return np.asarray(mean) + np.asarray(sd) * standard
