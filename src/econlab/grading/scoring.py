"""Score a run with otter's own test files, here in the trusted process."""

from econlab_kit import review
from econlab_kit.cases import Key, Lab
from econlab_kit.checking.compare import failures
from econlab_kit.checking.records import FATAL, Attempt
from econlab_kit.otter_bridge import Tests
from econlab_kit.running.supervisor import Run

from .rows import Flag, Scores


def score(lab: Lab, tests: Tests, run: Run) -> Scores:
    points = {name: sum(tests.score(key, run.attempts[name])) for name, key in lab.keys.items()}
    flags: list[Flag] = []
    for name, key in lab.keys.items():
        attempt = run.attempts[name]
        flags += [(f"{o.ending}_stop", name) for o in attempt.cases.values() if o.ending in FATAL]
        if _looks_hard_coded(key, attempt):
            flags.append(("hard_coded", name))
    flags += [
        (f"{problem.outcome.ending}_stop", f"cell {problem.cell + 1}")
        for problem in run.problems
        if problem.outcome.ending in FATAL
    ]
    if run.cut_short:
        flags.append(("cut_short", ""))
    return Scores(points, review.verdicts(lab, run), review.problems(run), flags)


def _looks_hard_coded(key: Key, attempt: Attempt) -> bool:
    if failures(attempt, key.public) or attempt.ended_in(*FATAL):
        return False
    return len(failures(attempt, key.cases)) >= 2 / 3 * key.hidden_count
