"""The ladder: from an attempt to a verdict that gives the most basic cause first."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ..cases import Case, Key
from ..language import Text, listed, say
from . import recognise, wording
from .chart import chart
from .compare import failures, matches, shaped
from .records import FATAL, Attempt, Ending, Outcome


@dataclass(frozen=True)
class Cause:
    rung: str
    lines: list[Text] = field(default_factory=list)
    mistake: str | None = None  # set when the cause was recognised from the numbers


@dataclass(frozen=True)
class Verdict:
    question: str
    passed: bool
    rung: str
    mistake: str | None
    headline: Text
    lines: list[Text]
    hint: Text | None = None  # the one of the lines that names the mistake
    chart: Text | None = None  # SVG: the student's curve against the expected one, on a public case

    def message(self, lang: str) -> str:
        return "\n  ".join(text.to(lang) for text in (self.headline, *self.lines))


def explain(key: Key, attempt: Attempt, is_failing: Callable[[str], bool]) -> Verdict:
    """`is_failing` tells whether another question's answer fails, since this one may call it."""
    failed = failures(attempt, key.cases)
    headline = _headline(key, failed)
    if not failed:
        return Verdict(key.name, True, "passed", None, headline, _changed_input(key, attempt))
    if cause := _before_running(key, attempt):
        headline = say("not_attempted" if attempt.facts.stub else "not_run", name=key.name)
        return Verdict(key.name, False, cause.rung, None, headline, cause.lines)

    lines, picture = [], None
    shown = _most_basic(attempt, failed)
    cause = _unusable_result(key, attempt, shown)
    if cause is None:
        cause = _wrong_numbers(key, attempt, is_failing)
        if (
            not shown.hidden
            and (got := shaped(attempt.cases[shown.name], shown.expected)) is not None
        ):
            lines.append(wording.mismatch(key, shown, got))
            picture = chart(key, shown, got)
    elif cause.rung != "forbidden":
        lines = cause.lines + _variables_read(attempt) + _failing_calls(attempt, is_failing)
        cause = Cause(cause.rung)
    lines += _changed_input(key, attempt) + cause.lines
    if not shown.hidden:
        lines.append(say("try_it", name=key.name, case=shown.name))
    hint = cause.lines[0] if cause.mistake else None
    return Verdict(key.name, False, cause.rung, cause.mistake, headline, lines, hint, picture)


def _headline(key: Key, failed: list[Case]) -> Text:
    public, hidden = len(key.public), key.hidden_count
    failed_hidden = sum(case.hidden for case in failed)
    counts = {
        "name": key.name,
        "public": public,
        "hidden": hidden,
        "public_passed": public - len(failed) + failed_hidden,
        "hidden_passed": hidden - failed_hidden,
    }
    stage = "graded" if len(key.cases) > public else "checked"
    return say(f"{stage}_{'failed' if failed else 'passed'}", **counts)


def _before_running(key: Key, attempt: Attempt) -> Cause | None:
    facts = attempt.facts
    if attempt.broken_cell:
        return Cause("syntax", wording.failure(attempt.broken_cell))
    if facts.defined and not facts.stub:
        return None
    if facts.stub:
        return Cause("not_attempted", [say("stub")])
    if facts.similar:
        return Cause("misspelt", [say("misspelt", name=key.name, similar=facts.similar)])
    return Cause("undefined", [say("undefined", name=key.name)])


def _trouble(outcome: Outcome | None, case: Case) -> int:
    """The rung on which a failing case stops: lower is more basic."""
    if outcome is None:  # never called, as an earlier case hung or crashed
        return 4
    got = shaped(outcome, case.expected)
    if got is None:
        return 1 if outcome.ending is Ending.VALUE else 0
    return 3 if np.isfinite(got).all() else 2


def _most_basic(attempt: Attempt, failed: list[Case]) -> Case:
    """The case to talk about: public if any is, with the most basic trouble, then the smallest."""
    return min(failed, key=lambda case: (case.hidden, _trouble(attempt.cases.get(case.name), case)))


def _unusable_result(key: Key, attempt: Attempt, case: Case) -> Cause | None:
    outcome = attempt.cases[case.name]
    if outcome.ending in FATAL:
        return Cause(outcome.ending, wording.failure(outcome))
    if outcome.ending is Ending.FORBIDDEN:
        return Cause("forbidden", [say("forbidden", package=outcome.detail or "statsmodels")])
    if case.hidden:
        if outcome.ending is Ending.RAISED:
            return Cause("raised", [say("on_hidden"), *wording.failure(outcome)])
        return None
    if outcome.ending is Ending.RAISED:
        return Cause("raised", wording.failure(outcome))
    if outcome.ending is Ending.NOTHING:
        rung = "printed" if outcome.printed else "nothing"
        return Cause(rung, [say(rung, setting=wording.setting(key, case))])
    if outcome.ending is Ending.NOT_NUMBERS:
        return Cause("not_numbers", [say("not_numbers", kind=outcome.detail)])
    got = shaped(outcome, case.expected)
    if got is None:
        return Cause("shape", wording.wrong_shape(key, case, outcome))
    if not np.isfinite(got).all():
        kind = "nan" if np.isnan(got).any() else "inf"
        return Cause("not_finite", [say(f"not_finite_{kind}", setting=wording.setting(key, case))])
    return None


def _changed_input(key: Key, attempt: Attempt) -> list[Text]:
    changed = {i for outcome in attempt.cases.values() for i in outcome.changed}
    names = [name for i, name in enumerate(key.parameters) if i in changed]
    return [say("changed_input", names=listed(names))] if names else []


def _variables_read(attempt: Attempt) -> list[Text]:
    names = attempt.facts.variables
    return [say("reads_variables", names=listed(names))] if names else []


def _failing_calls(attempt: Attempt, is_failing: Callable[[str], bool]) -> list[Text]:
    names = [name for name in attempt.facts.calls if is_failing(name)]
    return [say("calls_failing", names=listed(names))] if names else []


def _wrong_numbers(key: Key, attempt: Attempt, is_failing: Callable[[str], bool]) -> Cause:
    facts = attempt.facts
    if facts.variables and facts.unused:
        names = {"names": listed(facts.variables), "unused": listed(facts.unused)}
        return Cause("global", [say("global_for_argument", **names)])
    if failing := _failing_calls(attempt, is_failing):
        return Cause("dependency", failing)

    results = [shaped(attempt.cases.get(case.name), case.expected) for case in key.cases]
    usable = [got for got in results if got is not None and np.isfinite(got).all()]
    public_passed = not failures(attempt, key.public)
    clues = _variables_read(attempt)
    narrowed = None
    if len(usable) == len(results):
        if found := recognise.known_mistake(key, usable):
            return Cause("known_mistake", [found.text], found.name)
        if not public_passed:  # otherwise only hidden numbers could support what is said
            if found := recognise.exact_cause(key, usable):
                return Cause("pattern", [found.text, *clues], found.name)
            narrowed = recognise.narrowed_down(key, usable)

    if facts.unused:
        clues.append(say("unused_argument", names=listed(facts.unused)))
    broken = broken_property(key, attempt)
    if narrowed:
        return Cause("narrowed", [narrowed.text, *clues, *broken], narrowed.name)
    if clues:
        return Cause("unused_argument" if facts.unused else "global", clues + broken)
    if broken:
        return Cause("property", broken)
    return Cause("mismatch", [say("only_hidden" if public_passed else "plain_mismatch")])


def broken_property(key: Key, attempt: Attempt) -> list[Text]:
    first = key.public[0]
    before = shaped(attempt.cases[first.name], first.expected)
    for probe in key.probes:
        after = shaped(attempt.probes.get(probe.name), probe.shift)
        if before is None or after is None:
            continue
        wanted = probe.shift + (probe.scale * before if probe.scale.any() else 0.0)
        bound = ~np.isnan(wanted)
        if not matches(np.asarray(after[bound]), np.asarray(wanted[bound])):
            return [probe.hint]
    return []
