"""Read a class list, with English or Chinese headings, from a roster or an LMS's grade sheet."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from ...errors import UserError
from ..tables import Table, read_tables

# Headings, squashed. The first column found of NUMBERS is what the gradebook calls a student.
NUMBERS = (
    *(
        "学号",
        "學號",
        "学生学号",
        "学号工号",
        "学籍号",
        "学生编号",
        "学生id",
        "studentid",
        "studentnumber",
    ),
    *("studentno", "studentnum", "sisuserid", "idnumber", "sid", "matriculationnumber"),
    *("username", "用户名", "账号", "帐号", "sisloginid", "netid", "loginid", "userid", "id"),
    *("student", "email", "emailaddress", "电子邮件", "电子邮件地址", "邮箱", "number", "编号"),
)
NAMES = ("name", "fullname", "studentname", "姓名", "学生姓名", "全名", "学生")
GIVEN_NAMES = ("firstname", "givenname", "名", "名字")
FAMILY_NAMES = ("lastname", "surname", "familyname", "姓", "姓氏")
MOODLE_IDS = ("identifier", "标识符", "識別碼")
NOT_PEOPLE = ("pointspossible", "studenttest", "teststudent", "total", "合计", "总计", "可能的得分")
MOODLE_LATE = re.compile(r"\blate\b|迟交|晚交|过期.*提交")


@dataclass(frozen=True)
class Person:
    row: int
    student: str
    name: str
    numbers: tuple[str, ...]  # student number, username, email: whichever the list has
    lms_key: str  # as in Identity.key, when the list is Canvas's or Moodle's own
    late: bool


@dataclass(frozen=True)
class Roster:
    path: Path
    table: Table
    header_row: int
    people: list[Person]

    @property
    def headings(self) -> list[str]:
        return self.table.rows[self.header_row]


def squashed(text: str) -> str:
    """Letters and digits alone, without case, width or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()


def _heading(text: str) -> str:
    return squashed(re.sub(r"[(（].*", "", text))


def read_roster(path: Path) -> Roster:
    known = {*NUMBERS, *NAMES, *FAMILY_NAMES, *MOODLE_IDS}
    headers = [
        (len(known.intersection(map(_heading, row))), table, number)
        for table in read_tables(path)
        for number, row in enumerate(table.rows[:30])
    ]
    found, table, header_row = max(headers, key=lambda header: header[0], default=(0, None, 0))
    if table is None or not found:
        raise UserError(
            f"{path} has no heading that says who is who. Head one column 'Student ID' or '学号', "
            "and another 'Name' or '姓名'."
        )
    headings = [_heading(text) for text in table.rows[header_row]]
    people: dict[str, Person] = {}
    for number, row in enumerate(table.rows[header_row + 1 :], start=header_row + 1):
        cells = dict(reversed(list(zip(headings, map(_tidy, row)))))
        if row == table.rows[header_row] or (person := _person(number, cells, headings)) is None:
            continue
        if re.fullmatch(r"(?i)\d([.,]\d+)?E\+\d+", person.student):
            raise UserError(
                f"{path}, row {number + 1}: Excel has turned a student number into "
                f"{person.student}. Format that column as text, and enter the numbers again."
            )
        first = people.setdefault(person.student, person)
        if first is not person and (first.name != person.name or not person.numbers):
            raise UserError(
                f"{path}, rows {first.row + 1} and {number + 1}: both are {person.student}. "
                "Give each student a number of their own."
            )
    if not people:
        raise UserError(f"{path} has headings but no students.")
    return Roster(path, table, header_row, list(people.values()))


def _tidy(text: str) -> str:
    """Without stray spaces, or the marks by which exports keep a number as text."""
    text = " ".join(text.replace("\u200b", "").split())
    return re.sub(r"""^="(.*)"$|^'(\d+)$|^(\d+)\.0$""", r"\1\2\3", text)


def _person(row: int, cells: dict[str, str], headings: list[str]) -> Person | None:
    def first_of(names: tuple[str, ...]) -> str:
        return next((cells[name] for name in names if cells.get(name)), "")

    given, family = first_of(GIVEN_NAMES), first_of(FAMILY_NAMES)
    name = (
        first_of(NAMES)
        or (f"{given} {family}" if (given + family).isascii() else f"{family} {given}").strip()
    )
    if not {*NAMES, *FAMILY_NAMES} & set(headings):  # "Student" is then the name, as in Canvas
        name = name or cells.pop("student", "")
    lms_key = ""
    if {"student", "id", "section"} <= set(headings):
        lms_key = f"canvas:{cells.pop('id', '')}"  # Canvas's own id, which is no student number
    elif participant := re.search(r"\d+$", first_of(MOODLE_IDS)):
        lms_key = f"moodle:{participant[0]}"
    numbers = tuple(unicodedata.normalize("NFKC", cells[n]) for n in NUMBERS if cells.get(n))
    student = next(iter(numbers), "") or lms_key.partition(":")[2] or name
    if (
        not squashed(student)
        or student.startswith("#")
        or {squashed(name), squashed(student)} & set(NOT_PEOPLE)
    ):
        return None
    late = bool(MOODLE_LATE.search(first_of(("status", "状态"))))
    return Person(row, student, name, numbers, lms_key, late)
