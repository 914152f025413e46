"""`econlab build`: generate each lab, prove it fair, and only then write it or compare it."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from econlab_kit.cases import load_lab
from econlab_kit.running.sandbox import Sandbox

from .. import course
from ..errors import UserError
from . import audit
from .fairness import unfairness
from .generate import generate, write_files
from .source import read_source


def build(labs: list[str], check: bool, seed: int | None, out: Path | None) -> Iterator[str]:
    """Yield a line for each lab that is done. Raise, with every fault, if any lab is not."""
    faults: list[str] = []
    with Sandbox() as sandbox, tempfile.TemporaryDirectory() as scratch:
        for name in labs:
            source = read_source(name)
            files = generate(source, seed)
            write_files(Path(scratch, name), files.autograder)
            lab = load_lab(Path(scratch, name, "tests"))
            found = [
                *unfairness(source, lab),
                *audit.leaks(source, lab, files.assignment),
                *audit.wrong_totals(lab, files.assignment, sandbox),
            ]
            targets = {(out or course.AUTOGRADER) / name: files.autograder}
            if out is None:
                targets[course.ASSIGNMENTS / name] = files.assignment
            for folder, contents in targets.items():
                if check:
                    found += audit.stale(folder, contents)
                elif not found:
                    write_files(folder, contents)
            faults += found
            if not found:
                mistakes = sum(len(key.hints) for key in lab.keys.values())
                yield (
                    f"{name}: {len(lab.keys)} questions, {lab.points:g} points, {mistakes} known "
                    f"mistakes; fair and {'current' if check else 'written'}"
                )
    if faults:
        raise UserError("\n".join(["The build has faults:", *faults]))
