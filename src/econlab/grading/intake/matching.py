"""Match submissions to the people on a list. A doubtful match is flagged, or not made."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .entries import Entry
from .lms import Identity, Submission
from .roster import Person, Roster, squashed

NOT_NAMES = re.compile("实验|作业|报告|提交|副本")


class Match(NamedTuple):
    person: Person | None
    doubtful: bool = False


def _spellings(name: str) -> set[str]:
    """A name in either order, as in "Li Wei", "Wei Li", "Li, Wei" and Canvas's "liwei"."""
    words = re.findall(r"[^\s,，]+", name)
    return {squashed("".join(words[i:] + words[:i])) for i in range(len(words))} - {""}


def _numbers_in(label: str) -> list[str]:
    """Runs that could be a student number. One or two digits are a lab's or a copy's number."""
    runs = re.findall(r"[A-Za-z0-9]+", label) + re.findall(r"\d+", label)
    return [label, *(run for run in runs if len(run) > 2)]


def _names_in(label: str) -> set[str]:
    words = re.findall(r"[一-鿿]+|[^\W\d_一-鿿]+", NOT_NAMES.sub(" ", label))[:20]
    return {squashed("".join(words[i:j])) for j in range(len(words) + 1) for i in range(j)}


class Matcher:
    def __init__(self, roster: Roster) -> None:
        self._index: dict[tuple[str, str], set[Person]] = defaultdict(set)
        self._systems = {person.lms_key.partition(":")[0] for person in roster.people} - {""}
        for person in roster.people:
            self._index["lms", person.lms_key].add(person)
            for spelling in _spellings(person.name):
                self._index["name", spelling].add(person)
            for number in person.numbers:
                for form in (number.casefold(), number.casefold().partition("@")[0]):
                    self._index["number", form].add(person)
                    self._index["unpadded", form.lstrip("0")].add(person)

    def _with(self, kind: str, values: Iterable[str]) -> set[Person]:
        return {person for value in values for person in self._index.get((kind, value), ())}

    def _numbered(self, labels: Iterable[str]) -> set[Person]:
        runs = [run.casefold() for label in labels for run in _numbers_in(label)]
        # The whole label outranks a part of it. Excel drops leading zeros, so those come last.
        return (
            self._with("number", runs[:1])
            or self._with("number", runs)
            or self._with("unpadded", (run.lstrip("0") for run in runs if run.strip("0")))
        )

    def find(self, identity: Identity, file_names: Iterable[str] = ()) -> Match:
        if identity.system in self._systems and (own := self._with("lms", [identity.key])):
            return Match(own.pop())
        # Canvas's and Moodle's ids are their own, and could equal somebody's student number.
        internal = identity.system in ("canvas", "moodle")
        label = identity.name if internal else identity.id
        numbered = self._numbered([label])
        named = self._with("name", _spellings(identity.name or label))
        named = named or self._with("name", _names_in(identity.name or label))

        if len(both := numbered & named) == 1:
            return Match(both.pop())
        if len(numbered) == 1:
            if named and not identity.system:  # one student's number beside another's name
                return Match(None)
            return Match(numbered.pop(), doubtful=bool(named))
        if len(named) == 1 and not numbered:
            person = named.pop()
            has_number = re.search(r"\d" if identity.system == "roster" else r"\d{5}", label)
            other_number = bool(person.numbers and has_number)
            return Match(person, doubtful=other_number or identity.system in self._systems)
        by_file = self._numbered(file_names)
        by_file = by_file & named if named else by_file
        return Match(by_file.pop(), doubtful=True) if len(by_file) == 1 else Match(None)

    def match_all(self, submissions: list[Submission]) -> list[Match]:
        """Several files may be one student's, but only a sure match may join another's work."""
        matches = [self.find(s.identity, map(_own_name, s.entries)) for s in submissions]
        claims = Counter(match.person for match in matches)
        # Two accounts in one LMS are two people, though they share a name.
        accounts = Counter(
            (match.person, s.identity.system)
            for s, match in zip(submissions, matches)
            if s.identity.system and not match.doubtful
        )
        return [
            Match(None)
            if (match.doubtful and claims[match.person] > 1)
            or accounts[match.person, s.identity.system] > 1
            else match
            for s, match in zip(submissions, matches)
        ]


def _own_name(entry: Entry) -> str:
    """A file's name without the LMS's ids."""
    return re.sub(r"^.+?_\d+_(\d+|assignsubmission)_", "", entry.name)
