"""Cut a notebook into top-level statements, and leave out the kit's own that nothing needs."""

import __future__

import ast
import dis
import hashlib
import linecache
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from ..checking.answers import global_names
from ..checking.calling import describe_syntax_error
from ..checking.records import Outcome

# These only time or silence a cell, so its statements can still be run one by one.
TRANSPARENT_MAGIC = re.compile(r"\A(\s*)%%(time|capture)\b.*")
# With these, a statement can reach a variable through a string.
INDIRECT = {"eval", "exec", "get_ipython", "globals", "locals", "vars"}
DOES_NOT_COMPILE = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True)
class Statement:
    cell: int
    line: int
    code: CodeType
    is_definition: bool


def digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def parse_cell(source: str) -> list[tuple[ast.stmt, str]]:
    """Each statement with its text. IPython's syntax is tried only where Python's fails."""
    source = TRANSPARENT_MAGIC.sub(r"\1", source)
    try:
        tree = ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        blank = source[: len(source) - len(source.lstrip("\n"))]  # IPython drops these lines
        source = blank + TransformerManager().transform_cell(source)
        tree = ast.parse(source)
    lines = source.encode().split(b"\n")
    return [(node, _text_of(node, lines)) for node in tree.body]


def _text_of(node: ast.stmt, lines: list[bytes]) -> str:
    first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
    own = lines[first - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    return b"\n".join(own)[node.col_offset :].decode()


def _is_definition(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return isinstance(node.value, ast.Lambda) or not any(
            isinstance(part, ast.Call) for part in ast.walk(node)
        )
    return isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)


def _failure(error: BaseException, source: str) -> Outcome:
    syntax = error if isinstance(error, SyntaxError) else SyntaxError(str(error))
    return describe_syntax_error(syntax, source)


def plan(
    cells: list[str], kit_statements: dict[str, list[str]]
) -> tuple[list[Statement], list[tuple[int, Outcome]]]:
    """The statements to run, in order, and the cells that did not compile.

    Every statement that the student wrote or edited is kept. One that came with the template is
    kept only if kept code reads a name that it sets.
    """
    broken: list[tuple[int, Outcome]] = []
    parsed = list(_parsed(cells, broken))
    kept: dict[int, Statement] = {}
    # A notebook's __future__ import holds in later cells too.
    lazy = any(text == "from __future__ import annotations" for _, _, text in parsed)
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | (__future__.annotations.compiler_flag if lazy else 0)

    def keep(position: int) -> None:
        cell, node, _ = parsed[position]
        try:
            code = compile(ast.Module([node], []), f"<cell {cell}>", "exec", flags, True)
            kept[position] = Statement(cell, node.lineno, code, _is_definition(node))
        except DOES_NOT_COMPILE as error:
            broken.append((cell, _failure(error, cells[cell])))

    sets = [kit_statements.get(digest(text)) for _, _, text in parsed]
    read_any_time: set[str] = set()  # by the student's functions, whenever they are called
    for position in (position for position, names in enumerate(sets) if names is None):
        keep(position)
        if position in kept:
            read_any_time |= _read_later(kept[position].code, parsed[position][2])

    needed: set[str] = set()
    for position in reversed(range(len(parsed))):
        names = sets[position]
        if names and not (needed.isdisjoint(names) and read_any_time.isdisjoint(names)):
            keep(position)
        if position in kept:
            _, node, text = parsed[position]
            read, written = _read_and_written(kept[position].code)
            if isinstance(node, ast.Assign | ast.With):
                needed -= written
            needed |= read | (_read_later(kept[position].code, text) if names else set())
    return [kept[position] for position in sorted(kept)], broken


def _read_and_written(code: CodeType) -> tuple[set[str], set[str]]:
    """The names that a statement reads before setting them, and those that it sets."""
    read: set[str] = set()
    written: set[str] = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname == "STORE_NAME":
            written.add(instruction.argval)
        elif instruction.opname in ("LOAD_NAME", "DELETE_NAME"):
            read |= {instruction.argval} - written
    return read, written


def _read_later(code: CodeType, text: str) -> set[str]:
    inner = [global_names(part) for part in code.co_consts if isinstance(part, CodeType)]
    names = set().union(*inner)
    return names | set(re.findall(r"\w+", text)) if INDIRECT & {*names, *code.co_names} else names


def names_set(node: ast.stmt) -> list[str]:
    """The names that a template's statement may set or alter, for `plan`'s `kit_statements`."""
    names: set[str] = set()
    for part in ast.walk(node):
        if isinstance(part, ast.FunctionDef | ast.ClassDef):
            names.add(part.name)
        elif isinstance(part, ast.Import | ast.ImportFrom):
            names.update(alias.asname or alias.name.partition(".")[0] for alias in part.names)
            if isinstance(part, ast.Import):  # `import a.b as c` also gives `a` its attribute b
                names.update(a.name.partition(".")[0] for a in part.names if "." in a.name)
        elif isinstance(getattr(part, "ctx", None), ast.Store):
            while isinstance(part, ast.Subscript | ast.Attribute):
                part = part.value
            if isinstance(part, ast.Name):
                names.add(part.id)
    return sorted(names)


def _parsed(
    cells: list[str], broken: list[tuple[int, Outcome]]
) -> Iterator[tuple[int, ast.stmt, str]]:
    for cell, source in enumerate(cells):
        name = f"<cell {cell}>"
        linecache.cache[name] = (len(source), None, source.split("\n"), name)
        try:
            yield from ((cell, node, text) for node, text in parse_cell(source))
        except DOES_NOT_COMPILE as error:
            broken.append((cell, _failure(error, source)))
