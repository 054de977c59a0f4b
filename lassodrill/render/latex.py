"""LaTeX formulas: their MathML, and the places where a long one may be broken across lines."""

import re
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from generator.errors import TemplateError

_CONVERTER = LatexToMathML(fancy_error=False)
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|[{}=<>+,&-]")
_DEPTH = {"{": 1, r"\left": 1, r"\begin": 1, "}": -1, r"\right": -1, r"\end": -1}
_BREAKS = (
    {r"\quad", r"\qquad"},
    {"=", "<", ">", r"\le", r"\leq", r"\ge", r"\geq", r"\ne", r"\neq", r"\approx", r"\to", r"\Rightarrow"},
    {"+", ","},
    {r"\times", r"\cdot", r"\cap", r"\cup"},
    {"-"},
)
"""Where to break a formula, from the best place to the worst."""
_UNSEEN = re.compile(r"\\(text|operatorname|mathrm|t?frac|hat|bar)|\\[A-Za-z]+(?=[A-Za-z])|[{}_^ ]")
_WIDEST_PIECE = 24  # characters, which fit on the narrowest phone
_WIDEST_CLAUSE = 50
_BAR = re.compile(r"\\text\{[^}]*\}|\\begin\{array\}\{[^}]*\}|\\(?:left|right|middle|[bB]igg?[lr]?|)\s*\||(\|)")
"""A plain bar is the group; the rest are bars to leave alone."""
_WANTS_OPERAND = re.compile(r"(?:[-+=<>(,|]|\\(?:times|cdot|le|ge))\s*$")
_SPACED_COMMA = re.compile(r"(?<!\\),\\[ ,]")
_ALIGNED = re.compile(r"\\begin\{aligned\}(.*)\\end\{aligned\}([.,]?)", re.DOTALL)


def mathml(latex: str, display: bool = False) -> str:
    """One `<math>` element that sits in a line of text. With `display`, its fractions and sums are full size."""
    try:
        return _CONVERTER.convert_with_local_state(rf"\displaystyle {latex}" if display else latex, displaystyle=False)
    except LatexError as error:
        raise TemplateError(f"The formula ${latex}$ cannot be typeset: {error}") from error


def tidy(latex: str) -> str:
    """Keep a minus sign from being spaced as a subtraction after an opening bar, or after a comma and a space."""
    depth, just_closed = 0, -1

    def pair(bar: re.Match[str]) -> str:
        nonlocal depth, just_closed
        if not bar[1]:
            return bar[0]
        before = latex[: bar.start()].rstrip()
        opens = depth == 0 or (len(before) != just_closed and _WANTS_OPERAND.search(before))
        depth, just_closed = (depth + 1, -1) if opens else (depth - 1, bar.end())
        return r"\lvert " if opens else r"\rvert "

    paired = _BAR.sub(pair, latex) if "|" in latex else latex
    return _SPACED_COMMA.sub(",", latex if depth else paired)


def is_tall(latex: str) -> bool:
    """Whether to set it full size even in a line of text. `\\tfrac` is how to ask for a small fraction."""
    return r"\frac" in latex


@lru_cache(maxsize=4096)
def pieces(latex: str, rank: int = 0) -> tuple[str, ...]:
    """The formula in pieces short enough for any line. `{}` after a last operator keeps the space around it."""
    if len(latex) <= _WIDEST_PIECE or rank == len(_BREAKS) or width(latex) <= _WIDEST_PIECE:
        return (latex,)
    *early, (last, _) = _split(latex, _BREAKS[rank])
    cut = [f"{piece}{operator}{{}}" for piece, operator in early]
    if last.strip() not in ("", "{}"):
        cut.append(last)
    return tuple(small for piece in cut for small in pieces(piece, rank + 1))


def clauses(latex: str) -> list[str]:
    """A long formula cut after its commas; any other, whole."""
    if not is_long(latex):
        return [latex]
    return [(clause + comma).strip() for clause, comma in _split(latex, {","}) if clause.strip()]


def is_long(latex: str) -> bool:
    """Whether it could fill a line of print."""
    return width(latex) > _WIDEST_CLAUSE


def width(latex: str) -> int:
    """Roughly how many characters it shows."""
    return len(_UNSEEN.sub("", latex))


def aligned_rows(latex: str) -> list[tuple[str, str]]:
    """Each row's two sides, if the formula is one `aligned` with at most one `&` a row; otherwise nothing."""
    whole = _ALIGNED.fullmatch(latex)
    if not whole or r"\begin{aligned}" in whole[1]:
        return []
    lines = _split(whole[1].rstrip().removesuffix(r"\\") + whole[2], {r"\\"})
    rows = [[side for side, _ in _split(re.sub(r"^\[[^]]*\]", "", line), {"&"})] for line, _ in lines]
    if any(len(row) > 2 for row in rows):
        return []
    return [(row[0].strip(), "{}" + "".join(row[1:]).strip()) for row in rows]


def _split(latex: str, separators: set[str]) -> list[tuple[str, str]]:
    """The stretches between separators that are in no group, each with the separator after it."""
    stretches, depth, start = [], 0, 0
    for token in _TOKEN.finditer(latex):
        depth += _DEPTH.get(token[0], 0)
        if depth == 0 and token[0] in separators and not latex.endswith(("^", "_", "(", r"\not"), 0, token.start()):
            stretches.append((latex[start : token.start()], token[0]))
            start = token.end()
    return [*stretches, (latex[start:], "")]
