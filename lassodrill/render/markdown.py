"""Our Markdown, read once for every format: as HTML with a mark where each formula goes."""

import re
from typing import NamedTuple

import pyromark

from generator.errors import TemplateError

FORMULA = "\ue000"
_LESS_THAN, _BRACKET = "\ue001", "\ue002"
_MARKS = re.compile(f"[{FORMULA}{_LESS_THAN}{_BRACKET}]")

_CODE_OR_MATHS = re.compile(
    r"""
      \\[\\$`]                                           # an escape, which opens nothing
    | `(?P<ticks>`*+).+?(?<!`)`(?P=ticks)(?!`)           # code
    | \$\$(?P<display>.+?)\$\$
    | \$(?!\s)(?P<inline>(?:[^$\\]|\\.)++)(?<!\s)\$(?!\d)  # not the money in "from $5 to $6"
    """,
    re.VERBOSE | re.DOTALL,
)
_PLAIN = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
_CURLY = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_SMART_PUNCTUATION)


class Formula(NamedTuple):
    latex: str
    display: bool


def parse(markdown: str, curly_quotes: bool = False) -> tuple[str, list[Formula]]:
    """The HTML, holding `FORMULA` once for each formula, and the formulas in order.

    Formulas are lifted out first, so that the bars of |z| never split a table's cell. `<` and `[` are hidden from
    the parser, so that raw HTML, links and images stay text.
    """
    formulas: list[Formula] = []

    def lift(match: re.Match[str]) -> str:
        _, display, inline = match.groups()
        if not (display or inline):
            return match[0]
        formulas.append(Formula((display or inline).strip(), inline is None))
        return FORMULA

    prose = _CODE_OR_MATHS.sub(lift, _MARKS.sub("", markdown))
    html = (_CURLY if curly_quotes else _PLAIN).html(prose.replace("<", _LESS_THAN).replace("[", _BRACKET))
    return html.replace(_LESS_THAN, "&lt;").replace(_BRACKET, "[").rstrip(), formulas


def fill(marked: str, formulas: list[str]) -> str:
    """Put the rendered formulas in place of their marks."""
    first, *rest = marked.split(FORMULA)
    if len(rest) != len(formulas):
        raise TemplateError("A table has a row with more cells than its header, and would lose a formula.")
    return first + "".join(map(str.__add__, formulas, rest))
