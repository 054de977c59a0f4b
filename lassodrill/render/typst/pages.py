"""Whole Typst documents, and the parts of them that worksheets, solutions and feedback share."""

from functools import lru_cache
from pathlib import Path

from generator.errors import InvalidInput
from generator.figures import Figure
from generator.record import Layout, Part, Problem, Student
from lassodrill.render import figures, solution
from lassodrill.render.figures.drawing import TEXT_SIZE
from lassodrill.render.typst.engine import find_fault
from lassodrill.render.typst.markup import to_typst
from lassodrill.render.typst.strings import flag, literal, string

_DEFAULTS = Path(__file__).with_name("defaults.typ").read_text(encoding="utf-8")
_PIECES = Path(__file__).with_name("pieces.typ").read_text(encoding="utf-8")
_SIDES = {"start": "left", "middle": "center", "end": "right"}
_TRIAL_TEXT = "Some *slanted* and **bold** words, `code` and $x^2$.\n\n| a |\n|---|\n| 1 |\n\n- An item"


def document(body: str, layout: Layout, kind: str, version: str = "", student: Student | None = None) -> str:
    """The source of a PDF: the set's masthead and footer around the markup `body`. `kind` is, say, "Solutions"."""
    check_style(layout)
    return f"{_opening(layout, kind, version, student)}\n{layout.style}\n{_PIECES}\n{body}"


@lru_cache(maxsize=16)
def check_style(layout: Layout) -> None:
    """Refuse an instructor's layout file that does not work, having tried it on a page of our own."""
    if not layout.style:
        return
    opening = _opening(layout, "Worksheet", "K7QF", Student("00731", "A student"))
    trial = f'#problem-heading("1", "A problem", "1 point") {to_typst(_TRIAL_TEXT)}'
    if fault := find_fault(f"{opening}\n{layout.style}\n{_PIECES}\n{trial}"):
        line = fault.line - len(opening.split("\n"))
        where = f"line {line}: " if 1 <= line <= len(layout.style.split("\n")) else ""
        raise InvalidInput(f"The layout file cannot be used: {where}{fault.message}.")


def _opening(layout: Layout, kind: str, version: str, student: Student | None) -> str:
    facts = {
        "kind": kind,
        "title": layout.title,
        "course": layout.course,
        "date": layout.date,
        "version": version,
        "name": student.name if student else "",
        "id": student.id if student else "",
    }
    sheet = "".join(f"{name}: {string(text)}, " for name, text in facts.items())
    return "\n".join(
        [
            f"#let sheet = ({sheet}compact: {flag(layout.compact)})",
            f"#set document(title: {string(f'{layout.title} ({kind.lower()})')}, date: none)",
            f'#set page(paper: "{"a4" if layout.paper == "a4" else "us-letter"}")',
            _DEFAULTS,
        ]
    )


def problem_heading(number: int, problem: Problem) -> str:
    return f'#problem-heading("{number}", {string(problem.title)}, "{solution.points(problem.points)}")\n'


def solution_typst(problem: Problem, number: int) -> str:
    """The whole worked solution, without the problem's heading and statement."""
    return "\n".join(
        [
            f'#note("Method", sticky: true)[{to_typst(problem.method)}]' if problem.method else "",
            *(_step(f"{number}{part.letter}", part) for part in problem.parts),
            *map(picture, problem.figures),
            *(f'#note("{heading}")[{to_typst(text)}]' for heading, text in solution.closing(problem)),
        ]
    )


def picture(figure: Figure, points_a_pixel: float = 0.75) -> str:
    drawing = figures.draw(figure)
    labels = "".join(
        f"({x:.1f}, {y:.1f}, {_SIDES[anchor]}, {f'italic({string(text)})' if italic else string(text)}),"
        for x, y, text, anchor, italic in drawing.labels
    )
    shapes, alt = literal(drawing.shapes_svg()), literal(drawing.description)
    return f"#picture({shapes}, {alt}, {drawing.width}, {points_a_pixel}pt, {TEXT_SIZE}, ({labels}))"


def _step(label: str, part: Part) -> str:
    working = solution.explanation(part)
    long = flag(len(working) > 1500 or working.count("\n") > 12)  # so it may be split between pages
    return f'#step("{label}", [{to_typst(part.prompt)}], {string(solution.answer(part))}, {long})[{to_typst(working)}]'
