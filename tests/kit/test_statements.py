"""Which statements the grader runs: all of the student's, and those of the kit that they need."""

import ast

from econlab_kit.running.statements import digest, names_set, plan

KIT = [
    "import numpy as np",
    "data = 1",
    "with a:\n    ax = data",
    "with b:\n    ax = 2",
    "show(ax)",
]
KIT_STATEMENTS = {digest(text): names_set(ast.parse(text).body[0]) for text in KIT}


def cells_run(*own, kit=KIT):
    return [statement.cell for statement in plan([*kit, *own], KIT_STATEMENTS)[0]]


def test_only_the_students_statements_run_when_they_need_nothing():
    assert cells_run("def f(data): return data", "1; 2") == [5, 6, 6]


def test_a_function_gets_what_it_reads_and_what_that_needs():
    assert cells_run("def f(): return ax") == [1, 2, 3, 5]


def test_a_statement_gets_only_the_latest_value():
    assert cells_run("print(ax)") == [3, 5]


def test_an_edited_figure_is_the_students_own():
    assert cells_run(kit=[*KIT[:3], "with b:\n    ax = 3\n    ax.plot()"]) == [3]


def test_names_inside_magics_count():
    assert cells_run("%time np.sum(data)") == [0, 1, 5]


def test_a_syntax_error_keeps_its_line_number():
    _, broken = plan(["\n\n%matplotlib inline\nx = （1)"], {})
    assert [(cell, outcome.line, outcome.code) for cell, outcome in broken] == [(0, 4, "x = （1)")]
