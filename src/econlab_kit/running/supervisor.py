"""Run a notebook and its answers in workers. After a hang or a crash, go on in a new one."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import psutil

from ..cases import Lab, public_inputs
from ..checking.answers import defined_in
from ..checking.compare import failures
from ..checking.records import FATAL, Attempt, Ending, Facts, Outcome
from . import wire
from .channel import Channel, Limits, Stopped
from .sandbox import Sandbox

# Imports on a cold, busy laptop are slow, and are not the student's doing.
START_UP = Limits(cpu_seconds=300, wall_seconds=600, memory_mb=8192)
# Past either of these, only definitions are run, so that no notebook holds up a class for long.
MOST_STOPPED_STATEMENTS = 10
TOP_LEVEL_CPU_LIMITS = 6


class GraderError(Exception):
    """No worker could be started. This is never the student's fault."""


class Problem(NamedTuple):
    cell: int
    line: int
    outcome: Outcome


@dataclass
class Run:
    attempts: dict[str, Attempt] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    cut_short: bool = False


class Step(NamedTuple):
    group: str  # a step that hangs or crashes takes the rest of its group with it
    name: str
    request: list[Any]


def run_notebook(cells: list[str], lab: Lab, sandbox: Sandbox, limits: Limits) -> Run:
    session = _Session(cells, lab, sandbox, limits)
    try:
        return session.run()
    finally:
        session.worker.close()


class _Session:
    def __init__(self, cells: list[str], lab: Lab, sandbox: Sandbox, limits: Limits) -> None:
        self.cells, self.lab, self.sandbox, self.limits = cells, lab, sandbox, limits
        self.worker = ExitStack()
        self.channel: Channel | None = None
        self.statements: list[tuple[int, int, bool]] = []
        self.broken: list[Problem] = []
        self.raised: dict[int, Outcome] = {}
        self.skipped: dict[int, Outcome] = {}
        self.crashed_once: set[object] = set()
        self.definitions_from: int | None = None
        self.last_statement: int | None = None

    def run(self) -> Run:
        keys = self.lab.keys
        facts = self._ask([Step(q, "", ["facts", q]) for q in keys], wire.unpack_facts)
        attempts = {
            q: Attempt(found if isinstance(found := facts[q][""], Facts) else Facts(defined=True))
            for q in keys
        }
        live = [keys[q] for q, a in attempts.items() if a.facts.defined and not a.facts.stub]

        # Everything that will be shown in words is gathered before any hidden input is sent.
        public = [
            Step(key.name, case.name, ["call", key.name, case.arguments, key.statsmodels, True])
            for key in live
            for case in key.public
        ]
        for question, outcomes in self._ask(public, wire.unpack_outcome).items():
            attempts[question].cases = outcomes
        live = [key for key in live if not attempts[key.name].ended_in(*FATAL)]
        probes = [
            Step(key.name, probe.name, ["call", key.name, probe.arguments, True])
            for key in live
            if failures(attempts[key.name], key.public)
            for probe in key.probes
        ]
        for question, outcomes in self._ask(probes, wire.unpack_outcome).items():
            attempts[question].probes = outcomes
        most_lines = max((cell.count("\n") + 1 for cell in self.cells), default=0)
        problems = self._problems()
        # Watching for statsmodels slows a call by a third, and the public cases reveal its use.
        hidden = [
            Step(key.name, case.name, ["call", key.name, case.arguments, unwatched])
            for key in live
            for unwatched in [not attempts[key.name].ended_in(Ending.FORBIDDEN)]
            for case in key.hidden
        ]
        for question, outcomes in self._ask(hidden, wire.unpack_outcome).items():
            attempts[question].cases |= {
                n: wire.redacted(o, most_lines) for n, o in outcomes.items()
            }

        self._blame_broken_cells(attempts)
        return Run(attempts, problems, self.definitions_from is not None)

    def _problems(self) -> list[Problem]:
        lost = [
            Problem(*self.statements[index][:2], outcome)
            for index, outcome in (self.raised | self.skipped).items()
            if outcome.error != "NotImplementedError"  # the question's own verdict says so
        ]
        return sorted(self.broken + lost, key=lambda problem: problem[:2])

    def _blame_broken_cells(self, attempts: dict[str, Attempt]) -> None:
        for problem in self.broken:
            for name in defined_in(self.cells[problem.cell]):
                if name in attempts and not attempts[name].cases:
                    attempts[name].broken_cell = problem.outcome

    def _ask(self, steps: list[Step], unpack: Callable[[Any], Any]) -> dict[str, dict[str, Any]]:
        """Each step's reply, or the Outcome that stopped it, by group and name."""
        replies: dict[str, dict[str, Any]] = {step.group: {} for step in steps}
        while steps:
            channel = self._ready()
            channel.send([step.request for step in steps])
            for done, step in enumerate(steps):
                try:
                    replies[step.group][step.name] = channel.receive(unpack, self.limits)
                except Stopped as stop:
                    steps = steps[done:]
                    if self._stands(stop, step[:2]):
                        replies[step.group][step.name] = stop.outcome
                        steps = [later for later in steps if later.group != step.group]
                    break
            else:
                break
        return replies

    def _stands(self, stop: Stopped, step: object) -> bool:
        """Drop the worker. A crash counts only if it repeats, as the system may have caused it."""
        self.worker.close()
        self.channel = None
        if stop.outcome.ending is Ending.CRASHED and step not in self.crashed_once:
            self.crashed_once.add(step)
            return False
        return True

    def _ready(self) -> Channel:
        """A worker that has run the notebook, less the statements that stopped earlier ones."""
        while self.channel is None:
            self.channel = self._start()
            self._run_statements(self.channel)
        return self.channel

    def _start(self) -> Channel:
        try:
            requests, replies, rules = self.worker.enter_context(self.sandbox.worker())
            channel = Channel(requests, replies, self.sandbox.cancelled)
            self.worker.callback(channel.close)
            channel.attach(channel.receive(int, START_UP))
            channel.send(
                rules
                | {
                    "cells": self.cells,
                    "questions": list(self.lab.keys),
                    "kit_statements": self.lab.kit_statements,
                    "examples": public_inputs(self.lab),
                }
            )
            plan = channel.receive(dict, START_UP)
        except (Stopped, OSError, psutil.Error) as error:
            raise GraderError(f"{error!r}\n{self.sandbox.last_errors()}") from error
        self.statements = plan["statements"]
        self.broken = [
            Problem(cell, data["line"], wire.unpack_outcome(data)) for cell, data in plan["broken"]
        ]
        return channel

    def _run_statements(self, channel: Channel) -> None:
        indices = [
            index
            for index, (_, _, is_definition) in enumerate(self.statements[: self.last_statement])
            if index not in self.skipped
            and (is_definition or self.definitions_from is None or index < self.definitions_from)
        ]
        channel.send([["run", index] for index in indices])
        spent = 0.0
        for index in indices:
            try:
                error = channel.receive(lambda d: d and wire.unpack_outcome(d), self.limits)
                spent += channel.cpu_of_last_step
                if spent > TOP_LEVEL_CPU_LIMITS * self.limits.cpu_seconds:
                    self._cut_short(index)
                    raise Stopped(Ending.CPU, TOP_LEVEL_CPU_LIMITS * self.limits.cpu_seconds)
            except Stopped as stop:
                if self._stands(stop, index):
                    self.skipped[index] = stop.outcome
                    if len(self.skipped) >= MOST_STOPPED_STATEMENTS:
                        self._cut_short(index)
                return
            if error:
                self.raised[index] = replace(error, line=error.line or self.statements[index][1])

    def _cut_short(self, index: int) -> None:
        if len(self.skipped) >= 3 * MOST_STOPPED_STATEMENTS:  # even definitions keep hanging
            self.last_statement = index
        if self.definitions_from is None:
            self.definitions_from = index
