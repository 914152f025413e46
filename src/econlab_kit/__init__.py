"""What a student's notebook needs. It holds no answer and never imports econlab."""

from importlib import import_module
from typing import Any

# Loaded on first use: otter and matplotlib take seconds to import, and grading needs neither.
_HOMES = {
    "Grader": "notebook",
    "RStream": "rstream",
    "example": "cases",
    "load_data": "datasets",
    "new_figure": "plots",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
