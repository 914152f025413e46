"""marks.xlsx: written answers side by side, a sheet to a question, with the marker's entries.

The workbook is the instructor's. It is updated in place, and no mark or comment is ever removed.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill

from econlab_kit.cases import Lab, Written

from ..errors import UserError
from .output.sheets import put, storable
from .output.words import plain, say
from .rows import Mark, Row
from .store import Store, write_whole
from .tables import cell_text, load_workbook, saved

FILE = "marks.xlsx"
WIDTHS = {
    "student": 16,
    "name": 14,
    "answer": 80,
    "mark": 8,
    "comment": 36,
    "answer when marked": 30,
    "submission": 18,
}
TO_FILL = PatternFill("solid", fgColor="FFF8DC")
WRAPPED = Alignment(wrap_text=True, vertical="top")


@dataclass
class _Line:
    cells: dict[str, Any]
    mark: Mark

    def text(self, heading: str) -> str:
        return cell_text(self.cells[heading]).strip()

    @property
    def is_marked(self) -> bool:
        return self.mark.points is not None or bool(self.mark.comment)


class MarksBook:
    """Reading it checks every entry, so that a slip is reported before anything is written."""

    def __init__(self, path: Path, lab: Lab) -> None:
        self.path, self.lab, self.changed = path, lab, False
        if path.exists():
            data = path.read_bytes()
            self.book, self._values = (load_workbook(path, data, only) for only in (False, True))
        else:
            self.book = self._values = openpyxl.Workbook()
            self.book.remove(self.book.worksheets[0])
        self._columns: dict[str, dict[str, int]] = {}
        self._lines = {w.name: self._read(w) for w in lab.written if w.name[:31] in self.book}

    def _read(self, question: Written) -> list[_Line]:
        sheet = self.book[question.name[:31]]
        for header in sheet.iter_rows(max_row=20):
            columns = {cell_text(cell).strip().lower(): cell.column for cell in header}
            if columns.keys() >= WIDTHS.keys():
                break
        else:
            raise UserError(
                f"{self.path}, sheet {sheet.title}: put back the headings {', '.join(WIDTHS)}."
            )
        self._columns[question.name] = columns
        lines = []
        for number in range(header[0].row + 1, sheet.max_row + 1):
            cells = self._cells(question, number)
            mark = Mark(self._points(cells["mark"], question), self._entered(cells["comment"]))
            lines.append(_Line(cells, mark))
        return lines

    def _cells(self, question: Written, number: int) -> dict[str, Any]:
        sheet, columns = self.book[question.name[:31]], self._columns[question.name]
        return {heading: sheet.cell(number, columns[heading]) for heading in WIDTHS}

    def _entered(self, cell: Any) -> str:
        if cell.data_type == "f":  # saving would drop the formula's result, so keep that instead
            result = self._values[cell.parent.title][cell.coordinate].value
            if result is None:
                raise UserError(f"{self._place(cell)} is a formula with no result. Type the value.")
            put(cell, result)
        return cell_text(cell).strip()

    def _place(self, cell: Any) -> str:
        return f"{self.path}, sheet {cell.parent.title}, cell {cell.coordinate}"

    def _points(self, cell: Any, question: Written) -> float | None:
        if not (text := self._entered(cell)):
            return None
        try:
            points = float(unicodedata.normalize("NFKC", text).replace(",", "."))
        except ValueError:
            points = -1
        if not 0 <= points <= question.points:
            raise UserError(
                f"{self._place(cell)}: {text!r} is not a mark from 0 to {question.points:g}. "
                "Correct it, save, and run the same command again."
            )
        return points

    def merge(self, rows: list[Row], lang: str) -> list[str]:
        """Give rows their marks, and the sheets their answers. Return whose marks found no row."""
        strays: set[str] = set()
        for question in self.lab.written:
            if question.name not in self._lines:
                self._add_sheet(question, lang)
            own = self._lines_by_student(question, rows, strays)
            for row in (row for row in rows if row.choice.notebook):
                self._update(question, own.get(row.student) or self._add_line(question), row)
        for row in rows if any(row.marked for row in rows) else []:
            waiting = [w.name for w in self.lab.written if w.name not in row.marked]
            if waiting and row.scores:
                row.flags.append(("unmarked", ", ".join(waiting)))
        return sorted(strays)

    def _lines_by_student(
        self, question: Written, rows: list[Row], strays: set[str]
    ) -> dict[str, _Line]:
        # A roster can rename a student, and a resubmission their file. Either still finds them.
        by_file = {identity.key: row for row in rows for identity in row.identities}
        by_student = {row.student: row for row in rows}
        own: dict[str, _Line] = {}
        for line in sorted(self._lines[question.name], key=lambda line: not line.is_marked):
            row = by_file.get(line.text("submission")) or by_student.get(line.text("student"))
            if row is None:
                strays.update([line.text("student")] if line.is_marked else [])
            elif (first := own.setdefault(row.student, line)).mark != line.mark and line.is_marked:
                places = f"{self._place(line.cells['mark'])} and {first.cells['mark'].coordinate}"
                raise UserError(f"{places} both mark {row.student}. Clear one.")
        return own

    def _update(self, question: Written, line: _Line, row: Row) -> None:
        answer = storable(row.answers[question.name]).strip()
        wanted = {"student": row.student, "name": row.name, "submission": row.identities[0].key}
        if line.text("answer") != answer:
            wanted["answer"] = answer
            if line.is_marked and not line.text("answer when marked"):
                wanted["answer when marked"] = line.text("answer") or "(blank)"
            _fit(line.cells["answer"], answer)
        for heading, text in wanted.items():
            if line.text(heading) != storable(text).strip():
                put(line.cells[heading], text)
                self.changed = True
        row.marks[question.name] = line.mark
        if line.text("answer when marked"):
            row.flags.append(("answer_changed", question.name))

    def _add_sheet(self, question: Written, lang: str) -> None:
        sheet = self.book.create_sheet(question.name[:31])
        about = {
            say("out_of", points=f"{question.points:g}").to(lang): question.prompt,
            say("model_answer").to(lang): question.model_answer,
        }
        for number, (label, text) in enumerate(about.items(), start=1):
            put(sheet.cell(number, 1), label)
            put(sheet.cell(number, 3), plain(text.to(lang)))
            sheet.cell(number, 1).alignment = sheet.cell(number, 3).alignment = WRAPPED
            _fit(sheet.cell(number, 3), text.to(lang))
        for column, (heading, width) in enumerate(WIDTHS.items(), start=1):
            cell = sheet.cell(3, column, heading)
            cell.font = Font(bold=True)
            sheet.column_dimensions[cell.column_letter].width = width
        self._lines[question.name] = self._read(question)
        self.changed = True

    def _add_line(self, question: Written) -> _Line:
        lines = self._lines[question.name]
        last = lines[-1].cells["mark"].row if lines else self.book[question.name[:31]].max_row
        lines.append(_Line(self._cells(question, last + 1), Mark(None, "")))
        for heading, cell in lines[-1].cells.items():
            cell.alignment = WRAPPED
            if heading in ("mark", "comment"):
                cell.fill = TO_FILL
        return lines[-1]

    def save(self, store: Store) -> None:
        if not self.changed:
            return
        if self.path.exists():
            store.back_up(self.path)
        try:
            write_whole(self.path, saved(self.book))
        except PermissionError:
            store.notices.append(
                f"{self.path} is open in another program. Its saved marks were used; close it and "
                "run the same command again to add the new answers."
            )


def _fit(cell: Any, text: str) -> None:
    """Make the row tall enough to read. Excel does that only for a row that is edited."""
    lines = sum(
        len(line.encode("gb18030")) // (WIDTHS["answer"] - 6) + 1 for line in text.split("\n")
    )
    cell.parent.row_dimensions[cell.row].height = min(15 * lines + 4, 409)
