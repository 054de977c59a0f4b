"""Answer sheets that people lay out by hand, redrawn with one row of headings along the top."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise, zip_longest

from generator.errors import InvalidInput
from grader.headings import IDENTITY, PART_LABELS, has_a_row_an_answer, role_of
from grader.questions import Questions
from grader.tables import MOST_CELLS, ROWS_ABOVE_HEADER, Row, Table, find_header

_LETTER = re.compile(r"(?:part )?\W?[a-z]\W?", re.IGNORECASE)
_COLUMNS_BEFORE_PARTS = 3


def upright(table: Table, questions: Questions) -> Table:
    """The table with a header of two rows made one, or turned if its parts run down the side; else as it is."""
    roles = set(map(role_of, table.header))
    if len(_places(table.header, questions)) > 1 or has_a_row_an_answer(roles):
        return table
    return _joined(table, questions) or _turned(table, questions) or table


def _places(headings: Iterable[str], questions: Questions) -> list[int]:
    return [place for place in map(questions.place_of, headings) if place is not None]


def _joined(table: Table, questions: Questions) -> Table | None:
    """Each problem's number is written once, over the letters of its parts."""
    top = [index for index, row in enumerate(table.cells) if any(row)][:ROWS_ABOVE_HEADER]
    for upper, lower in pairwise(top):
        pairs = list(zip_longest(table.cells[upper], table.cells[lower], fillvalue=""))
        problems: Iterable[str] = accumulate([over for over, _ in pairs], lambda last, over: over or last)
        parts = {
            column: f"{problem} {under}"
            for column, (problem, (_, under)) in enumerate(zip(problems, pairs, strict=True))
            if _LETTER.fullmatch(under)
        }
        places = _places(parts.values(), questions)
        # A student's choices are letters too, but do not spell out the parts in order.
        if len(places) > 2 and all(after == before + 1 for before, after in pairwise(places)):
            rows = list(table.cells)
            rows[upper], rows[lower] = (), [parts.get(c, under or over) for c, (over, under) in enumerate(pairs)]
            return find_header(table.name, table.tab, rows, questions.count_headings)
    return None


def _turned(table: Table, questions: Questions) -> Table | None:
    """A row a part, and a column a student."""
    if len(table.cells) * max(map(len, table.cells), default=0) > MOST_CELLS:
        return None
    for column in range(_COLUMNS_BEFORE_PARTS):
        labels = [row[column] if column < len(row) else "" for row in table.cells]
        places = _places(labels, questions)
        if len(places) == len(set(places)) > 1:
            first = next(index for index, label in enumerate(labels) if questions.place_of(label) is not None)
            return _turned_about(table, column, labels, first)
    return None


def _turned_about(table: Table, column: int, labels: list[str], first_part: int) -> Table:
    lines = [row[column + 1 :] for row in table.cells]
    titles = {index: table.cells[index] for index in range(first_part) if not any(lines[index])}
    labels = ["" if index in titles else label for index, label in enumerate(labels)]
    corners = [i for i in range(first_part) if i not in titles and (not labels[i] or role_of(labels[i]) in PART_LABELS)]
    if corners and not any(role_of(label) in IDENTITY for label in labels):
        labels[corners[-1]] = "Student"
    naming = [line for label, line in zip(labels, lines, strict=True) if role_of(label) in IDENTITY]
    width = max([1, *map(len, naming)])
    for number, line in enumerate(lines, 1):
        if any(line[width:]):
            raise InvalidInput(
                f"{table.name}, row {number} has more answers than there are students. Name the student at the top "
                "of each column, and put any answer that holds a comma in quotes."
            )
    turned: Iterable[Row] = zip_longest(*(line[:width] for line in lines), fillvalue="")
    rows = [(number, row) for number, row in enumerate(turned, column + 2) if any(row)]
    name = f"{table.name} [columns as rows]"
    return table._replace(name=name, above=[*titles.values()], header=labels, header_row=column + 1, rows=rows)
