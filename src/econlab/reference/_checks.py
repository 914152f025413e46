"""Turn callers' inputs into clean arrays, or say what is wrong with them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def vector(name: str, values: ArrayLike, at_least: int = 1) -> Floats:
    try:
        array = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers") from error
    if array.ndim != 1:
        raise ValueError(f"{name} must be one-dimensional, not of shape {array.shape}")
    if len(array) < at_least:
        raise ValueError(f"{name} needs at least {at_least} values, and has {len(array)}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} holds a value that is not finite")
    return array


def same_length(**arrays: Floats) -> None:
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"lengths differ: {lengths}")


def sample(x: ArrayLike, y: ArrayLike, at_least: int = 2) -> tuple[Floats, Floats]:
    """A regression's data: equal lengths, finite, and a regressor that varies."""
    xs, ys = vector("x", x, at_least), vector("y", y)
    same_length(x=xs, y=ys)
    if xs.min() == xs.max():
        raise ValueError("the regressor is constant, so no slope can be estimated")
    return xs, ys


def positive(name: str, value: float) -> float:
    if not 0 < value < np.inf:
        raise ValueError(f"{name} must be positive and finite, not {value}")
    return float(value)
