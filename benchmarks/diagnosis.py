"""How often feedback names a cause, on simulated wrong answers written blind to the catalogue.

python benchmarks/diagnosis.py [--show]
"""

import sys
import tomllib
from collections import Counter
from pathlib import Path

from econlab import course
from econlab.build.fairness import attempt_in_full
from econlab.build.source import read_source
from econlab.build.variants import answers_with
from econlab_kit.cases import load_lab
from econlab_kit.checking.explain import explain

KINDS = {
    "known_mistake": "a listed mistake",
    "pattern": "an exact relation",
    "narrowed": "only where the fault is",
    "property": "only a broken property",
    "mismatch": "no cause",
    "passed": "passed the public cases",
}


def main(show):
    counts, full_marks = Counter(), 0
    for path in sorted((Path(__file__).parent / "simulated_wrong_answers").glob("*.toml")):
        source, lab = read_source(path.stem), load_lab(course.grading_tests(path.stem))
        for answer in tomllib.loads(path.read_text("utf-8"))["answer"]:
            task, key = source.tasks[answer["question"]], lab.keys[answer["question"]]
            attempt = attempt_in_full(key, answers_with(source, task, answer["body"].strip("\n")))
            verdict = explain(key.without_hidden(), attempt, lambda _: False)
            counts[KINDS.get(verdict.rung, "an error, a shape or an unused argument")] += 1
            full_marks += explain(key, attempt, lambda _: False).passed
            if show:
                told = (
                    verdict.hint.en if verdict.hint else " ".join(t.en for t in verdict.lines[:-1])
                )
                print(f"{key.name} [{verdict.rung}]\n  cause: {answer['cause']}\n  told:  {told}")
    print("| The check names | Answers | Share |\n| --- | ---: | ---: |")
    for kind, count in counts.most_common():
        print(f"| {kind} | {count} | {count / counts.total():.0%} |")
    print(f"\n{full_marks} of {counts.total()} would get full marks.")


if __name__ == "__main__":
    main("--show" in sys.argv)
