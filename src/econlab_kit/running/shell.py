"""A notebook's surroundings, with nothing that waits for a person or changes the machine."""

import builtins
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from types import ModuleType
from typing import Any

import econlab_kit

from ..checking.answers import ANSWERS

# Imported before any limit starts to count, if the code mentions the key.
LIBRARIES = {
    "": ("numpy", "numpy.random", "pandas", "scipy.special"),
    "stats": ("scipy.stats",),
    "statsmodels": ("statsmodels.api", "statsmodels.formula.api"),
    "matplotlib": ("matplotlib.pyplot", "matplotlib.backends.backend_agg"),
}
IGNORED_MAGICS = ("pip", "conda", "mamba", "uv", "matplotlib", "load_ext", "autoreload")


class SilentGrader:
    """The notebook's `grader` while the notebook is itself being checked."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        pass

    check = check_all = export = __init__

    @contextmanager
    def when_ready(self) -> Iterator[None]:
        with suppress(NotImplementedError), notebook_namespace()[ANSWERS].protected():
            yield


def preload(mentioned: set[str]) -> None:
    for key, modules in LIBRARIES.items():
        if not key or key in mentioned:
            for module in modules:
                importlib.import_module(module)


@cache
def notebook_namespace() -> dict[str, Any]:
    """The globals of an IPython shell, so that magics and `display` work as they do in Jupyter."""
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    def ignore(*arguments: Any, **options: Any) -> str:
        return ""

    config = Config({"HistoryManager": {"enabled": False}})
    shell: Any = InteractiveShell.instance(config=config, user_module=ModuleType("__main__"))
    shell.system = shell.getoutput = ignore
    for name in IGNORED_MAGICS:
        shell.register_magic_function(ignore, "line", name)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    vars(builtins).update(input=ignore, breakpoint=ignore)
    vars(econlab_kit).update(Grader=SilentGrader)
    return shell.user_ns
