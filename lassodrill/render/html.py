"""Markdown and worked solutions as HTML. A page that shows them embeds `STYLESHEET`."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Literal, TypeAlias

from generator.figures import Figure
from generator.record import Part, Problem
from lassodrill.render import figures, latex, solution
from lassodrill.render.markdown import Formula, fill, parse

Maths: TypeAlias = Literal["mathml", "tex"]
"""Browsers draw MathML themselves. "tex" leaves `\\( \\)` and `$$ $$` for the MathJax of Moodle or Canvas."""

STYLESHEET = Path(__file__).with_name("content.css").read_text(encoding="utf-8")

_WIDEST_ON_A_PHONE = 32  # characters
_FORMULA_AND_STOP = re.compile(r"<math>(?:[^<]++|<(?!/math>))*+</math>[.,;:?)]+")
_BRACES = {r"\{": r"\lbrace ", r"\}": r"\rbrace "}  # Moodle's filter takes an unmatched \{ for an open group


@lru_cache(maxsize=4096)
def to_html(markdown: str, maths: Maths = "mathml") -> str:
    marked, formulas = parse(markdown)
    if maths == "tex":
        return fill(marked, [_tex(formula) for formula in formulas])
    marked = marked.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")
    html = fill(marked.replace("<pre>", '<pre tabindex="0">'), [_mathml(formula) for formula in formulas])
    return _FORMULA_AND_STOP.sub(r'<span class="unbroken">\g<0></span>', html)


def to_inline_html(markdown: str, maths: Maths = "mathml") -> str:
    """One paragraph, without its `<p>`."""
    html = to_html(markdown, maths)
    return html[3:-4] if html.rfind("<p>") == 0 and html.endswith("</p>") else html


def solution_html(
    problem: Problem,
    maths: Maths = "mathml",
    number: int | None = None,
    picture: Callable[[Figure], str] = figures.svg,
) -> str:
    """The whole worked solution. Parts are labelled (a), (b), or 3a, 3b given the problem's `number`.

    `picture` gives the HTML that shows a figure, for a page that cannot take SVG.
    """
    return "\n".join(
        [
            '<div class="solution">',
            *([_note("Method", problem.method, maths)] if problem.method else []),
            *(_step(part, f"{number}{part.letter}" if number else f"({part.letter})", maths) for part in problem.parts),
            *(f"<figure>{picture(figure)}</figure>" for figure in problem.figures),
            *(_note(heading, text, maths) for heading, text in solution.closing(problem)),
            "</div>",
        ]
    )


def _note(heading: str, markdown: str, maths: Maths) -> str:
    return f'<div class="note"><p class="lead"><strong>{heading}</strong></p>{to_html(markdown, maths)}</div>'


def _step(part: Part, label: str, maths: Maths) -> str:
    answer = solution.answer(part)
    result = f'<p class="result">Answer: <strong>{escape(answer)}</strong></p>' if answer else ""
    return (
        f'<div class="step"><p class="asked"><strong>{label}</strong> {to_inline_html(part.prompt, maths)}</p>'
        f"{to_html(solution.explanation(part), maths)}{result}</div>"
    )


@lru_cache(maxsize=4096)
def _tex(formula: Formula) -> str:
    latex.mathml(formula.latex)  # refuses bad LaTeX here, and not in front of a student
    safe = escape(re.sub(r"\\.", lambda match: _BRACES.get(match[0], match[0]), formula.latex), quote=False)
    return f"$${safe}$$" if formula.display else rf"\({safe}\)"


@lru_cache(maxsize=4096)
def _mathml(formula: Formula) -> str:
    def breakable(source: str) -> str:
        # Chromium breaks no line inside a <math>.
        return "<wbr>".join(_piece(piece, formula.display) for piece in latex.pieces(latex.tidy(source)))

    if not formula.display:
        return breakable(formula.latex)
    if rows := latex.aligned_rows(formula.latex):
        cells = "".join(f"<span>{breakable(side)}</span>" for row in rows for side in row)
        return f'<span class="display aligned">{cells}</span>'
    return f'<span class="display">{breakable(formula.latex)}</span>'


def _piece(source: str, display: bool) -> str:
    mathml = latex.mathml(source, display or latex.is_tall(source))
    return f'<span class="scrolls">{mathml}</span>' if latex.width(source) > _WIDEST_ON_A_PHONE else mathml
