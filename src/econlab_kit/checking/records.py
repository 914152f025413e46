"""Plain data about what a student's function is and did. It crosses processes as JSON."""

from dataclasses import dataclass, field
from enum import StrEnum

from ..cases import Array


class Ending(StrEnum):
    """How one call, or one top-level statement, ended."""

    VALUE = "value"
    NOTHING = "nothing"
    NOT_NUMBERS = "not_numbers"
    RAISED = "raised"
    SYNTAX = "syntax"
    FORBIDDEN = "forbidden"
    CPU = "cpu"
    MEMORY = "memory"
    WALL = "wall"
    CRASHED = "crashed"


FATAL = (Ending.CPU, Ending.MEMORY, Ending.WALL, Ending.CRASHED)


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    value: Array | None = None  # None also when the result is far too large to be right
    shape: tuple[int, ...] = ()
    error: str = ""
    detail: str = ""
    function: str = ""
    line: int = 0
    code: str = ""
    printed: bool = False
    changed: tuple[int, ...] = ()  # positions of the arguments that the call altered


@dataclass(frozen=True)
class Facts:
    """What can be read off an answer without calling it."""

    defined: bool
    similar: str = ""  # a function with nearly the question's name
    stub: bool = False
    unused: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()  # notebook variables that it reads
    calls: tuple[str, ...] = ()  # other questions' answers that it relies on


@dataclass
class Attempt:
    """One question's record: outcomes by case name, and by probe name."""

    facts: Facts
    cases: dict[str, Outcome] = field(default_factory=dict)
    probes: dict[str, Outcome] = field(default_factory=dict)
    broken_cell: Outcome | None = None  # a cell that would have defined it, but did not compile
    judged: dict[str, bool] = field(default_factory=dict, init=False)  # see compare.failures

    def ended_in(self, *endings: Ending) -> bool:
        return any(outcome.ending in endings for outcome in self.cases.values())
