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
)
"""Where to break a formula, from the best place to the worst."""
_UNSEEN = re.compile(r"\\[A-Za-z]+(?=[A-Za-z])|[{}_^ ]")
_WIDEST_PIECE = 24  # characters, which fit on the narrowest phone
_BARS = re.compile(r"\|([^|]+)\|")
_OTHER_BARS = re.compile(r"\\(left|right|middle|[bB]igg?[lr]?|)\||\\begin\{array|\\text\{[^}]*\|")
_ALIGNED = re.compile(r"\\begin\{aligned\}(.*)\\end\{aligned\}([.,]?)", re.DOTALL)


def mathml(latex: str, display: bool = False) -> str:
    """One `<math>` element that sits in a line of text. With `display`, its fractions and sums are full size."""
    try:
        return _CONVERTER.convert_with_local_state(rf"\displaystyle {latex}" if display else latex, displaystyle=False)
    except LatexError as error:
        raise TemplateError(f"The formula ${latex}$ cannot be typeset: {error}") from error


def tidy(latex: str) -> str:
    """Keep a minus sign from being spaced as a subtraction after an opening bar, or after a comma and a space."""
    if "|" in latex and not _OTHER_BARS.search(latex):
        latex = _BARS.sub(r"\\lvert \1\\rvert ", latex)
    return latex.replace(",\\ -", ",\\ {-}").replace(",\\,-", ",\\,{-}")


def is_tall(latex: str) -> bool:
    """Whether to set it full size even in a line of text. `\\tfrac` is how to ask for a small fraction."""
    return r"\frac" in latex


@lru_cache(maxsize=4096)
def pieces(latex: str, rank: int = 0) -> tuple[str, ...]:
    """The formula in pieces short enough for any line. `{}` after a last operator keeps the space around it."""
    if len(latex) <= _WIDEST_PIECE or rank == len(_BREAKS) or len(_UNSEEN.sub("", latex)) <= _WIDEST_PIECE:
        return (latex,)
    *early, (last, _) = _split(latex, _BREAKS[rank])
    cut = [f"{piece}{operator}{{}}" for piece, operator in early]
    if last.strip() not in ("", "{}"):
        cut.append(last)
    return tuple(small for piece in cut for small in pieces(piece, rank + 1))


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
        if depth == 0 and token[0] in separators and not latex.endswith(("^", "_", r"\not"), 0, token.start()):
            stretches.append((latex[start : token.start()], token[0]))
            start = token.end()
    return [*stretches, (latex[start:], "")]
