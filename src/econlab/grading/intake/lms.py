"""Tell whose each file is, from the names that Canvas, Moodle, Blackboard and Chaoxing give."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from econlab_kit.reading import decoded

from .entries import Entry

CANVAS = re.compile(r"(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?P<attachment>\d+)_.+")
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(_.*)?")
BLACKBOARD = re.compile(r"(?P<head>.+?)_(attempt|尝试)_(?P<time>\d{4}(-\d\d){5})(?P<rest>[_.].*)")
CHAOXING = re.compile(r"(?P<id>[A-Za-z]{0,3}\d{4,}[A-Za-z]?)-(?P<name>.+)\.zip")
RECEIPT = re.compile(r"[:：]\s*(?P<name>.*?)\s*[(（](?P<id>[^()（）]+)[)）]\s*$")
EXTENSION = re.compile(r"(?i)(\.(ipynb|py|tar))?\.\w{1,5}$")


@dataclass(frozen=True)
class Identity:
    """What a file's name says about its author. `system` is empty for a plain file or folder."""

    system: str
    id: str
    name: str = ""

    @property
    def key(self) -> str:
        return f"{self.system}:{self.id}" if self.system else self.id


@dataclass
class Submission:
    identity: Identity
    entries: list[Entry] = field(default_factory=list)
    late: bool = False


def has_lms_names(entries: list[Entry]) -> bool:
    tops = {entry.parts[0] for entry in entries}
    return _is_canvas(tops) or any(
        pattern.fullmatch(top) for top in tops for pattern in (MOODLE, BLACKBOARD, CHAOXING)
    )


def _is_canvas(tops: set[str]) -> bool:
    """Students' own names can look like Canvas's, but not most of them, with one name to an id."""
    found = [match for top in tops if (match := CANVAS.fullmatch(top))]
    people = {(match["id"], match["name"]) for match in found}
    attachments = {match["attachment"] for match in found}
    distinct = len(people) == len(dict(people)) and 2 * len(attachments) > len(found)
    return 2 * len(found) >= len(tops) > 0 and distinct


def group(entries: list[Entry], due: datetime | None) -> list[Submission]:
    submissions: dict[str, Submission] = {}
    for identity, entry, late in _identified(entries, due):
        submission = submissions.setdefault(identity.key, Submission(identity))
        submission.entries.append(entry)
        submission.late |= late
    return list(submissions.values())


def _identified(
    entries: list[Entry], due: datetime | None
) -> Iterator[tuple[Identity, Entry, bool]]:
    canvas = _is_canvas({entry.parts[0] for entry in entries})
    blackboard = _blackboard_users(entries)
    for entry in entries:
        top = entry.parts[0]
        if match := MOODLE.fullmatch(top):
            yield Identity("moodle", match["id"], match["name"]), entry, False
        elif match := BLACKBOARD.fullmatch(top):
            late = due is not None and match["time"] > due.strftime("%Y-%m-%d-%H-%M-59")
            yield blackboard[match["head"]], replace(entry, attempt=match["time"]), late
        elif canvas and (match := CANVAS.fullmatch(top)):
            yield Identity("canvas", match["id"], match["name"]), entry, bool(match["late"])
        elif match := CHAOXING.fullmatch(top):
            yield Identity("chaoxing", match["id"], match["name"]), entry, False
        else:
            label = top if len(entry.parts) > 1 else EXTENSION.sub("", top)
            yield Identity("", label), entry, False


def _blackboard_users(entries: list[Entry]) -> dict[str, Identity]:
    """Cut each `title_username`, though both may hold underscores. A receipt settles it."""
    matches = [(m, entry) for entry in entries if (m := BLACKBOARD.fullmatch(entry.parts[0]))]
    heads = {match["head"] for match, _ in matches}
    users: dict[str, Identity] = {}
    title = ""
    for match, entry in matches:
        if match["rest"] == ".txt":
            receipt = RECEIPT.search(decoded(entry.read(4096).split(b"\n")[0]))
            if receipt and match["head"].endswith(f"_{receipt['id']}"):
                users[match["head"]] = Identity("blackboard", receipt["id"], receipt["name"])
                title = match["head"].removesuffix(receipt["id"])
    shared = os.path.commonprefix(list(heads))
    title = title or shared[: shared.rfind("_") + 1]
    return {head: Identity("blackboard", head.removeprefix(title)) for head in heads} | users
