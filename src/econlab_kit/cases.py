"""Read a lab's frozen cases: `lab.json` and `cases/*.json` in a folder of otter tests."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .datasets import Rows
from .language import Text

Array = NDArray[Any]
Encoded = list[Any]  # a call's arguments as JSON holds them

# The grader's child process has no tests folder, so it is handed the public inputs here.
given_examples: dict[str, dict[str, Encoded]] = {}


def decode(arguments: Encoded) -> tuple[Any, ...]:
    """Fresh objects each time, so that a function that changes them harms no other call."""
    return tuple(_decoded(argument) for argument in arguments)


def _decoded(argument: Any) -> Any:
    if isinstance(argument, dict):
        return Rows(**argument).frame()
    return np.array(argument) if isinstance(argument, list) else argument


@dataclass(frozen=True)
class Case:
    name: str
    hidden: bool
    arguments: Encoded
    expected: Array
    mistakes: dict[str, Array]


@dataclass(frozen=True)
class Probe:
    """On `arguments`, a right answer gives scale * (its first public result) + shift."""

    name: str
    arguments: Encoded
    scale: Array
    shift: Array
    hint: Text


@dataclass(frozen=True)
class Key:
    """All that is known about one question. Public cases come first, the smallest leading."""

    name: str
    points: float
    parameters: list[str]
    statsmodels: bool
    parts: list[Text]
    curve: str | None
    hidden_count: int
    hints: dict[str, Text]
    cases: list[Case]
    probes: list[Probe]

    @property
    def public(self) -> list[Case]:
        return [case for case in self.cases if not case.hidden]

    @property
    def hidden(self) -> list[Case]:
        return [case for case in self.cases if case.hidden]

    def without_hidden(self) -> "Key":
        return replace(self, cases=self.public)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Key":
        cases = [
            Case(
                case["name"],
                case["hidden"],
                case["arguments"],
                np.array(case["expected"]),
                {name: np.array(value, dtype=float) for name, value in case["mistakes"].items()},
            )
            for case in data["cases"]
        ]
        probes = [
            Probe(
                probe["name"],
                probe["arguments"],
                np.array(probe["scale"], dtype=float),
                np.array(probe["shift"], dtype=float),
                Text(*probe["hint"]),
            )
            for probe in data["probes"]
        ]
        parts = [Text(*part) for part in data["parts"]]
        hints = {name: Text(*hint) for name, hint in data["hints"].items()}
        return replace(cls(**data), cases=cases, probes=probes, parts=parts, hints=hints)


@dataclass(frozen=True)
class Written:
    """A question answered in words. Students' copies have an empty `model_answer`."""

    name: str
    points: float
    prompt: Text
    model_answer: Text


@dataclass(frozen=True)
class Lab:
    name: str
    title: Text
    tests: Path
    keys: dict[str, Key]
    written: list[Written]
    kit_statements: dict[str, list[str]]
    """The digest of each statement that came with the template, and the names that it sets."""

    @property
    def points(self) -> float:
        return sum(key.points for key in self.keys.values())

    def without_hidden(self) -> "Lab":
        return replace(self, keys={name: key.without_hidden() for name, key in self.keys.items()})


def load_key(tests: Path, question: str) -> Key:
    return Key.from_json(json.loads((tests / "cases" / f"{question}.json").read_bytes()))


def load_lab(tests: Path) -> Lab:
    data = json.loads((tests / "lab.json").read_bytes())
    return Lab(
        data["name"],
        Text(*data["title"]),
        tests,
        {name: load_key(tests, name) for name in data["questions"]},
        [
            Written(w["name"], w["points"], Text(*w["prompt"]), Text(*w["model_answer"]))
            for w in data["written"]
        ],
        data["kit_statements"],
    )


def local_tests() -> Path:
    """The student's tests: beside this kit, wherever the notebook has moved to since."""
    beside_kit = Path(__file__).resolve().parents[1] / "tests"
    return beside_kit if (beside_kit / "lab.json").exists() else Path("tests").resolve()


def public_inputs(lab: Lab) -> dict[str, dict[str, Encoded]]:
    return {name: {c.name: c.arguments for c in key.public} for name, key in lab.keys.items()}


def example(question: str, case: str | None = None) -> tuple[Any, ...]:
    """The arguments of a public case, the first by default: `fit_ols(*example("fit_ols"))`."""
    examples = given_examples or public_inputs(load_lab(local_tests()))
    if question not in examples:
        raise ValueError(f"no question is called {question!r}; choose from {', '.join(examples)}")
    cases = examples[question]
    if case is not None and case not in cases:
        raise ValueError(f"{question} has no public case {case!r}; choose from {', '.join(cases)}")
    return decode(cases[case or next(iter(cases))])
