"""Every generated file of one lab, as text by path."""

import json
from dataclasses import dataclass
from pathlib import Path

from econlab_kit.language import LANGUAGES
from econlab_kit.running.statements import digest, names_set, parse_cell

from .freeze import Json, freeze
from .notebooks import assign
from .source import Source

Files = dict[str, str]
OTTER_CONFIG = {"lang": "python", "show_hidden": False, "show_stdout": False}


@dataclass(frozen=True)
class Generated:
    assignment: Files
    autograder: Files


def generate(source: Source, seed: int | None = None) -> Generated:
    frozen = {name: freeze(source, task, seed) for name, task in source.tasks.items()}
    assignment: Files = {}
    autograder = {"otter_config.json": _json(OTTER_CONFIG)}
    kit_statements: Json = {}
    for lang in LANGUAGES:
        notebook, public_tests, all_tests = assign(source, frozen, lang)
        text = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)
        assignment[f"{source.name}.{lang}.ipynb"] = text + "\n"
        kit_statements |= _kit_statements(notebook)

    for files, tests, for_staff in (
        (assignment, public_tests, False),
        (autograder, all_tests, True),
    ):
        files.update({f"tests/{name}": text for name, text in tests.items()})
        for name, key in frozen.items():
            cases = [case for case in key["cases"] if for_staff or not case["hidden"]]
            files[f"tests/cases/{name}.json"] = _json(key | {"cases": cases})
        written = [
            vars(w) | ({} if for_staff else {"model_answer": ["", ""]}) for w in source.written
        ]
        files["tests/lab.json"] = _json(
            {
                "name": source.name,
                "title": source.title,
                "questions": list(source.tasks),
                "written": written,
                "kit_statements": kit_statements,
            }
        )
    return Generated(assignment, autograder)


def _kit_statements(notebook: Json) -> Json:
    return {
        digest(text): names_set(node)
        for cell in notebook["cells"]
        if cell["cell_type"] == "code"
        and "otter_answer_cell" not in cell["metadata"].get("tags", ())
        for node, text in parse_cell("".join(cell["source"]))
    }


def _json(data: Json) -> str:
    """Compact, with a line for each field and each case, so that a diff can be read."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)

    def field(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(map(compact, value)) + "]"
        return compact(value)

    return "{\n" + ",\n".join(f'"{name}":{field(value)}' for name, value in data.items()) + "\n}\n"


def read_files(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for pattern in ("*.ipynb", "*.json", "tests/*.py", "tests/**/*.json")
        for path in folder.glob(pattern)
    }


def write_files(folder: Path, files: Files) -> None:
    """Replace a lab's generated files, and drop the tests of questions that have gone."""
    for name in read_files(folder).keys() - files.keys():
        if name.startswith("tests/"):
            (folder / name).unlink()
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8", newline="\n")
