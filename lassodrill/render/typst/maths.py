"""How a formula is set in Typst: in the line or displayed, kept whole or free to wrap."""

import re
from functools import lru_cache

from generator.errors import TemplateError
from lassodrill.render import latex
from lassodrill.render.markdown import Formula
from lassodrill.render.typst.symbols import translate

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_DECIMAL = re.compile(r"([0-9]+\.[0-9]+)")
_STAND_IN = re.compile(r"7\.([0-9]{2,})")
_OPERATOR = re.compile(r".([-+=<>]|\\(le|ge|ne|approx|times|c[au]p))")


@lru_cache(maxsize=4096)
def markup(formula: Formula) -> str:
    if not formula.display and _NUMBER.fullmatch(formula.latex):
        return f'#"{formula.latex.replace("-", "−")}";'  # as text, at a small part of the cost of an equation
    parts = _DECIMAL.split(formula.latex)
    pattern = _pattern(tuple(parts[::2]), formula.display)
    return pattern.format(*parts[1::2]) if pattern else _convert(formula.latex, formula.display)


@lru_cache(maxsize=4096)
def _pattern(between_decimals: tuple[str, ...], display: bool) -> str | None:
    """Draws of a template differ mostly in their decimals, so a formula is converted once with 7.00, 7.01... for them.

    None if the formula is faulty, or if a stand-in does not come through as it was, as when it is made bold.
    """
    first, *rest = between_decimals
    try:
        converted = _convert(first + "".join(f"7.{place:02}{after}" for place, after in enumerate(rest)), display)
    except TemplateError:
        return None
    if sorted(_STAND_IN.findall(converted)) != [f"{place:02}" for place in range(len(rest))]:
        return None
    return _STAND_IN.sub(r"{\1}", converted.replace("{", "{{").replace("}", "}}"))


def _convert(source: str, display: bool) -> str:
    source = latex.tidy(source)
    if rows := latex.aligned_rows(source):
        lines = " \\ ".join(f"{translate(left, True)} & {translate(right, True)}" for left, right in rows)
        return f"#displayed(fitted($ {lines} $));"
    if display and (r"\begin" in source or len(latex.pieces(source)) == 1):
        return f"#displayed(fitted($ {translate(source, True)} $));"
    # Typst breaks a line of maths after an operator, but never after a comma.
    flowing = " ".join(_in_line(clause, display or latex.is_tall(clause)) for clause in latex.clauses(source))
    return f"#displayed[{flowing}];" if display else flowing


def _in_line(source: str, full_size: bool) -> str:
    body = translate(source, full_size)
    formula = f"#tall($display({body})$);" if full_size else f"${body}$"
    pieces = latex.pieces(source)
    if any(map(latex.is_long, pieces)):
        return f"#box(fitted[{formula}]);"
    return f"#box[{formula}];" if len(pieces) == 1 and _OPERATOR.search(source) else formula
