"""Draw a question's cases, and freeze the reference's and each mistake's outputs as plain data."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import numpy as np

from econlab_kit.cases import Array, Encoded, decode
from econlab_kit.checking.answers import Answers
from econlab_kit.checking.calling import call
from econlab_kit.checking.compare import matches, shaped

from ..errors import UserError
from ..labs.spec import Arguments, Draw, Property, Random, Redraw, Rows
from .source import Source, Task
from .variants import answers_with, wrong_body

Json = dict[str, Any]
MOST_DRAWS = 200
PUBLIC_SHARE = 1 / 3


def encode(arguments: Arguments) -> Encoded:
    def encoded(argument: Any) -> Any:
        if isinstance(argument, Rows):
            rows = argument.rows and [int(row) for row in argument.rows]
            return asdict(argument) | {"rows": rows}
        return np.asarray(argument).tolist()

    return [encoded(argument) for argument in arguments]


def rounded(values: Any, digits: int) -> Any:
    """Well inside the tolerance, and short enough to hide the last bits, which BLAS builds vary."""
    array = np.asarray(values)
    if array.dtype == bool:
        return array.tolist()
    kept = [None if np.isnan(v) else float(f"{v:.{digits}g}") for v in array.astype(float).flat]
    return np.array(kept, dtype=object).reshape(array.shape).tolist()


def case_points(points: float, public: int, hidden: int) -> list[float]:
    """Public cases carry at most a third. Binary fractions add up with no rounding error."""
    unit = 2.0 ** np.floor(np.log2(points * PUBLIC_SHARE / public))
    while (rest := points - public * unit) < hidden * unit:
        unit /= 2
    each, spare = divmod(rest // unit, hidden)
    shares = [unit * (each + (index < spare)) for index in range(hidden)]
    shares[-1] += rest - sum(shares)
    return [float(share) for share in [unit] * public + shares]


def _random(*words: object) -> Random:
    return Random(np.frombuffer(hashlib.sha256(repr(words).encode()).digest(), dtype="<u4"))


class _Freezer:
    def __init__(self, source: Source, task: Task) -> None:
        self.task = task
        self.wrong: dict[str, Answers] = {
            mistake.name: answers_with(source, task, wrong_body(task, mistake))
            for mistake in task.question.mistakes
        }
        self.public_answers: list[Array] = []

    def case(self, name: str, hidden: bool, draw: Arguments | Draw, random: Random) -> Json:
        for _ in range(MOST_DRAWS if callable(draw) else 1):
            try:
                arguments = encode(draw(random) if callable(draw) else draw)
                return {"name": name, "hidden": hidden} | self._outputs(arguments, hidden)
            except Redraw as error:
                reason = error
        raise UserError(f"{self.task.name}: case {name} is never fair: {reason}")

    def _outputs(self, arguments: Encoded, hidden: bool) -> Json:
        expected = np.asarray(self.task.question.reference(*decode(arguments)))
        if not np.isfinite(expected).all():
            raise Redraw("the reference's answer is not finite")
        if hidden and any(
            seen.shape == expected.shape and matches(seen.astype(float), expected)
            for seen in self.public_answers
        ):
            raise Redraw("a public case has the same answer")
        mistakes = {}
        for name, answers in self.wrong.items():
            outcome = call(answers.functions[self.task.name], arguments, answers.namespace, True)
            got = shaped(outcome, expected)
            if got is None or not np.isfinite(got).all():
                raise Redraw(f"mistake {name} gives no finite result of the right shape: {outcome}")
            mistakes[name] = rounded(got, 9)
        if not hidden:
            self.public_answers.append(expected)
        return {"arguments": arguments, "expected": rounded(expected, 11), "mistakes": mistakes}


def _probe(fact: Property, first: Encoded, reference: Callable[..., Any]) -> Json:
    arguments = encode(fact.change(*decode(first)))
    shift = fact.shift(*decode(first)) if callable(fact.shift) else fact.shift
    shape = np.shape(reference(*decode(arguments)))
    return {
        "name": fact.name,
        "arguments": arguments,
        "scale": rounded(fact.scale, 11),
        "shift": rounded(np.broadcast_to(np.asarray(shift, dtype=float), shape), 11),
        "hint": [fact.en, fact.zh],
    }


def freeze(source: Source, task: Task, seed: int | None) -> Json:
    question, freezer = task.question, _Freezer(source, task)
    if not (question.public and question.hidden and question.points > 0):
        raise UserError(f"{task.name} needs points, a public case and a hidden case.")
    cases = [
        freezer.case(name, False, draw, _random(task.name, name))
        for name, draw in question.public.items()
    ]
    cases += [
        freezer.case(f"hidden_{number}", True, draw, _random(source.name, task.name, number, seed))
        for number, draw in enumerate(question.hidden, start=1)
    ]
    first = cases[0]["arguments"]
    return {
        "name": task.name,
        "points": question.points,
        "parameters": task.parameters,
        "statsmodels": question.statsmodels,
        "parts": [list(part) for part in question.parts],
        "curve": question.curve,
        "hidden_count": len(question.hidden),
        "hints": {mistake.name: [mistake.en, mistake.zh] for mistake in question.mistakes},
        "cases": cases,
        "probes": [_probe(fact, first, question.reference) for fact in question.properties],
    }
