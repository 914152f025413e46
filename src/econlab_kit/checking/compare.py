"""When two answers are the same."""

import math

from ..cases import Array, Case
from .records import Attempt, Outcome

RELATIVE = 1e-6
# Absolute floors, for values that are zero but for rounding: one beside the answer's own scale.
FLOOR_BY_SCALE = 1e-9
FLOOR = 1e-12


def close(got: Array, wanted: Array) -> Array:
    """Element by element. `got` holds floats, and nothing is close to a NaN or an infinity."""
    size = abs(wanted)
    floor = FLOOR_BY_SCALE * float(size.max(initial=0)) + FLOOR
    return abs(got - wanted) <= RELATIVE * size + (floor if math.isfinite(floor) else -math.inf)


def matches(got: Array, wanted: Array) -> bool:
    return bool(close(got, wanted).all())


def shaped(outcome: Outcome | None, like: Array) -> Array | None:
    """The result in the expected shape, if only axes of length one set them apart."""
    if outcome is None or outcome.value is None:
        return None
    if outcome.value.squeeze().shape != like.squeeze().shape:
        return None
    return outcome.value.reshape(like.shape)


def passes(outcome: Outcome | None, case: Case) -> bool:
    got = shaped(outcome, case.expected)
    return got is not None and matches(got, case.expected)


def failures(attempt: Attempt, cases: list[Case]) -> list[Case]:
    """The cases that a finished attempt fails. Each is compared once, however often it is asked."""
    for case in cases:
        if case.name not in attempt.judged:
            attempt.judged[case.name] = passes(attempt.cases.get(case.name), case)
    return [case for case in cases if not attempt.judged[case.name]]
