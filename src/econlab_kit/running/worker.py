"""The student's process: run one notebook, then answer requests until the supervisor hangs up.

Each line in is a JSON request; each step of the work gets exactly one JSON line back.
"""

import asyncio
import json
import os
import queue
import random
import re
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable
from typing import IO, Any, NoReturn

import numpy as np

from .. import cases
from ..checking.answers import ANSWERS, Answers
from ..checking.calling import Sink, call, describe_error
from . import guard, policy, shell, wire
from .statements import Statement, plan


def main() -> NoReturn:
    """Serve one student on the standard streams."""
    requests, replies = os.dup(0), os.dup(1)
    serve(requests, replies)


def serve(requests_fd: int, replies_fd: int) -> NoReturn:
    try:
        _serve(open(requests_fd, "rb"), open(replies_fd, "wb"))  # noqa: SIM115
    except Exception:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    encode = json.JSONEncoder().encode

    def reply(message: Any) -> None:
        replies.write(encode(message).encode() + b"\n")
        replies.flush()

    _silence(0, 1)
    reply(os.getpid())  # on Windows, the process that was started is only a launcher
    job = json.loads(requests.readline())
    warnings.simplefilter("ignore")
    statements, broken = plan(job["cells"], job["kit_statements"])
    shell.preload(_names(statements))
    answers = Answers(job["questions"], shell.notebook_namespace())
    answers.namespace[ANSWERS] = answers
    loop = asyncio.new_event_loop()  # it needs a socket pair, which the guard would refuse
    _move_in(job["folder"])
    cases.given_examples.update(job["examples"])
    guard.confine(job["folder"], job["whole"], job["listed"], job["use_kernel"])
    later = _listen(requests)
    _silence(2)
    sys.stdout = sys.stderr = Sink()

    reply(
        {
            "statements": [(s.cell, s.line, s.is_definition) for s in statements],
            "broken": [(cell, wire.pack(outcome)) for cell, outcome in broken],
        }
    )
    while True:
        for kind, *details in later.get():
            if kind == "run":
                reply(_run(statements[details[0]], answers, loop))
                continue
            with answers.restored():
                if kind == "facts":
                    reply(vars(answers.facts(details[0])))
                else:
                    question, arguments, *options = details
                    function = answers.functions[question]
                    reply(wire.pack(call(function, arguments, answers.namespace, *options)))


def _names(statements: list[Statement]) -> set[str]:
    """Every word of every name in the code that will run, which covers what it imports."""
    codes, words = [statement.code for statement in statements], set()
    for code in codes:
        words.update(re.findall(r"\w+", " ".join(code.co_names)))
        codes += [constant for constant in code.co_consts if isinstance(constant, type(code))]
    return words


def _run(statement: Statement, answers: Answers, loop: asyncio.AbstractEventLoop) -> Any:
    try:
        if awaitable := eval(statement.code, answers.namespace):
            loop.run_until_complete(awaitable)
    except BaseException as error:
        return wire.pack(describe_error(error, answers.namespace))
    finally:
        answers.remember()
    return None


def _silence(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _move_in(folder: str) -> None:
    os.chdir(folder)
    os.environ.update(dict.fromkeys(policy.HOMES, folder))
    tempfile.tempdir = folder
    sys.dont_write_bytecode = True
    # Work that draws without a seed still gets the same score on every run.
    random.seed(0)
    np.random.seed(0)


def _listen(requests: IO[bytes]) -> "queue.SimpleQueue[Any]":
    """Read in a thread, so that even an endless loop ends when the supervisor is killed."""
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen(decode: Callable[[str], Any], leave: Callable[[int], NoReturn]) -> None:
        try:
            for line in requests:
                inbox.put(decode(line.decode()))
        finally:
            leave(0)

    threading.Thread(target=listen, args=(json.JSONDecoder().decode, os._exit), daemon=True).start()
    return inbox
