"""The review sheet as a workbook."""

from collections.abc import Sequence

from grader.review import ReviewRow
from lassodrill.spreadsheets import TEXT, TO_FILL_IN, Workbook

_WIDTHS = {"student": 14, "typed": 36, "why": 32, "key": 32, "reading": 14, "comment": 30, "status": 12, "ref": 18}
_TO_FILL_IN = ("reading", "mark", "comment")
_LINE_HEIGHT, _TALLEST_ROW = 15, 400  # points
_HELP = (
    "Fill in the yellow cells, save this file, and run the same grade command again.",
    "reading: what the student meant, such as 8/15 or {1, 2} or B. It is marked as if typed, with follow-through.",
    "mark: the points that you give. It stands whatever the reading would earn.",
    "comment: a line for the student's feedback.",
    "To decide any other answer, add a row with its student and part.",
    "To undo a decision, empty its yellow cells. Deleting its row changes nothing.",
    "Leave status and ref as they are. They tie each decision to the answer that it was made on.",
)


def review_workbook(rows: Sequence[ReviewRow]) -> bytes:
    book = Workbook()
    cell = {**TEXT, "text_wrap": True, "valign": "top", "bottom": 1, "bottom_color": "#dddddd"}
    styles = dict.fromkeys(ReviewRow._fields, cell)
    styles |= {field: {**cell, "bg_color": TO_FILL_IN} for field in _TO_FILL_IN}
    styles["ref"] = {**cell, "font_color": "#808080"}
    tab = book.add_tab("Review", ReviewRow._fields, rows, _WIDTHS, styles, frozen=3)
    for number, row in enumerate(rows, 1):
        lines = max(_lines(getattr(row, field), _WIDTHS[field]) for field in ("typed", "why", "key", "comment"))
        tab.set_row(number, min(_LINE_HEIGHT * lines + 3, _TALLEST_ROW))
    tab.autofilter(0, 0, len(rows), len(ReviewRow._fields) - 1)
    tab.ignore_errors({"number_stored_as_text": "A1:L1048576"})
    tab.fit_to_pages(1, 0)
    book.add_tab("How to use", ["How to use"], ([line] for line in _HELP), {"How to use": 110}, frozen=0)
    return book.to_bytes()


def _lines(text: str, width: int) -> int:
    """About how many lines the text wraps to. Not every spreadsheet fits a row to its text."""
    return sum(1 + len(line) // (width - 2) for line in text.split("\n"))
