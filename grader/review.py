"""The review sheet: the rows that it lists, and the decisions that an instructor enters in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.errors import InvalidInput, Unreadable
from generator.exact import Rational, decimal, rational
from generator.record import Part, WrittenPart
from grader.marking import read
from grader.names import loose_id, words
from grader.questions import Questions, plain_code
from grader.reading import is_blank, read_number
from grader.records import ANSWERS_FILE, Answer, Attempt, Decided, Graded, Ruling, Rulings, digest, load_record
from grader.results import Notice, Paper, Place, Results
from grader.tables import Row, read_tables
from grader.verdicts import Verdict

REVIEW_FILE = "review.xlsx"
_SAVED_AS = (REVIEW_FILE, "review.ods", "review.xls", "review.csv", "review.tsv")
_A_COPY = re.compile(r"(?![.~]).*review.*\.(xlsx?|ods|[ct]sv)", re.IGNORECASE)
_OPEN, _COMMENTED, _DECIDED, _DORMANT = "open", "open, with a comment", "decided", "decided, not in use"


class ReviewRow(NamedTuple):
    """The fields are the sheet's columns. The instructor fills in `reading`, `mark` and `comment`."""

    student: str = ""
    version: str = ""
    part: str = ""
    typed: str = ""
    why: str = ""
    key: str = ""
    points: str = ""
    reading: str = ""
    mark: str = ""
    comment: str = ""
    status: str = ""
    ref: str = ""
    """Ties the row to the answer that it shows, whatever a spreadsheet does to the cell that shows it."""


def review_rows(results: Results, rulings: Rulings, questions: Questions) -> list[ReviewRow]:
    """Answers to review, a part at a time; then those decided; then decisions on answers that this run has not seen."""
    listed: list[tuple[Answer, str, str]] = []
    dormant = dict(rulings)
    for paper in results.students:
        for part_id, mark in zip(results.part_ids, paper.marks, strict=True):
            if mark.verdict is Verdict.REVIEW or mark.decided or mark.comment:
                answer = Answer(paper.student.id, paper.version.code, part_id, mark.typed)
                status = _OPEN if mark.verdict is Verdict.REVIEW else _DECIDED
                listed.append((answer, status, mark.reason if status == _OPEN else f"Now {mark.verdict}."))
                dormant.pop(answer.key, None)
    listed.sort(key=lambda item: (item[1] != _OPEN, questions.place_of(item[0].part)))
    listed += [(ruling.answer, _DORMANT, "This answer is not among those last graded.") for ruling in dormant.values()]
    return [_row(answer, status, why, rulings.get(answer.key), questions) for answer, status, why in listed]


def _row(answer: Answer, status: str, why: str, ruling: Ruling | None, questions: Questions) -> ReviewRow:
    part = questions.part(answer.version, answer.part)
    key = "\n".join(f"• {line}" for line in part.rubric) if isinstance(part, WrittenPart) else part.typed
    row = ReviewRow(*answer, why, key, str(part.points), status=status, ref=_ref(answer))
    if ruling is None:
        return row
    credit = "" if ruling.credit is None else _spelt(ruling.credit)
    status = _COMMENTED if status == _OPEN else status
    return row._replace(reading=ruling.reading, mark=credit, comment=ruling.comment, status=status)


def _spelt(credit: Rational) -> str:
    return decimal(credit) if (credit * 10_000).denominator == 1 else str(credit)


def _ref(answer: Answer) -> str:
    return f"{_whose(answer.student, answer.part)}{digest(f'{answer.version} {answer.typed}')[:8]}"


def _whose(student: str, part_id: str) -> str:
    """The half of a ref that shows whether a row was copied and given another student or part."""
    return f"r{digest(f'{loose_id(student)} {part_id}')[:6]}x"


def changed_answers(papers: Iterable[Paper], rulings: Rulings) -> Iterator[Notice]:
    """Tell of each decision that a student's new answer has left behind."""
    by_student: dict[str, list[Ruling]] = {}
    for key, ruling in rulings.items():
        by_student.setdefault(key.student, []).append(ruling)
    for paper in papers:
        for ruling in by_student.get(loose_id(paper.student.id), ()):
            mark = paper.parts[ruling.part]
            if ruling.version == paper.version.code and ruling.typed != mark.typed and not mark.decided:
                message = (
                    f"{paper.student.id} now answers {ruling.part} with {mark.typed[:40]!r}, so the decision on "
                    f"{ruling.typed[:40]!r} is kept but not used."
                )
                yield Notice("changed-answer", message, paper.place)


def sheet_digests(folder: Path) -> dict[str, str]:
    """The review sheets in a results folder: ours, and any copy saved in another format."""
    sheets = (path for path in sorted(folder.glob("*")) if path.name.lower() in _SAVED_AS and path.is_file())
    return {path.name: digest(path.read_bytes()) for path in sheets}


def unread_copies(folder: Path) -> Iterator[Notice]:
    """Tell of a sheet saved under another name. It may be an old backup, so its decisions are not taken in."""
    for path in sorted(folder.glob("*")):
        if _A_COPY.fullmatch(path.name) and path.name.lower() not in _SAVED_AS:
            yield Notice("unread-review", f"{path} is not read. To use its decisions, save it as {REVIEW_FILE}.")


class Review:
    """Takes in the review sheets of a results folder."""

    def __init__(self, folder: Path, stored: Decided, current: Iterable[Attempt], questions: Questions) -> None:
        self._folder, self._stored, self._current, self._questions = folder, stored, current, questions
        self._rulings = stored.by_answer()

    def decided(self) -> Decided:
        """The stored decisions with the sheets' changes made. One bad row stops everything, so that none is lost."""
        sheets = sheet_digests(self._folder)
        changes: dict[Answer, tuple[Place, Ruling | None]] = {}
        errors = []
        for name in (name for name in sheets if sheets[name] != self._stored.sheets.get(name)):
            for place, row in _entered(self._folder / name):
                try:
                    key, ruling = self._change(row)
                    if ruling != self._rulings.get(key) and changes.setdefault(key, (place, ruling))[1] != ruling:
                        raise InvalidInput(f"This answer has another decision at {changes[key][0]}.")
                except (InvalidInput, Unreadable) as error:
                    errors.append(f"  {place}: {error}")
        if errors:
            raise InvalidInput("\n".join(["Nothing was changed. Mend the review sheet, and grade again.", *errors]))
        merged = self._rulings | {key: ruling for key, (_, ruling) in changes.items()}
        return Decided(self._stored.format, self._stored.set, list(filter(None, merged.values())), sheets)

    def _change(self, row: ReviewRow) -> tuple[Answer, Ruling | None]:
        """The answer that the row is about, and its decision, or None if that was rubbed out."""
        answer = self._answer(row)
        if not (row.reading or row.mark or row.comment):
            return answer.key, None
        part = self._questions.part(answer.version, answer.part)
        if row.reading:
            _check_reading(row.reading, part)
        credit = _credit(row.mark, part) if row.mark else None
        return answer.key, Ruling(row.reading, credit, row.comment, **answer._asdict())

    def _answer(self, row: ReviewRow) -> Answer:
        """A listed row is about the answer that it showed. An added row is about the one last graded."""
        place = self._questions.place_of(row.part)
        if place is None:
            raise InvalidInput(f"{row.part[:20]!r} is not a part of this set.")
        student, part_id = loose_id(row.student), self._questions.ids[place]
        last, now = (
            [Answer(a.student, a.version, part_id, a.typed[place]) for a in attempts.get(student, ())]
            for attempts in self._attempts
        )
        if row.ref.startswith(_whose(row.student, part_id)):
            if answer := self._ruled_on.get(row.ref) or next((a for a in last + now if _ref(a) == row.ref), None):
                return answer
            raise InvalidInput("The answer that this row shows has since been replaced. Delete the row.")
        answers = last or now
        if len(answers) > 1:
            answers = [answer for answer in answers if plain_code(answer.version) == plain_code(row.version)]
            if len(answers) != 1:
                raise InvalidInput(f"Several students have the id {row.student}. Give the version too.")
        if not answers:
            raise InvalidInput(f"No student {row.student[:40]!r} has been graded. Give the id as the gradebook has it.")
        return answers[0]

    @cached_property
    def _ruled_on(self) -> dict[str, Answer]:
        return {_ref(ruling.answer): ruling.answer for ruling in self._stored.decisions}

    @cached_property
    def _attempts(self) -> tuple[dict[str, list[Attempt]], ...]:
        """By student: the answers last graded, and those being graded now."""
        graded = load_record(self._folder / ANSWERS_FILE, Graded)
        return _by_student(graded.attempts if graded else ()), _by_student(self._current)


def _by_student(attempts: Iterable[Attempt]) -> dict[str, list[Attempt]]:
    grouped: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        grouped.setdefault(loose_id(attempt.student), []).append(attempt)
    return grouped


def _fields(header: Sequence[str]) -> list[str]:
    return [" ".join(words(heading[:40])) for heading in header]


def _count_headings(row: Row) -> int:
    return len(set(_fields(row)).intersection(ReviewRow._fields))


def _entered(path: Path) -> Iterator[tuple[Place, ReviewRow]]:
    """The rows that hold a decision, or held one when the sheet was written."""
    needed = ("student", "part", "reading", "mark", "comment", "ref")
    tables = [table for table in read_tables(path, _count_headings) if _count_headings(table.header) >= len(needed)]
    if any(not set(needed) <= set(_fields(t.header)) for t in tables) or (not tables and path.name == REVIEW_FILE):
        raise InvalidInput(f"{path} has lost a heading. Nothing was changed. It needs {', '.join(needed)}.")
    for table in tables:
        fields = _fields(table.header)
        for number, cells in table.rows:
            if any(cells[len(fields) :]):
                raise InvalidInput(f"{table.name}, row {number} has more cells than the header. Nothing was changed.")
            row = ReviewRow(
                **{field: text for field, text in zip(fields, cells, strict=False) if field in ReviewRow._fields}
            )
            if row.reading or row.mark or row.comment or row.status in (_COMMENTED, _DECIDED, _DORMANT):
                yield Place(table.name, number), row


def _check_reading(reading: str, part: Part) -> None:
    if isinstance(part, WrittenPart):
        raise InvalidInput("A written part takes a mark, not a reading.")
    try:
        if not is_blank(reading):
            read(part, reading)
    except Unreadable as error:
        raise InvalidInput(f"The reading {reading[:40]!r} cannot be read. {error}") from error


def _credit(mark: str, part: Part) -> Rational:
    """Points, or a share of them written as a percentage. "2/3" on a part worth 3 could be either."""
    advice = f"The mark {mark[:40]!r} must be a number of points from 0 to {part.points}."
    try:
        credit = rational(read_number(mark)) * (part.points if mark.endswith("%") else 1)
    except Unreadable as error:
        raise InvalidInput(f"{advice} {error}") from error
    if not 0 <= credit <= part.points:
        raise InvalidInput(advice)
    if part.points > 1 and "/" in mark:
        raise InvalidInput(f"{advice} Write it as a decimal, without what it is out of.")
    return credit
