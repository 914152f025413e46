"""Read a lab's source, which holds both languages, the model answers and the written questions."""

import ast
import importlib
import re
import textwrap
from dataclasses import dataclass
from functools import cache
from typing import Any

from econlab_kit.cases import Written
from econlab_kit.language import LANGUAGES, Text

from .. import course
from ..errors import UserError
from ..labs.spec import Question

DIVIDER = re.compile(r"(?m)^[ \t]*\[zh\][ \t]*$")
IN_STRING = re.compile(r'"([^"\n]*) \[zh\] ([^"\n]*)"')
IN_COMMENT = re.compile(r"(?m)# ([^#\n]*) \[zh\] (.*)$")
DOCSTRING = re.compile(r'(?s)"""(.*?)"""')


@dataclass(frozen=True)
class Prose:
    text: Text


@dataclass(frozen=True)
class Code:
    text: Text


@dataclass(frozen=True)
class Task:
    """An autograded question: its function, cut into three, and how it is graded."""

    name: str
    signature: str
    parameters: list[str]
    docstring: Text
    body: str  # the model answer, not indented
    question: Question

    def with_body(self, body: str) -> str:
        return f"{self.signature}\n{textwrap.indent(body, '    ')}"


Part = Prose | Code | Task | Written


@dataclass(frozen=True)
class Source:
    name: str
    title: Text
    parts: list[Part]

    @property
    def tasks(self) -> dict[str, Task]:
        return {part.name: part for part in self.parts if isinstance(part, Task)}

    @property
    def written(self) -> list[Written]:
        return [part for part in self.parts if isinstance(part, Written)]


def _divided(text: str) -> Text:
    sides = [side.strip() for side in DIVIDER.split(text)]
    if len(sides) != 2 or not all(sides):
        raise UserError(f"This text needs English, a line [zh], then Chinese:\n{text[:200]}")
    return Text(*sides)


def _code_in(lang: str, code: str) -> str:
    side = LANGUAGES.index(lang) + 1

    def docstring(found: re.Match[str]) -> str:
        return f'"""{_divided(found[1]).to(lang)}"""' if DIVIDER.search(found[1]) else found[0]

    code = IN_STRING.sub(rf'"\{side}"', DOCSTRING.sub(docstring, code))
    code = IN_COMMENT.sub(rf"# \{side}", code)
    if "[zh]" in code:
        raise UserError(f"A [zh] in this cell is in no comment or double-quoted string:\n{code}")
    return code


def body_of(source: str) -> str:
    """What follows a function's signature and docstring, not indented."""
    function: Any = ast.parse(source).body[0]
    statements = function.body[ast.get_docstring(function) is not None :]
    first = min(n.lineno for n in (statements[0], *getattr(statements[0], "decorator_list", ())))
    return textwrap.dedent("\n".join(source.split("\n")[first - 1 :])).strip()


def _task(lab: str, name: str, source: str) -> Task:
    statements = ast.parse(source).body
    function = statements[0]
    if len(statements) > 1 or not isinstance(function, ast.FunctionDef) or function.name != name:
        raise UserError(f"The cell of question {name} must hold `def {name}` and nothing else.")
    module = f"econlab.labs.{lab}.{name}"
    try:
        question = importlib.import_module(module).QUESTION
    except ModuleNotFoundError as error:
        raise UserError(f"Question {name} needs the module {module}: {error}.") from error
    return Task(
        name,
        "\n".join(source.split("\n")[function.lineno - 1 : function.body[0].lineno - 1]),
        [argument.arg for argument in function.args.args],
        _divided(ast.get_docstring(function) or f"(the docstring of {name})"),
        _code_in("en", body_of(source)),
        question,
    )


def _cells(name: str) -> list[Any]:
    import jupytext

    return jupytext.read(course.SOLUTIONS / f"{name}.py", fmt="py:percent").cells


@cache
def read_source(lab: str) -> Source:
    own, frame = _cells(lab), _cells("_frame")
    closing = [cell for cell in frame if cell.metadata.get("closing")]
    cells = iter([own[0], *(cell for cell in frame if cell not in closing), *own[1:], *closing])
    parts: list[Part] = []
    for cell in cells:
        text = cell.source.replace("LAB_NAME", lab)
        if name := cell.metadata.get("question"):
            parts.append(_task(lab, name, text))
        elif name := cell.metadata.get("written"):
            answer = next(cells)
            if not answer.metadata.get("model_answer") or "points" not in cell.metadata:
                raise UserError(f"Written question {name} needs points, then a model_answer cell.")
            points = cell.metadata["points"]
            parts.append(Written(name, points, _divided(text), _divided(answer.source)))
        elif cell.metadata.get("model_answer"):
            raise UserError(f"A model_answer cell follows no written question:\n{text[:200]}")
        elif cell.cell_type == "markdown":
            parts.append(Prose(_divided(text)))
        else:
            parts.append(Code(Text(*(_code_in(lang, text) for lang in LANGUAGES))))
    names = [part.name for part in parts if isinstance(part, Task | Written)]
    if twice := {name for name in names if names.count(name) > 1}:
        raise UserError(f"{lab} has two questions called {twice.pop()}.")
    title = Text(*(side.split("\n")[0].lstrip("# ") for side in _divided(own[0].source)))
    return Source(lab, title, parts)
