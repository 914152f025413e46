"""Cells that stay text, whatever a student put in them."""

from typing import Any

from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

MOST_CHARACTERS = 32_000  # Excel's limit for a cell is 32,767


def storable(text: str) -> str:
    return ILLEGAL_CHARACTERS_RE.sub("", text).translate({0xFFFE: None, 0xFFFF: None})[
        :MOST_CHARACTERS
    ]


def put(cell: Any, value: str | float | None) -> None:
    if isinstance(value, str):
        cell.value = storable(value) or None
        if cell.value:
            cell.data_type = "s"  # or a leading = would make it a formula
            cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
    else:
        cell.value = value


def csv_cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return "" if value is None else f"{value:.10g}"
