"""The gradebook, as CSV for programs and as xlsx, which keeps leading zeros in Excel."""

import csv
import io

import openpyxl
from openpyxl.styles import Font

from econlab_kit.cases import Lab

from ..rows import Row
from ..tables import saved
from .sheets import csv_cell, put

Cells = list[list[str | float | None]]
COLUMNS = ("student", "status", "total", "possible", "name", "file", "late", "flags")


def gradebook(lab: Lab, rows: list[Row]) -> Cells:
    written = [w.name for w in lab.written] if any(row.marked for row in rows) else []
    cells: Cells = [[*COLUMNS, *lab.keys, *written]]
    for row in rows:
        points = (row.scores.points if row.scores else {}) | row.marked
        flags = "; ".join(f"{kind}: {about}" if about else kind for kind, about in row.flags)
        cells.append(
            [
                *(row.student, row.status, row.total, row.possible(lab), row.name),
                *(row.choice.file, "yes" if row.late else "", flags),
                *(points.get(name) for name in (*lab.keys, *written)),
            ]
        )
    return cells


def as_csv(cells: Cells) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(csv_cell, row) for row in cells)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the code page


def as_xlsx(cells: Cells) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "gradebook", "B2"
    for number, row in enumerate(cells, start=1):
        for column, value in enumerate(row, start=1):
            put(sheet.cell(number, column), value)
    for heading, column_cells in zip(sheet[1], zip(*cells)):
        heading.font = Font(bold=True)
        widest = max(len(str(value or "")) for value in column_cells)
        sheet.column_dimensions[heading.column_letter].width = min(widest + 3, 36)
    return saved(book)
