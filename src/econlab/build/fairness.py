"""Prove a lab's tests fair: right work gets every point, and wrong work is caught and told why."""

import inspect
import re
from collections.abc import Iterator

from econlab_kit.cases import Key, Lab
from econlab_kit.checking.answers import Answers
from econlab_kit.checking.calling import call, examine
from econlab_kit.checking.compare import failures
from econlab_kit.checking.explain import broken_property, explain
from econlab_kit.checking.records import Attempt
from econlab_kit.otter_bridge import Tests

from .source import Source, Task
from .variants import answers_with, right_bodies, wrong_body

FEWEST_MISTAKES = 2
FEWEST_RIGHT_ANSWERS = 3


def attempt_in_full(key: Key, answers: Answers) -> Attempt:
    """Public and hidden cases, in this process: for the course's own code only."""
    attempt, function = examine(key, answers), answers.functions[key.name]
    for case in key.hidden:
        attempt.cases[case.name] = call(
            function, case.arguments, answers.namespace, key.statsmodels
        )
    return attempt


def unfairness(source: Source, lab: Lab) -> Iterator[str]:
    tests = Tests(lab.tests, list(lab.keys))
    for name, task in source.tasks.items():
        key = lab.keys[name]
        for fault in (
            *_incomplete(task, key),
            *_right_work(source, task, key, tests),
            *_later_answers(source, task, lab),
            *_wrong_work(source, task, key, tests),
        ):
            yield f"{lab.name}: {name}: {fault}"


def _incomplete(task: Task, key: Key) -> Iterator[str]:
    question = task.question
    if len(key.hints) < max(FEWEST_MISTAKES, len(question.mistakes)):
        yield f"needs {FEWEST_MISTAKES} or more known mistakes, each with a name of its own"
    if len(set(right_bodies(task).values())) <= FEWEST_RIGHT_ANSWERS:
        yield f"needs {FEWEST_RIGHT_ANSWERS} right answers besides the model answer"
    if list(inspect.signature(question.reference).parameters) != task.parameters:
        yield "the stub and the reference have different parameters"
    if key.curve not in (None, *key.parameters):
        yield f"its curve, {key.curve}, is not one of its parameters"
    if key.parts and any(case.expected.shape[:1] != (len(key.parts),) for case in key.cases):
        yield "its parts do not match what the reference returns"
    texts = key.hints | {p.name: p.hint for p in key.probes} | {p.en: p for p in key.parts}
    for name, text in texts.items():
        if not text.en.strip() or not (re.search("[一-鿿]", text.zh) or text in key.parts):
            yield f"the hint of {name} is missing in one language"


def _right_work(source: Source, task: Task, key: Key, tests: Tests) -> Iterator[str]:
    for label, body in right_bodies(task).items():
        attempt = attempt_in_full(key, answers_with(source, task, body))
        if sum(tests.score(key, attempt)) != key.points:
            failed = [case.name for case in failures(attempt, key.cases)]
            message = explain(key, attempt, lambda _: False).message("en")
            yield f"{label} loses points on {', '.join(failed)}\n{message}"
        elif hints := broken_property(key, attempt):
            yield f"{label} is told that it breaks a property: {hints[0].en}"


def _later_answers(source: Source, task: Task, lab: Lab) -> Iterator[str]:
    """A model answer that calls this one must work with every right form of it, lists included."""
    model = answers_with(source, task, task.body)
    later = [key for name, key in lab.keys.items() if task.name in model.facts(name).calls]
    for label, body in right_bodies(task).items() if later else ():
        answers = answers_with(source, task, body)
        for key in later:
            if failures(examine(key, answers), key.public):
                yield f"the model answer to {key.name} fails after {label}"


def _wrong_work(source: Source, task: Task, key: Key, tests: Tests) -> Iterator[str]:
    stub = attempt_in_full(key, answers_with(source, task, "raise NotImplementedError"))
    if any(tests.score(key, stub)):
        yield "the stub earns points"
    # Freezing has made sure that no public answer is also a hidden one.
    if tests.possible(key.name, hidden=False) >= key.points / 2:
        yield "hard-coding the public cases would earn half of its points"
    for mistake in task.question.mistakes:
        attempt = attempt_in_full(key, answers_with(source, task, wrong_body(task, mistake)))
        for view in (key.without_hidden(), key):
            verdict = explain(view, attempt, lambda _: False)
            if verdict.passed:
                yield f"mistake {mistake.name} passes every public case"
                break
            if verdict.mistake != mistake.name:
                yield f"mistake {mistake.name} is diagnosed as {verdict.mistake or verdict.rung}"
                break
