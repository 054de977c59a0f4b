"""HTML for a page that we do not style, whose maths MathJax draws."""

from collections.abc import Callable
from html import escape

from generator.figures import Figure
from generator.record import Problem
from generator.topic import NOTATION
from lassodrill.render import figures
from lassodrill.render.html import solution_html, to_html, to_inline_html

TYPE_DECIMALS = (
    "Keep full precision as you work. Type each number as a decimal, to four places unless it is exact: "
    "fractions, roots and percentages are not read."
)

_LONGEST_NAME = 80
_TABLE = '<table cellpadding="6" style="margin: 1em 0; border-top: 2px solid; border-bottom: 2px solid">'


def block(markdown: str) -> str:
    return _styled(to_html(markdown, "tex"))


def statement(problem: Problem) -> str:
    """Each question stands alone, so each has the notation."""
    return block(problem.statement) + (f"<p><small>{inline(NOTATION)}</small></p>" if problem.fits else "")


def inline(markdown: str) -> str:
    return to_inline_html(markdown, "tex")


def worked_solution(problem: Problem, source: Callable[[Figure], str], number: int | None = None) -> str:
    """`source` gives the address of a figure's file."""

    def image(figure: Figure) -> str:
        drawing = figures.draw(figure)
        size = f'width="{round(drawing.width)}" style="max-width: 100%"'
        return f'<img src="{source(figure)}" alt="{escape(drawing.description)}" {size}>'

    return _styled(solution_html(problem, "tex", number, image))


def short_name(text: str) -> str:
    """A user's title or name on one line, without what XML cannot hold, and short enough to be part of a name."""
    name = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _styled(html: str) -> str:
    return html.replace("<table>", _TABLE)
