"""The notebook's `grader`: otter's, with our feedback."""

import ast
import base64
import html
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from . import otter_bridge as bridge
from .cases import load_lab, local_tests
from .checking.answers import ANSWERS, Answers, Namespace, defined_in
from .checking.calling import describe_syntax_error, examine
from .checking.explain import Verdict
from .checking.records import Outcome
from .language import listed, say
from .reading import Unreadable, read_notebook

# Where JupyterLab and VS Code leave the path of the open notebook.
OWN_PATH = ("__vsc_ipynb_file__", "__session__")


@dataclass(frozen=True, repr=False)
class Feedback:
    verdicts: list[Verdict]
    lang: str

    @property
    def passed_all(self) -> bool:
        return all(verdict.passed for verdict in self.verdicts)

    def _summary(self) -> list[str]:
        passed, total = sum(verdict.passed for verdict in self.verdicts), len(self.verdicts)
        return [say("summary", passed=passed, total=total).to(self.lang)] if total > 1 else []

    def __repr__(self) -> str:
        return "\n".join(
            [verdict.message(self.lang) for verdict in self.verdicts] + self._summary()
        )

    def _repr_html_(self) -> str:
        blocks = []
        for verdict in self.verdicts:
            colour = "#2e7d32" if verdict.passed else "#c8451d"
            style = f"white-space:pre-wrap;border-left:4px solid {colour};padding:2px 8px"
            blocks.append(f'<pre style="{style}">{html.escape(verdict.message(self.lang))}</pre>')
            if verdict.chart:
                data = base64.b64encode(verdict.chart.to(self.lang).encode()).decode()
                blocks.append(f'<img alt="" src="data:image/svg+xml;base64,{data}">')
        return "".join(blocks + [f"<p><b>{line}</b></p>" for line in self._summary()])


class Grader(bridge.QuietNotebook):
    def __init__(self, lab: str, lang: str = "en") -> None:
        tests = local_tests()
        if not (tests / "lab.json").exists():
            raise FileNotFoundError(say("file_no_tests").to(lang))
        super().__init__(tests_dir=str(tests))
        self._lab, self._lang = load_lab(tests), lang
        self._broken: dict[str, Outcome] = {}
        namespace = sys._getframe(1).f_globals
        if ANSWERS not in namespace:
            namespace[ANSWERS] = Answers(list(self._lab.keys), namespace)
        namespace[bridge.LANGUAGE] = lang
        self._answers: Answers = namespace[ANSWERS]
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._after_cell)
            shell.ast_transformers.append(_RememberBeforeReuse(self._answers))
        if bridge.in_grading_mode():
            bridge.plain_messages()

    def _after_cell(self, result: Any) -> None:
        """Note a cell that did not compile, or a check would judge the function's old version."""
        if result is None or result.info is None:
            return
        error, source = result.error_before_exec, result.info.raw_cell
        for name in defined_in(source):
            self._broken.pop(name, None)
            if isinstance(error, SyntaxError):
                self._broken[name] = describe_syntax_error(error, source)

    def check(self, question: str, global_env: Namespace | None = None) -> Feedback | None:
        """Run one question's public cases, and say what they show."""
        if bridge.in_grading_mode():  # otter then runs every test last, on the final answers
            return None
        return Feedback([self._verdict(question, global_env)], self._lang)

    def check_all(self) -> Feedback | None:
        """Run every question's public cases."""
        if bridge.in_grading_mode():
            return None
        return Feedback([self._verdict(question, None) for question in self._lab.keys], self._lang)

    def _verdict(self, question: str, namespace: Namespace | None) -> Verdict:
        keys = self._lab.keys
        if question not in keys:
            raise ValueError(say("no_question", name=question, names=listed(keys)).to(self._lang))
        answers = self._answers if namespace is None else Answers(list(keys), namespace)
        key, attempt = keys[question], examine(keys[question], answers)
        if question in self._broken:
            attempt = replace(attempt, cases={}, broken_cell=self._broken[question])
        tested = super().check(question, global_env={question: bridge.Replay(key, attempt)})
        verdict = bridge.verdict_here(key, attempt, answers, self._lab.tests)
        return replace(verdict, passed=tested.passed_all_public)

    @contextmanager
    def when_ready(self) -> Iterator[None]:
        """Run a block that needs the student's functions, or say which one it waits for."""
        try:
            with self._answers.protected():
                yield
        except NotImplementedError as error:
            name = traceback.extract_tb(error.__traceback__)[-1].name
            if name not in self._lab.keys:
                raise
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")
            print(say("waiting", name=name).to(self._lang))

    def export(self, nb_path: str | None = None, **options: Any) -> None:
        """Zip the saved notebook, ready to hand in. No PDF is made."""
        if bridge.in_grading_mode():
            return
        if "google.colab" in sys.modules:
            print(say("export_on_colab").to(self._lang))
            return
        notebook = Path(nb_path) if nb_path else self._own_file()
        if notebook is None or not notebook.is_file():
            print(say("export_which").to(self._lang))
            return
        name = f"{notebook.stem}_{time.strftime('%Y%m%d_%H%M%S')}.zip"
        saved = time.strftime("%H:%M:%S", time.localtime(notebook.stat().st_mtime))
        defaults = {"export_path": name, "pdf": False, "display_link": False}
        with chdir(notebook.parent):
            super().export(notebook.name, **defaults | options)
        name = options.get("export_path", name)
        print(say("exported", zip=name, notebook=notebook.name, time=saved).to(self._lang))

    def _own_file(self) -> Path | None:
        """The open notebook; after a rename, this lab's most recently saved one."""
        for name in OWN_PATH:
            path = Path(str(self._answers.namespace.get(name, "")))
            if path.suffix == ".ipynb" and path.is_file():
                return path
        folder = self._lab.tests.parent
        for path in sorted(folder.glob("*.ipynb"), key=lambda p: p.stat().st_mtime, reverse=True):
            try:
                if read_notebook(path.read_bytes(), path.name).declared[0] == self._lab.name:
                    return path
            except Unreadable:
                continue
        return None


class _RememberBeforeReuse(ast.NodeTransformer):
    """Have the answers remembered just before any statement that assigns to one's name."""

    def __init__(self, answers: Answers) -> None:
        self._questions = answers.questions

    def visit_Module(self, node: ast.Module) -> ast.Module:
        body: list[ast.stmt] = []
        for statement in node.body:
            if any(
                isinstance(part, ast.Name)
                and isinstance(part.ctx, ast.Store)
                and part.id in self._questions
                for part in ast.walk(statement)
            ):
                hook = f"{ANSWERS!r} in globals() and {ANSWERS}.remember()"
                body += ast.parse(f"if {hook}: pass").body
            body.append(statement)
        node.body = body
        return node
