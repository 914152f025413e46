"""Find a notebook's answers: for each question, the last function of that name."""

import difflib
import dis
import inspect
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .records import Facts

Namespace = dict[str, Any]
ANSWERS = "__econlab_answers__"  # where a notebook's namespace keeps its Answers
WRAPPERS = (partial, np.vectorize, np.ufunc)


def defined_in(source: str) -> list[str]:
    """The functions that a cell sets out to define, read from text that may not compile."""
    return re.findall(r"(?m)^\s*def\s+(\w+)", source)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def global_names(code: CodeType) -> set[str]:
    """The global names that the code, or any function inside it, reads."""
    return {i.argval for i in _instructions(code) if i.opname in ("LOAD_GLOBAL", "LOAD_NAME")}


def _unused_parameters(code: CodeType) -> tuple[str, ...]:
    if {"locals", "vars", "eval"} & set(code.co_names):
        return ()
    used: set[str] = set()
    for instruction in _instructions(code):
        if re.search("LOAD_(FAST|DEREF|CLOSURE)", instruction.opname):
            names = instruction.argval
            used.update([names] if isinstance(names, str) else names)
    return tuple(name for name in code.co_varnames[: code.co_argcount] if name not in used)


class Answers:
    """Keeps hold of each answer, since `p_value = p_value(t, "less")` takes its name away."""

    def __init__(self, questions: Collection[str], namespace: Namespace) -> None:
        self.questions = questions
        self.namespace = namespace
        self.functions: Namespace = {}

    def remember(self) -> None:
        for name in self.questions:
            value = self.namespace.get(name)
            # A fitted object can be callable too, and must not displace the function.
            is_function = inspect.isroutine(value) or isinstance(value, WRAPPERS)
            if is_function or (callable(value) and name not in self.functions):
                self.functions[name] = value

    @contextmanager
    def restored(self) -> Iterator[None]:
        """Give every answer its name back for a while, so that answers can call each other."""
        self.remember()
        displaced = {
            name: self.namespace[name]
            for name, function in self.functions.items()
            if self.namespace.get(name, function) is not function
        }
        self.namespace.update(self.functions)
        try:
            yield
        finally:
            self.namespace.update(displaced)

    @contextmanager
    def protected(self) -> Iterator[None]:
        """For a figure's code, whose variables may share a name with a helper that answers use."""
        with self.restored():
            own = filter(self._is_own_function, self.functions.values())
            names = {name for function in own for name in self._reached(function)}
            relied_on = {name: self.namespace[name] for name in names.difference(self.questions)}
            try:
                yield
            finally:
                self.namespace.update(relied_on)

    def facts(self, question: str) -> Facts:
        if question not in self.functions:
            return Facts(defined=False, similar=self._similar(question))
        function = inspect.unwrap(self.functions[question])
        if not isinstance(function, FunctionType):
            return Facts(defined=True)
        code = function.__code__
        unused = _unused_parameters(code)
        reached = self._reached(function) - {question}
        variables = (
            name
            for name in reached - set(self.questions)
            if not (callable(self.namespace[name]) or isinstance(self.namespace[name], ModuleType))
        )
        return Facts(
            defined=True,
            stub=code.co_names == ("NotImplementedError",) and len(unused) == code.co_argcount,
            unused=unused,
            variables=tuple(sorted(variables)),
            calls=tuple(name for name in self.questions if name in reached),
        )

    def _reached(self, function: FunctionType) -> set[str]:
        """Notebook names that the function reads, itself or through the student's helpers."""
        reached: set[str] = set()
        waiting = [function]
        while waiting:
            for name in (global_names(waiting.pop().__code__) & self.namespace.keys()) - reached:
                reached.add(name)
                if name not in self.questions and self._is_own_function(self.namespace[name]):
                    waiting.append(self.namespace[name])
        return reached

    def _is_own_function(self, value: Any) -> bool:
        return isinstance(value, FunctionType) and value.__globals__ is self.namespace

    def _similar(self, question: str) -> str:
        own = {
            name.lower(): name
            for name, value in list(self.namespace.items())
            if self._is_own_function(value) and name not in self.questions
        }
        closest = difflib.get_close_matches(question, own, n=1, cutoff=0.7)
        return own[closest[0]] if closest else ""
