"""A question's answers, right and wrong, as source that could sit in a student's notebook."""

import inspect
import textwrap
from collections.abc import Callable, Mapping
from typing import Any

from econlab_kit.checking.answers import Answers

from ..errors import UserError
from ..labs.spec import Mistake
from .source import Source, Task, body_of

IMPORTS = """
import numpy as np, pandas as pd, statsmodels.api as sm
from scipy import stats
from econlab_kit import load_data
"""


def _body_of(function: Callable[..., Any]) -> str:
    return body_of(textwrap.dedent(inspect.getsource(function)))


def right_bodies(task: Task) -> dict[str, str]:
    others = {answer.__name__: _body_of(answer) for answer in task.question.right_answers}
    return {"the model answer": task.body} | others


def wrong_body(task: Task, mistake: Mistake) -> str:
    if isinstance(mistake.wrong, str):
        return f"{mistake.wrong}\n{task.body}"
    if not isinstance(mistake.wrong, Mapping):
        return _body_of(mistake.wrong)
    body = task.body
    for old, new in mistake.wrong.items():
        if body.count(old) != 1:
            raise UserError(
                f"{task.name}: mistake {mistake.name} edits {old!r}, which the model answer has "
                f"{body.count(old)} times. It must have it once."
            )
        body = body.replace(old, new)
    return body


def answers_with(source: Source, task: Task, body: str) -> Answers:
    """The lab's model answers in a fresh namespace, with `body` in place of this task's."""
    namespace: dict[str, Any] = {"__name__": "__main__"}
    functions = [t.with_body(body if t is task else t.body) for t in source.tasks.values()]
    exec("\n".join([IMPORTS, *functions]), namespace)
    answers = Answers(list(source.tasks), namespace)
    answers.remember()
    return answers
