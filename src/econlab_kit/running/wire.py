"""Records as JSON. What comes from a student's process is checked field by field."""

import builtins
from dataclasses import replace
from typing import Any

import numpy as np

from ..checking.calling import MOST_TEXT
from ..checking.records import FATAL, Ending, Facts, Outcome

MOST_LINE_BYTES = 8 * 2**20


def pack(outcome: Outcome) -> dict[str, Any]:
    return vars(outcome) | {"value": None if outcome.value is None else outcome.value.tolist()}


def _text(value: Any) -> str:
    return str(value)[:MOST_TEXT].encode(errors="replace").decode()


def unpack_outcome(data: Any) -> Outcome:
    if Ending(data["ending"]) in FATAL:
        raise ValueError("only the supervisor can tell that a limit was reached")
    return Outcome(
        Ending(data["ending"]),
        None if data["value"] is None else np.array(data["value"], dtype=float),
        tuple(map(int, data["shape"][:32])),
        _text(data["error"]),
        _text(data["detail"]),
        _text(data["function"]),
        int(data["line"]),
        _text(data["code"]),
        bool(data["printed"]),
        tuple(map(int, data["changed"][:32])),
    )


def unpack_facts(data: Any) -> Facts:
    names = (tuple(map(_text, data[field][:32])) for field in ("unused", "variables", "calls"))
    return Facts(bool(data["defined"]), _text(data["similar"]), bool(data["stub"]), *names)


def redacted(outcome: Outcome, most_lines: int) -> Outcome:
    """A hidden case's outcome without any free text, which could carry the case's inputs."""
    if outcome.ending in FATAL:
        return outcome
    bare = Outcome(outcome.ending, outcome.value)
    if outcome.ending is not Ending.RAISED:
        return bare
    kind = vars(builtins).get(outcome.error)
    built_in = isinstance(kind, type) and issubclass(kind, BaseException)
    line = outcome.line if 0 < outcome.line <= most_lines else 0
    return replace(bare, error=outcome.error if built_in else "Exception", line=line)
