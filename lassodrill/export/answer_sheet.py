"""The blank answer sheet, as xlsx and CSV. It names nobody, so one file serves the whole class."""

from pathlib import Path

from generator.files import write_whole
from generator.record import ProblemSet
from lassodrill.spreadsheets import TEXT, Workbook, to_csv

_ROWS_WITH_TIPS = 1000
_TIPS = {
    "student": "Your id, as on your paper. If it shows none, your name.",
    "version": "The version code at the top of your paper.",
    "number": "A number: exact, such as 8/15 or sqrt(0.036), or to four decimal places.",
    "set": "A set, in braces. Type {} for the empty set.",
    "choice": "The letter of one option.",
    "written": "Your explanation, in a few sentences.",
}


def write(problem_set: ProblemSet, folder: Path) -> list[Path]:
    """One that is there already may have been filled in, and its columns never change, so it is left alone."""
    kinds = {"student": "student", "version": "version"}
    kinds |= {part_id: part.kind for part_id, part in problem_set.versions[0].parts()}
    workbook, text = (folder / "students" / f"answer-sheet.{suffix}" for suffix in ("xlsx", "csv"))
    written = []
    if not workbook.exists():
        written.append(write_whole(workbook, _workbook(kinds)))
    if not text.exists():
        written.append(write_whole(text, to_csv([list(kinds)], for_excel=False)))
    return written


def _workbook(kinds: dict[str, str]) -> bytes:
    """`kinds` says what goes under each heading."""
    book = Workbook()
    widths = {heading: {"student": 20, "written": 50}.get(kind, 11) for heading, kind in kinds.items()}
    cell = {**TEXT, "valign": "top"}
    styles = {heading: {**cell, "text_wrap": kind == "written"} for heading, kind in kinds.items()}
    tab = book.add_tab("Answers", list(kinds), widths=widths, styles=styles, frozen=2)
    for column, (heading, kind) in enumerate(kinds.items()):
        tab.write_blank(1, column, None, book.style({**styles[heading], "border": 1, "border_color": "#b9b9b9"}))
        tip = {"validate": "any", "input_title": heading, "input_message": _TIPS[kind]}
        tab.data_validation(1, column, _ROWS_WITH_TIPS, column, tip)
    tab.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    tab.set_selection(1, 0, 1, 0)
    return book.to_bytes()
