"""Whole Typst documents, and the parts of them that worksheets, solutions and feedback share."""

from functools import lru_cache
from pathlib import Path

from generator.errors import InvalidInput
from generator.figures import Figure
from generator.record import Layout, Part, Problem, Student
from lassodrill.render import figures, solution
from lassodrill.render.typst.engine import find_fault
from lassodrill.render.typst.markup import to_typst
from lassodrill.render.typst.strings import literal, string

_DEFAULTS = Path(__file__).with_name("defaults.typ").read_text(encoding="utf-8")
_PIECES = Path(__file__).with_name("pieces.typ").read_text(encoding="utf-8")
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
            f"#let sheet = ({sheet}compact: {str(layout.compact).lower()})",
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
            _note("Method", problem.method) if problem.method else "",
            *(_step(f"{number}{part.letter}", part) for part in problem.parts),
            *(f"#align(center)[{picture(figure, 0.75)}]" for figure in problem.figures),
            *(_note(heading, text) for heading, text in solution.closing(problem)),
        ]
    )


def picture(figure: Figure, points_a_pixel: float = 1) -> str:
    drawing = figures.draw(figure)
    width = f"{drawing.width * points_a_pixel}pt"
    return f"#image(bytes({literal(drawing.svg())}), width: {width}, alt: {literal(drawing.description)})"


def _note(heading: str, markdown: str) -> str:
    return f'#note("{heading}")[{to_typst(markdown)}]'


def _step(label: str, part: Part) -> str:
    working = to_typst(solution.explanation(part))
    return f'#step("{label}", [{to_typst(part.prompt)}], {string(solution.answer(part))})[{working}]'
