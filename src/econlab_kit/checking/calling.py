"""Call a student's function on one case, and record what happened as plain data."""

import io
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from decimal import Decimal
from numbers import Real
from types import FrameType
from typing import Any

import numpy as np

from ..cases import Array, Encoded, Key, decode
from .answers import Answers, Namespace
from .records import Attempt, Ending, Outcome

MOST_VALUES = 100_000
MOST_TEXT = 300


class Sink(io.TextIOBase):
    """Stands in for stdout: keeps nothing, but notes that something was printed."""

    encoding = "utf-8"
    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


def as_numbers(result: Any) -> Array:
    """A float array from any nesting of numbers, lists, tuples, arrays, Series and frames."""
    if isinstance(result, list | tuple) and len(result) <= MOST_VALUES:
        # Squeezing each member lets (1.5, np.array([2.0])) through.
        return np.array([np.squeeze(as_numbers(member)) for member in result], dtype=float)
    array = np.asarray(result)
    if array.dtype.kind == "O" and all(
        isinstance(v, Real | Decimal | np.bool_) for v in array.flat
    ):
        return array.astype(float)
    if array.dtype.kind not in "biuf":
        raise TypeError("not numbers")
    return array.astype(float)


def describe_error(error: BaseException, namespace: Namespace) -> Outcome:
    """The error at the deepest line that the student wrote, never in a frame of ours."""
    try:
        detail = str(error)
    except Exception:  # the student's own exception class may be broken too
        detail = ""
    outcome = Outcome(Ending.RAISED, error=type(error).__name__, detail=detail[:MOST_TEXT])
    own = [
        pair for pair in traceback.walk_tb(error.__traceback__) if pair[0].f_globals is namespace
    ]
    if not own:
        return outcome
    frame, line = own[-1]
    code = linecache.getline(frame.f_code.co_filename, line or 0).strip()[:MOST_TEXT]
    function = frame.f_code.co_qualname.partition(".")[0]
    return replace(outcome, function=function, line=line or 0, code=code)


def describe_syntax_error(error: SyntaxError, source: str) -> Outcome:
    lines = source.split("\n")
    line = min(error.lineno or 1, len(lines))
    code = lines[line - 1].strip()[:MOST_TEXT]
    name, detail = type(error).__name__, str(error.msg)[:MOST_TEXT]
    return Outcome(Ending.SYNTAX, error=name, detail=detail, line=line, code=code)


@contextmanager
def _watching_for(packages: tuple[str, ...]) -> Iterator[list[str]]:
    """Collect those of the packages whose code is called. Importing one is not calling it."""
    called: list[str] = []

    def on_call(frame: FrameType, event: str, argument: Any) -> None:
        module = frame.f_globals.get("__name__") or ""
        if module.startswith(packages) and not called:
            caller: FrameType | None = frame
            while caller is not None and caller.f_code is not call.__code__:
                if caller.f_code.co_filename.startswith("<frozen importlib"):
                    return
                caller = caller.f_back
            called.append(module.partition(".")[0])

    previous = sys.gettrace()
    if packages:
        sys.settrace(on_call)
    try:
        yield called
    finally:
        sys.settrace(previous)


def _same(after: Any, before: Any) -> bool:
    if isinstance(before, np.ndarray):
        return np.array_equal(after, before)
    # A frame may gain columns: that is ordinary pandas, and spoils nothing that was there.
    return not hasattr(before, "columns") or after.iloc[:, : before.shape[1]].equals(before)


def call(
    function: Callable[..., Any],
    encoded: Encoded,
    namespace: Namespace,
    statsmodels: bool,
    note_changes: bool = False,
) -> Outcome:
    arguments, sink = decode(encoded), Sink()
    forbidden = () if statsmodels else ("statsmodels.", "econlab.reference")
    try:
        with redirect_stdout(sink), redirect_stderr(Sink()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with _watching_for(forbidden) as called:
                result = function(*arguments)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit() too
        return describe_error(error, namespace)
    if called:
        return Outcome(Ending.FORBIDDEN, detail=called[0])
    if result is None:
        return Outcome(Ending.NOTHING, printed=sink.used)
    try:
        value = as_numbers(result)
    except Exception:
        return Outcome(Ending.NOT_NUMBERS, detail=_kind_of(result))
    originals = decode(encoded) if note_changes else ()
    changed = tuple(i for i, pair in enumerate(zip(arguments, originals)) if not _same(*pair))
    kept = value if value.size <= MOST_VALUES else None
    return Outcome(Ending.VALUE, kept, value.shape, changed=changed)


def _kind_of(result: Any) -> str:
    """A type as Python would write it, such as `tuple[float, ndarray(8,)]`."""

    def name(value: Any) -> str:
        return type(value).__name__ + (str(value.shape) if isinstance(value, np.ndarray) else "")

    if isinstance(result, list | tuple):
        return f"{name(result)}[{', '.join(map(name, result[:4]))}]"
    return name(result)


def examine(key: Key, answers: Answers) -> Attempt:
    """Run an answer, in this process, on the public cases and the probes."""
    with answers.restored():
        attempt = Attempt(answers.facts(key.name))
        if attempt.facts.defined:
            function, namespace = answers.functions[key.name], answers.namespace
            for case in key.public:
                attempt.cases[case.name] = call(
                    function, case.arguments, namespace, key.statsmodels, note_changes=True
                )
            for probe in key.probes:
                attempt.probes[probe.name] = call(function, probe.arguments, namespace, True)
    return attempt
