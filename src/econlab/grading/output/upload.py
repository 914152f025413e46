"""Fill the totals into a copy of the teacher's own LMS sheet."""

import re
from dataclasses import dataclass

from econlab_kit.cases import Lab

from ...errors import UserError
from ..intake.lms import Identity
from ..intake.matching import Matcher
from ..intake.roster import Person, Roster, squashed
from ..rows import Row
from ..tables import Changes

GRADE_HEADINGS = ("grade", "成绩", "评分", "分数", "得分")
MAXIMUM_HEADINGS = ("maximumgrade", "最高分", "满分", "最高成绩")
BLACKBOARD_MAXIMUM = re.compile(r"\[(?:Total Pts|总分)[:：]\s*([\d.,]+)")


@dataclass(frozen=True)
class Upload:
    data: bytes
    filled: int
    notices: list[str]


def find_column(sheet: Roster, lab: Lab, asked: str | None) -> int:
    headings = dict(enumerate(sheet.headings))
    if asked:
        found = [i for i, text in headings.items() if squashed(text) == squashed(asked)]
        found = found or [i for i, text in headings.items() if text.startswith(asked)]
    else:
        number = re.sub(r"\D", "", lab.name.partition("_")[0])
        this_lab = re.compile(rf"(?i)(lab|实验)[ _-]*0?{number}(?!\d)")
        found = [i for i, text in headings.items() if this_lab.search(text)]
        found = found or [i for i, text in headings.items() if squashed(text) in GRADE_HEADINGS]
    if len(found) == 1:
        return found[0]
    raise UserError(
        f"Cannot tell which column of {sheet.path} to fill. Give one with --column: "
        + ", ".join(repr(heading) for heading in sheet.headings if heading)
    )


def _number(text: str) -> float | None:
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)\s*", text)
    return float(found[1].replace(",", ".")) if found else None


def _maximum(sheet: Roster, column: int, person: Person) -> float | None:
    """What the LMS marks this assignment out of, where its sheet says."""
    if found := BLACKBOARD_MAXIMUM.search(sheet.headings[column]):
        return _number(found[1])
    for heading, text in zip(sheet.headings, sheet.table.rows[person.row]):
        if squashed(heading) in MAXIMUM_HEADINGS:
            return _number(text)
    for row in sheet.table.rows[sheet.header_row + 1 : sheet.header_row + 4]:
        if len(row) > column and squashed(row[0]) == "pointspossible":
            return _number(row[column])
    return None


def fill_sheet(sheet: Roster, column: int, lab: Lab, rows: list[Row]) -> Upload:
    matcher = Matcher(sheet)
    by_student = {person.student: person for person in sheet.people}
    marking_begun = any(row.marked for row in rows)
    full = lab.points + (sum(w.points for w in lab.written) if marking_begun else 0)
    claims: dict[Person | None, list[Row]] = {}
    for row in (row for row in rows if row.total is not None):
        if ("unmatched", "") in row.flags or row.possible(lab) != full:
            person = None
        elif row.student in by_student and by_student[row.student].name == row.name:
            person = by_student[row.student]
        else:
            identities = (*row.identities, Identity("roster", row.student, row.name))
            sure = (m.person for m in map(matcher.find, identities) if m.person and not m.doubtful)
            person = next(sure, None)
        claims.setdefault(person, []).append(row)

    changes: Changes = {}
    notices, left_out = set(), []
    for person, claimants in claims.items():
        if person is None or len(claimants) > 1:
            left_out += [row.student for row in claimants]
            continue
        maximum = _maximum(sheet, column, person) or full
        if maximum != full:
            notices.add(
                f"The sheet marks out of {maximum:g}, so totals out of {full:g} were scaled."
            )
        changes[person.row, column] = round(
            (claimants[0].total or 0) * maximum / full, 5 if maximum == full else 2
        )
    if lab.written and not marking_begun:
        notices.add("No written marks are entered yet, so the sheet has autograded points only.")
    if left_out:
        notices.add(
            f"Left out of the sheet, as unmatched or not fully marked: {', '.join(left_out)}"
        )
    return Upload(sheet.table.changed(changes), len(changes), sorted(notices))
