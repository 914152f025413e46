"""Read a teacher's CSV or xlsx as text, and write it back with only some cells changed."""

import csv
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chardet
import openpyxl

from ..errors import UserError

MOST_MEGABYTES = 50  # unzipped
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]
Changes = dict[tuple[int, int], float]  # by row and column, from 0


@dataclass(frozen=True)
class CsvTable:
    rows: list[list[str]]
    encoding: str
    start: str  # Excel's `sep=` line, where the file has one
    dialect: dict[str, Any]

    def changed(self, changes: Changes) -> bytes:
        rows = [list(row) for row in self.rows]
        for (row, column), value in changes.items():
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = f"{value:g}"
        text = io.StringIO(self.start, newline="")
        text.seek(len(self.start))
        csv.writer(text, **self.dialect).writerows(rows)
        return text.getvalue().encode(self.encoding)


@dataclass(frozen=True)
class ExcelTable:
    rows: list[list[str]]
    data: bytes
    sheet: str

    def changed(self, changes: Changes) -> bytes:
        book = openpyxl.load_workbook(io.BytesIO(self.data), rich_text=True)
        for (row, column), value in changes.items():
            book[self.sheet].cell(row + 1, column + 1, value)
        return saved(book)


Table = CsvTable | ExcelTable


def saved(book: Any) -> bytes:
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def read_tables(path: Path) -> list[Table]:
    """A CSV file's one table, or one for each sheet of a workbook."""
    _refuse_if_large(path, path.stat().st_size)
    data = path.read_bytes()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(f"{path} is an old .xls file, or has a password. Save it as .xlsx or CSV.")
    if not data.startswith(b"PK"):
        return [_read_csv(path, data)]
    book = load_workbook(path, data, data_only=True)
    return [
        ExcelTable([[cell_text(cell) for cell in row] for row in _rows(sheet)], data, sheet.title)
        for sheet in book.worksheets
    ]


def _rows(sheet: Any) -> Any:
    # One stray formatted cell can make a sheet claim a million rows.
    return sheet.iter_rows(max_row=min(sheet.max_row, 50_000), max_col=min(sheet.max_column, 1000))


def _refuse_if_large(path: Path, size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise UserError(f"{path} is over the limit of {MOST_MEGABYTES} MB for a sheet.")


def load_workbook(path: Path, data: bytes, data_only: bool) -> Any:
    try:
        _refuse_if_large(
            path, sum(m.file_size for m in zipfile.ZipFile(io.BytesIO(data)).infolist())
        )
        return openpyxl.load_workbook(io.BytesIO(data), data_only=data_only)
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError) as error:
        raise UserError(f"{path} is not a workbook that can be read ({error}).") from error


def cell_text(cell: Any) -> str:
    """What Excel shows, as far as a student number goes: no `.0`, and its leading zeros."""
    value = cell.value
    if type(value) not in (int, float) or value != int(value):
        return "" if value is None else str(value)
    if abs(value) >= 1e15:  # Excel has dropped its last digits
        return f"{value:E}"
    width = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
    return f"{int(value):0{width}}"


def _read_csv(path: Path, data: bytes) -> CsvTable:
    encoding = chardet.detect(data, include_encodings=ENCODINGS)["encoding"] or "utf-8"
    try:
        text, start = data.decode(encoding), ""
    except UnicodeError as error:
        raise UserError(f"{path} is not text. Save it as .xlsx, or as CSV UTF-8.") from error
    if text.startswith("sep="):
        start = text.splitlines(keepends=True)[0]
        text = text.removeprefix(start)

    def parsed(delimiter: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))

    try:
        # csv.Sniffer is misled by a title above the header, and by "Last, First".
        delimiter = max(",\t;", key=lambda d: sum(len(row) - 1 for row in parsed(d)[:50] if row))
        rows = parsed(delimiter)
    except csv.Error as error:
        raise UserError(f"{path} is not a table that can be read ({error}).") from error
    all_quoted = rows and text.startswith(delimiter.join(f'"{cell}"' for cell in rows[0]))
    dialect = {
        "delimiter": delimiter,
        "lineterminator": "\r\n" if "\r\n" in text else "\n",
        "quoting": csv.QUOTE_ALL if all_quoted else csv.QUOTE_MINIMAL,
    }
    return CsvTable(rows, encoding, start, dialect)
