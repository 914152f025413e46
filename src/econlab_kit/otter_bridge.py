"""What the otter tests call, and every use of otter that its documentation does not promise."""

import locale
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from otter import Notebook
from otter.test_files.exception_test import ExceptionTestFile

from .cases import Key, load_key
from .checking.answers import ANSWERS, Answers, Namespace
from .checking.calling import call, examine
from .checking.compare import failures, passes
from .checking.explain import Verdict, explain
from .checking.records import Attempt
from .language import say

LANGUAGE = "__econlab_language__"
MESSAGE_START = "AssertionError: "


@dataclass(frozen=True)
class Replay:
    """Stands in for an answer that has already been run, here or in another process."""

    key: Key
    attempt: Attempt


def verdict_here(key: Key, attempt: Attempt, answers: Answers, tests: Path) -> Verdict:
    """The verdict on the public cases of an answer that lives in this process."""

    def is_failing(question: str) -> bool:
        other = load_key(tests, question)
        return bool(failures(examine(other, answers), other.public))

    return explain(key.without_hidden(), attempt, is_failing)


def verify(env: Namespace, question: str, case_name: str) -> None:
    """The body of every otter test."""
    if isinstance(replay := env.get(question), Replay):
        case = next(case for case in replay.key.cases if case.name == case_name)
        if failures(replay.attempt, [case]):
            raise AssertionError(case_name)
        return

    tests = Path(sys._getframe(1).f_code.co_filename).parent  # otter gives tests no __file__
    key, lang = load_key(tests, question), env.get(LANGUAGE, "en")
    case = next(case for case in key.cases if case.name == case_name)
    answers = env.get(ANSWERS) or Answers([question], env)
    with answers.restored():
        function = answers.functions.get(question)
        if function and passes(call(function, case.arguments, env, key.statsmodels), case):
            return
    if case.hidden:
        raise AssertionError(say("hidden_failed").to(lang))
    attempt = examine(key, answers)
    if next(iter(failures(attempt, key.public)), case) is not case:
        raise AssertionError(say("see_above").to(lang))
    raise AssertionError(verdict_here(key, attempt, answers, tests).message(lang))


class Tests:
    """A lab's otter test files, loaded once and run on any number of replays."""

    def __init__(self, tests: Path, questions: list[str]) -> None:
        self._files = {q: ExceptionTestFile.from_file(str(tests / f"{q}.py")) for q in questions}

    def score(self, key: Key, attempt: Attempt) -> tuple[float, float]:
        """The points earned on public cases, and on hidden ones."""
        file = self._files[key.name]
        file.run({key.name: Replay(key, attempt)})
        earned = [0.0, 0.0]
        for result in file.test_case_results:
            if result.passed:
                earned[result.test_case.hidden] += result.test_case.points or 0
            elif MESSAGE_START not in (result.message or ""):
                # Otter turns any exception into a failed case. Ours must not become a zero.
                raise RuntimeError(f"the test of {key.name} is faulty: {result.message}")
        return earned[0], earned[1]

    def possible(self, question: str, hidden: bool) -> float:
        return sum(c.points or 0 for c in self._files[question].test_cases if c.hidden == hidden)


def in_grading_mode() -> bool:
    """Whether `otter run` or `otter check` is running this notebook."""
    return Notebook._grading_mode


def plain_messages() -> None:
    """Keep only our text in results: `otter check` cannot print its own emoji under GBK."""
    run, encoding = ExceptionTestFile.run, locale.getencoding()

    def run_plainly(self: Any, global_environment: Namespace) -> None:
        run(self, global_environment)
        for index, result in enumerate(self.test_case_results):
            text = "ok" if result.passed else result.message.split(MESSAGE_START, 1)[-1]
            printable = text.encode(encoding, "replace").decode(encoding)
            self.test_case_results[index] = replace(result, message=printable)

    ExceptionTestFile.run = run_plainly


class QuietNotebook(Notebook):
    """Otter's Notebook, without its start-up read of whichever notebook is in the folder."""

    def _resolve_nb_path(self, nb_path: str | None, fail_silently: bool = False) -> str | None:
        return nb_path

    def _log_event(self, *arguments: Any, **options: Any) -> None:
        """Keep no log: nothing grades from it, and it fails a check in a read-only folder."""
