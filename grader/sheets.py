"""Answer sheets as they are saved, turned into submissions: a row a student, or a row an answer."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from generator.errors import InvalidInput
from grader.headings import (
    IDENTITY,
    PART_LABELS,
    Columns,
    Role,
    cell,
    find_columns,
    has_a_row_an_answer,
    role_of,
    student_in,
)
from grader.layouts import upright
from grader.names import is_tally
from grader.questions import Plan, Questions, plan_columns
from grader.records import our_files
from grader.results import Notice, Place, Submission
from grader.tables import Row, Table, read_tables

Source = TypeVar("Source", Path, Table)

_UNFINISHED = ("in progress", "never submitted", "overdue")
_ABOUT_THE_SENDER = (*IDENTITY, Role.VERSION, Role.TIME, Role.ATTEMPT, Role.STATUS)
_CLUTTER = re.compile(r"\.|~\$|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)
_LETTER_OR_SET = re.compile(r"[(\[]?[A-Za-z{]")
_GUARD = re.compile(r"^'(?=[-+=@])")
"""The apostrophe with which an export keeps a cell from being taken for a formula."""


def read_sheets(paths: Sequence[Path], questions: Questions, notices: list[Notice]) -> list[Submission]:
    """Every submission in these files and folders. One bad file among several is reported and passed over."""
    files = {file.resolve(): file for path in paths for file in _files_in(path)}.values()

    def read_file(file: Path) -> list[Submission]:
        hidden: list[str] = []
        tables = read_tables(file, questions.count_headings, hidden.append)
        return _read_each(tables, lambda table: _read_table(table, questions, notices), str(file), hidden, notices)

    return _read_each(files, read_file, ", ".join(map(str, paths)), [], notices)


def _read_each(
    sources: Iterable[Source],
    read: Callable[[Source], list[Submission]],
    name: str,
    failures: list[str],
    notices: list[Notice],
) -> list[Submission]:
    """Read files or tabs, adding to `failures`. Those are an error if none has answers, and otherwise notices."""
    submissions: list[Submission] = []
    for source in sources:
        try:
            submissions += read(source)
        except InvalidInput as error:
            failures.append(str(error))
    if not submissions:
        raise InvalidInput("\n".join(failures[:10]) or f"There are no answers in {name}.")
    notices += [Notice("unreadable-file", f"{failure} It was not graded.") for failure in failures]
    return submissions


def _files_in(path: Path, ours: Set[Path] = frozenset()) -> Iterator[Path]:
    """The files under a folder, less hidden files, Office's lock files, and our own results."""
    if not path.exists():
        raise InvalidInput(f"{path}: there is no such file or folder.")
    if not path.is_dir():
        yield path
        return
    ours = ours | {path / name for name in our_files(path)}
    for item in sorted(path.iterdir(), key=_as_numbered):
        if (item.is_file() or not item.is_symlink()) and item not in ours and not _CLUTTER.match(item.name):
            yield from _files_in(item, ours)


def _as_numbered(path: Path) -> tuple[list[str], str]:
    """Puts "sheet" before "sheet (2)", and that before "sheet (10)", since a later copy is a later submission."""
    return [piece.zfill(20) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", path.stem)], path.suffix


def _read_table(table: Table, questions: Questions, notices: list[Notice]) -> list[Submission]:
    if "out_of" in table.header:
        raise InvalidInput(f"{table.name} is a gradebook: it holds marks, not answers.")
    if {"reading", "ref"} <= set(table.header):
        raise InvalidInput(
            f"{table.name} is a review sheet, not answers. Save it as review.xlsx among the results, and grade the "
            "same answers again."
        )
    table = upright(table, questions)
    plan = plan_columns(table, questions)
    is_long = not plan.parts and has_a_row_an_answer(plan.roles)
    if not plan.parts and not is_long:
        raise InvalidInput(
            f"{table.name} has no header that names the parts. Head the columns student, version, "
            f"{', '.join(questions.ids[:2])} and so on, or student, version, part, answer."
        )
    found = list((_row_an_answer if is_long else _row_a_student)(table, plan, questions, notices))
    notices += _column_notices(table, plan, is_long)
    covered = frozenset().union(*{submission.covers for submission in found})
    if found and (missing := [part_id for place, part_id in enumerate(questions.ids) if place not in covered]):
        message = f"There is no {'row' if is_long else 'column'} for {', '.join(missing)}."
        notices.append(Notice("missing-column", message, Place(table.name, table.header_row)))
    return [_with_titles(submission, table) for submission in found] if len(found) == 1 else found


def _column_notices(table: Table, plan: Plan, is_long: bool) -> Iterator[Notice]:
    unused = [] if is_long else [c for role in (Role.ANSWER, *PART_LABELS) for c in plan.roles.get(role, ())]
    for column in sorted(plan.unknown + unused):
        heading = table.header[column]
        if heading or any(column < len(row) and row[column] for _, row in table.rows):
            message = (
                f"Column {column + 1} ({repr(heading[:60]) if heading else 'no heading'}) fits no part, and is ignored."
            )
            yield Notice("unknown-column", message, Place(table.name, table.header_row))


def _row_a_student(table: Table, plan: Plan, questions: Questions, notices: list[Notice]) -> Iterator[Submission]:
    width, covers = len(table.header), frozenset(plan.parts)
    columns = [plan.parts.get(place, [width])[0] for place in range(len(questions.ids))]
    doubled = {place: several for place, several in plan.parts.items() if len(several) > 1}
    for number, given in table.rows:
        place = Place(table.name, number)
        row, doubt = _fitted(given, width, place, notices)
        typed = _unguarded([row[column] for column in columns], plan.from_moodle)
        doubts = [doubt] * len(typed) if doubt or doubled else []
        for part, several in doubled.items():
            texts = list(dict.fromkeys(filter(None, _unguarded([row[column] for column in several], plan.from_moodle))))
            typed[part] = " | ".join(texts)
            if len(texts) > 1:
                doubts[part] = "The sheet has several columns for this part, and they differ."
        submission = replace(_sender(row, plan.roles, place), typed=typed, covers=covers, doubts=doubts)
        if not submission.code and not any(map(_LETTER_OR_SET.match, typed)) and is_tally(submission.student):
            notices.append(Notice("total-row", f"{submission.student.id!r} is taken as a total, not a student.", place))
        elif any(typed) or submission.student.id:
            yield submission


class _Gathered(NamedTuple):
    sender: Submission
    typed: dict[int, str]
    doubts: dict[int, str]


def _row_an_answer(table: Table, plan: Plan, questions: Questions, notices: list[Notice]) -> Iterator[Submission]:
    """Gather each sender's rows. A part that they answer again starts another submission."""
    about = [column for role in _ABOUT_THE_SENDER for column in plan.roles.get(role, ())]
    naming = [column for role in IDENTITY for column in plan.roles.get(role, ())]
    labels = [column for role in PART_LABELS for column in plan.roles.get(role, ())]
    gathered: dict[tuple[str, ...], list[_Gathered]] = {}
    sender: tuple[str, ...] | None = None
    for number, given in table.rows:
        place = Place(table.name, number)
        row, doubt = _fitted(given, len(table.header), place, notices)
        text, names = row[plan.roles[Role.ANSWER][0]], [row[column] for column in labels]
        part = _part_named(names, questions)
        # A name may be written once, over a student's rows; but a part that comes again is not theirs to assume.
        if (
            sender is None
            or any(map(row.__getitem__, naming))
            or (sender in gathered and part in gathered[sender][-1].typed)
        ):
            sender, sender_row = tuple([row[column] for column in about]), row
        if part is None:
            whose = student_in(sender_row, plan.roles).id
            message = f"{' '.join(names)[:60]!r} is not a part of this set. Not graded: {text[:200]!r}, from {whose}."
            notices.append(Notice("unknown-part", message, place))
            continue
        sent = gathered.setdefault(sender, [])
        if not sent or part in sent[-1].typed:
            sent.append(_Gathered(_sender(sender_row, plan.roles, place), {}, {}))
        sent[-1].typed[part] = text
        if doubt:
            sent[-1].doubts[part] = doubt
    places = range(len(questions.ids))
    for submission, answers, doubted in (each for sent in gathered.values() for each in sent):
        typed = _unguarded([answers.get(part, "") for part in places], from_moodle=False)
        doubts = [doubted.get(part, "") for part in places] if doubted else []
        yield replace(submission, typed=typed, covers=frozenset(answers), doubts=doubts)


def _part_named(names: list[str], questions: Questions) -> int | None:
    """The part of a row whose columns say "1a", or "1" and "a", or "1" and "1a"."""
    place = questions.place_of(" ".join(names))
    return questions.place_of(names[-1]) if place is None else place


def _sender(row: Row, roles: Columns, place: Place) -> Submission:
    """Who sent the row and when, as a submission with no answers yet."""
    attempt = cell(row, roles, Role.ATTEMPT)
    return Submission(
        place=place,
        student=student_in(row, roles),
        code=cell(row, roles, Role.VERSION),
        typed=(),
        covers=frozenset(),
        time=cell(row, roles, Role.TIME),
        attempt=int(attempt) if attempt.isdecimal() and len(attempt) < 6 else 0,
        finished=cell(row, roles, Role.STATUS).casefold() not in _UNFINISHED,
    )


def _fitted(row: Row, width: int, place: Place, notices: list[Notice]) -> tuple[Row, str]:
    """The row with a cell for each heading and an empty one after them, and any doubt that they line up."""
    doubt = ""
    if len(row) > width:
        row = _sets_rejoined(row)
        if any(row[width:]):
            doubt = "The row has more cells than the header, so its answers may be under the wrong parts."
            advice = f"Left over: {', '.join(row[width:])[:60]!r}. Put any answer that holds a comma in quotes."
            notices.append(Notice("shifted-row", f"{doubt} {advice}", place))
    return [*row[:width], *[""] * max(1, width + 1 - len(row))], doubt


def _sets_rejoined(row: Row) -> Row:
    """Mend a set such as {1,2} that was typed into a CSV file without quotes."""
    mended: list[str] = []
    opened = None
    for text in row:
        mended.append(text)
        if "{" in text:
            opened = None if "}" in text else len(mended) - 1
        elif "}" in text and opened is not None:
            mended[opened:], opened = [",".join(mended[opened:])], None
    return mended


def _unguarded(typed: list[str], from_moodle: bool) -> list[str]:
    if "'" in "".join(typed):
        typed = [_GUARD.sub("", text) for text in typed]
    return ["" if text == "-" else text for text in typed] if from_moodle else typed


def _with_titles(submission: Submission, table: Table) -> Submission:
    """A sheet of one student's answers may name them above the header: "Student: 00731", in one cell or two."""
    cells = [piece.strip() for row in table.above for text in row for piece in text.split(":", 1) if piece.strip()]
    pairs = [(label, value) for label, value in pairwise(cells) if not role_of(value)]
    roles, values = find_columns([label for label, _ in pairs]), [value for _, value in pairs]
    student = submission.student if submission.student.id else student_in(values, roles)
    code = submission.code or cell(values, roles, Role.VERSION)
    return replace(submission, student=student, code=code, tab=table.tab)
