"""Whose answers these are, and which version they answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, replace

from generator.record import Student, Version
from grader.names import loose_id, name_key, names_agree, names_clash, shown, words
from grader.questions import Questions, plain_code
from grader.repeats import latest
from grader.results import Notice, Submission, Ungraded

_MOST_WITH_ONE_ID = 20
"""More people than this under one id are not all compared with each other, which would take too long."""
_COUNTER = re.compile(r"\W*\d\d?\W*")
"""As in "Quiz 3" or "answer-sheet (2)", which do not name students 3 and 2."""


class Entry(NamedTuple):
    """One student's answers, ready to mark if their version is known."""

    submission: Submission
    student: Student
    version: Version | None
    identified: bool


class _Roster:
    """The students that the set was made for. Each is known by the code of their version."""

    def __init__(self, versions: dict[str, Version]) -> None:
        self.students = {code: version.student for code, version in versions.items() if version.student}
        self._index: dict[tuple[str, str], set[str]] = {}
        for code, student in self.students.items():
            keys = [("canvas", student.canvas_id), ("name", name_key(student.name))]
            for text in (student.id, student.email, student.login):
                keys += [("exact", text.casefold()), ("loose", loose_id(text))]
            for key in keys:
                self._index.setdefault(key, set()).add(code)

    def find(self, submission: Submission) -> tuple[str | None, str]:
        """The one student who fits best, and anything that the instructor should be told of the match."""
        given = submission.student
        # Where clues disagree and tie, those that a system filled in come before those that the student typed.
        texts = dict.fromkeys(filter(None, (given.email, given.login, given.name, given.id)))
        clues = {f"Canvas id {given.canvas_id}": self._only("canvas", given.canvas_id)}
        clues |= {text: self._exactly(text) or self._loosely(text) for text in texts}
        votes, typed_code = Counter(filter(None, clues.values())), plain_code(submission.code)
        if not votes and typed_code in self._index.get(("name", name_key(given.name or given.id)), ()):
            return (
                typed_code,
                f"Several students have this name. Taken as {shown(self.students[typed_code])}, by version.",
            )
        if not votes:
            return None, ""
        if typed_code in votes:
            votes[typed_code] += 1
        code = votes.most_common(1)[0][0]
        taken_as = f"Taken as {shown(self.students[code])}."
        if len(votes) > 1:
            fits = " but ".join(f"{text} is {shown(self.students[fit])}" for text, fit in clues.items() if fit)
            return code, f"The row fits more than one student: {fits}. {taken_as}"
        if self._exactly(given.id) != code:
            return code, f"{given.id} is not on the roster as written. {taken_as}"
        if names_clash(given.name, self.students[code].name):
            return code, f"The name {given.name} is not the roster's for {given.id}. {taken_as}"
        return code, ""

    def _exactly(self, text: str) -> str | None:
        return self._only("exact", text.casefold()) or self._only("name", name_key(text))

    def _loosely(self, text: str) -> str | None:
        found = self._only("loose", loose_id(text)) or self._only("exact", text.casefold().partition("@")[0])
        return found or self._id_beside_name(text)

    def _id_beside_name(self, text: str) -> str | None:
        """Such as "00731 Ann Lee" and "Ann Lee (00731)"."""
        for word in words(text):
            if (code := self._only("exact", word)) and names_agree(text, self.students[code].name):
                return code
        return None

    def _only(self, kind: str, key: str) -> str | None:
        codes = self._index.get((kind, key), ()) if key else ()
        return next(iter(codes)) if len(codes) == 1 else None

    def named_in(self, file: Path, tab: str) -> Student | None:
        """The one student whose id, name or email is in the name of a tab, of its file, or of that file's folder."""
        for name in ("" if _COUNTER.fullmatch(tab) else tab, file.stem, file.parent.name):
            within = (*name.split("_"), *name.split(" - "), *name.split(), *words(name))
            pieces = [name, *(piece for piece in within if not _COUNTER.fullmatch(piece))]
            codes = set(filter(None, map(self._exactly, pieces)))
            if len(codes := codes or set(filter(None, (self._only("canvas", piece) for piece in pieces)))) == 1:
                return self.students[codes.pop()]
        return None


def match(
    submissions: Sequence[Submission], questions: Questions, notices: list[Notice], ungraded: list[Ungraded]
) -> list[Entry]:
    """One entry a student: those on the roster in its order, then the rest as they came."""
    roster = _Roster(questions.versions)
    rows_in = Counter(submission.place.file for submission in submissions)
    stems = Counter(Path(file).stem for file in rows_in)
    listed: dict[str, list[Submission]] = {code: [] for code in roster.students}
    unlisted: dict[str, list[Submission]] = {}
    nameless = set()
    for submission in submissions:
        if not submission.student.id:
            submission, is_guess = _with_a_name(submission, roster, rows_in, stems, notices)
            if is_guess:
                nameless.add(submission.student.id.casefold())
        code, remark = roster.find(submission) if roster.students else (None, "")
        if remark:
            notices.append(Notice("loose-match", remark, submission.place))
        (listed[code] if code else unlisted.setdefault(submission.student.id.casefold(), [])).append(submission)

    entries: list[Entry] = []
    groups = [(questions.versions[code], group, True) for code, group in listed.items() if group]
    others = [(None, group, not roster.students and key not in nameless) for key, group in unlisted.items()]
    for own, group, identified in (*groups, *others):
        people = [latest(person, notices, ungraded) for person in _people(group, questions)]
        if own is None and roster.students:
            notices += [_unknown_student(person, roster) for person in people]
        entries += _entries(people, own, identified, questions, notices)
    return entries


def _with_a_name(
    submission: Submission, roster: _Roster, rows_in: Counter[str], stems: Counter[str], notices: list[Notice]
) -> tuple[Submission, bool]:
    """Name a row that names nobody, and say whether the name is only a stand-in."""
    file, alone = Path(submission.place.file), rows_in[submission.place.file] == 1
    by_file = roster.named_in(file, submission.tab) if alone else None
    if student := by_file or roster.students.get(plain_code(submission.code)):
        source = "version" if not by_file else "tab or file name" if submission.tab else "file name"
        message = f"No student is named. Taken as {shown(student)}, from the {source}."
        notices.append(Notice("loose-match", message, submission.place))
        return replace(submission, student=student), False
    stand_in = (file.stem if stems[file.stem] == 1 else str(file)) + ("" if alone else f" row {submission.place.row}")
    notices.append(Notice("unknown-student", f"No student is named. Listed as {stand_in!r}.", submission.place))
    return replace(submission, student=Student(stand_in)), True


def _people(group: list[Submission], questions: Questions) -> list[list[Submission]]:
    """Split the submissions that share an id by who seems to have sent them."""
    people: list[list[Submission]] = []
    for submission in group:
        recent = people[-_MOST_WITH_ONE_ID:]
        person = next((person for person in recent if _same_sender(person[0], submission, questions)), None)
        if person is None:
            people.append([submission])
        else:
            person.append(submission)
    return people


def _same_sender(first: Submission, second: Submission, questions: Questions) -> bool:
    one, other = first.student, second.student
    if one.email and one.email.casefold() == other.email.casefold():
        return True
    one_paper = len({plain_code(first.code), plain_code(second.code)} & questions.versions.keys()) < 2
    if one.name and other.name:
        return names_agree(one.name, other.name) and (one_paper or one.id != one.name)
    return not (one.email and other.email) and one_paper


def _entries(
    people: list[Submission], own: Version | None, identified: bool, questions: Questions, notices: list[Notice]
) -> Iterator[Entry]:
    """The entries of those who gave one id. `own` is the version that the roster has for it."""
    if len(people) > 1:
        senders = "; ".join(
            f"{person.student.name or person.student.email or 'one'} at {person.place}" for person in people[:5]
        )
        message = f"{len(people)} students seem to share the id {people[0].student.id}: {senders}. Each is graded."
        notices.append(Notice("shared-id", message, people[-1].place))
    rightful = max(people, key=lambda person: _likeness(person, own)) if len(people) > 1 else people[0]
    only = next(iter(questions.versions.values())) if len(questions.versions) == 1 else None
    for person in people:
        typed = questions.versions.get(plain_code(person.code))
        if own and own.student and person is rightful:
            known = {field: value for field, value in asdict(own.student).items() if value}
            entry = Entry(person, replace(person.student, **known), own, True)
        else:
            entry = Entry(person, person.student, typed or own or only, identified and len(people) == 1)
        if entry.version and person.code and typed is not entry.version:
            settled = f"{'the roster has' if own else 'the only version is'} {entry.version.code}"
            message = f"{entry.student.id} typed version {person.code[:20]}, but {settled}. Graded on that."
            notices.append(Notice("version-clash", message, person.place))
        yield entry


def _likeness(person: Submission, own: Version | None) -> int:
    if own is None or own.student is None:
        return 0
    given, listed = person.student, own.student
    same_email = bool(given.email) and given.email.casefold() == listed.email.casefold()
    return same_email + names_agree(given.name, listed.name) + (plain_code(person.code) == plain_code(own.code))


def _unknown_student(person: Submission, roster: _Roster) -> Notice:
    message = f"{shown(person.student)} is not on the roster, or fits more than one student there."
    if owner := roster.students.get(plain_code(person.code)):
        message += f" Version {person.code} was made for {shown(owner)}."
    return Notice("unknown-student", message, person.place)
