"""The gradebook, and the files that Canvas and Moodle import."""

from collections.abc import Iterator, Mapping

from grader.results import Paper, Results
from lassodrill.results.as_json import number
from lassodrill.spreadsheets import TEXT, Cell, Workbook, to_csv

_WIDTHS = {"student": 16, "name": 24, "score": 11, "status": 14, "file": 30, "reason": 70, "kind": 18, "notice": 120}
_SUMMARY = ("student", "name", "version", "score", "out_of", "percent", "status")


def gradebook_files(results: Results, title: str) -> Iterator[tuple[str, bytes]]:
    header, rows = [*_SUMMARY, *results.part_ids], list(_rows(results))
    yield "gradebook.csv", to_csv([header, *rows])
    yield "gradebook.xlsx", _workbook(results, header, rows)
    # One unknown user stops a whole Moodle import.
    known = [paper for paper in results.students if paper.identified]
    canvas = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]
    yield "canvas-import.csv", to_csv([canvas, *map(_canvas_row, known)], for_excel=False)
    moodle = ["ID number", "Username", "Email address", "Name", title]
    yield "moodle-import.csv", to_csv([moodle, *map(_moodle_row, known)], for_excel=False)


def _rows(results: Results) -> Iterator[list[Cell]]:
    """Everyone, with or without a score. A part under review is left empty, since it has not earned 0."""
    for paper in results.students:
        credits = [None if mark.verdict == "review" else number(mark.credit) for mark in paper.marks]
        percent = round(number(100 * paper.score / paper.out_of), 1)
        status = "provisional" if paper.provisional else "final" if paper.attempted else "all blank"
        student = paper.student
        yield [student.id, student.name, paper.version.code, _score(paper), paper.out_of, percent, status, *credits]
    nothing: list[Cell] = [None] * len(results.part_ids)
    for sent in (row.submission for row in results.ungraded if not row.replaced):
        yield [sent.student.id, sent.student.name, sent.code, None, None, None, "not graded", *nothing]
    for version in results.absent:
        if absent := version.student:
            yield [absent.id, absent.name, version.code, None, version.points, None, "sent nothing", *nothing]


def _score(paper: Paper) -> float:
    return round(number(paper.score), 4)


def _workbook(results: Results, header: list[str], rows: list[list[Cell]]) -> bytes:
    book = Workbook()
    centred = {"align": "center"}
    styles: dict[str, Mapping[str, object]] = dict.fromkeys(header[2:], centred)
    styles |= {"student": TEXT, "score": {**centred, "bold": True}, "percent": {**centred, "num_format": "0.0"}}
    marks = book.add_tab("Gradebook", header, rows, _WIDTHS, styles)
    marks.autofilter(0, 0, len(rows), len(_SUMMARY) - 1)
    marks.ignore_errors({"number_stored_as_text": "A1:C1048576"})
    status = _SUMMARY.index("status")
    unsettled = {"type": "cell", "criteria": "!=", "value": '"final"', "format": book.style({"bg_color": "#ffe9b8"})}
    marks.conditional_format(1, status, len(rows), status, unsettled)
    if results.ungraded:
        left = (
            [row.submission.student.id, row.submission.code, *row.submission.place, row.reason, *row.submission.typed]
            for row in results.ungraded
        )
        book.add_tab("Not graded", ["student", "version", "file", "row", "reason", *results.part_ids], left, _WIDTHS)
    if results.notices:
        notices = ([notice.kind, *notice.place, notice.message] for notice in results.notices)
        book.add_tab("Notices", ["kind", "file", "row", "notice"], notices, _WIDTHS, frozen=0)
    return book.to_bytes()


def _canvas_row(paper: Paper) -> list[Cell]:
    """ID is Canvas's own number, so a school's id never goes there."""
    student = paper.student
    stands_in = (
        student.id in (student.canvas_id, student.email, student.canvas_id and student.login) or " " in student.id
    )
    login = student.login or student.email or (student.id if "@" in student.id else "")
    school_id = "" if stands_in or "@" in student.id else student.id
    return [student.name or student.id, student.canvas_id, school_id, login, student.section, _score(paper)]


def _moodle_row(paper: Paper) -> list[Cell]:
    student = paper.student
    return [student.id, student.login, student.email, student.name, _score(paper)]
