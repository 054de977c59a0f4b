"""LaTeX as Typst mathematics, by way of its MathML, so that paper and screen read a formula alike."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from generator.errors import TemplateError
from lassodrill.render import latex
from lassodrill.render.markdown import Formula
from lassodrill.render.typst.strings import literal

_DECIMAL = re.compile(r"(\d+\.\d+)")
_STAND_IN = re.compile(r"7\.(\d\d\d)")
_ACCENTS = {
    "ˆ": "hat",
    "^": "hat",
    "¯": "macron",
    "‾": "overline",
    "˜": "tilde",
    "~": "tilde",
    "˙": "dot",
    "→": "arrow",
}
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t", "munderover": "bt"}


@lru_cache(maxsize=4096)
def markup(formula: Formula) -> str:
    """Draws of a template differ mostly in their decimals, so a formula is converted once with those taken out."""
    parts = _DECIMAL.split(formula.latex)
    try:
        return _pattern(tuple(parts[::2]), formula.display).format(*parts[1::2])
    except TemplateError:
        return _convert(formula.latex, formula.display)  # fails again, naming the formula as it was written


@lru_cache(maxsize=4096)
def _pattern(between_decimals: tuple[str, ...], display: bool) -> str:
    first, *rest = between_decimals
    converted = _convert(first + "".join(f"7.{place:03}{after}" for place, after in enumerate(rest)), display)
    return _STAND_IN.sub(r"{\1}", converted.replace("{", "{{").replace("}", "}}"))


def _convert(source: str, display: bool) -> str:
    if not display:
        return _breakable(source, "${}$")
    if rows := latex.aligned_rows(source):
        return f"#aligned({', '.join(f'[{_full_size(side)}]' for row in rows for side in row)});"
    if r"\begin" in source:
        return f"#displayed(fitted($display({_translate(source)})$));"
    return f"#displayed[{_full_size(source)}];"


def _full_size(source: str) -> str:
    return _breakable(source, "$display({})$")


def _breakable(source: str, frame: str) -> str:
    """Typst breaks a line after any operator but never after a comma, so long lists are given the chance."""
    body = _translate(source)
    return frame.format(body) if body else ""


def _translate(source: str) -> str:
    mathml = latex.mathml(latex.pair_bars(source))
    try:
        return _element(fromstring(mathml.replace("&ApplyFunction;", "").replace("&nbsp;", "\xa0")))
    except NotImplementedError as error:
        raise TemplateError(f"The formula ${source}$ cannot be printed: {error} is not supported.") from error


def _element(element: Element) -> str:
    inner, text = [_element(child) or '""' for child in element], element.text or ""
    match element.tag:
        case "math" | "mrow" | "mstyle" | "mtd" | "mpadded":
            return _row(element, inner)
        case "mi" | "mn" | "mo" | "mtext":
            return _token(element, text)
        case "mspace":
            return _space(element.get("width", "0em"))
        case "mfrac":
            fraction = f"{'binom' if element.get('linethickness') == '0' else 'frac'}({', '.join(inner)})"
            size = {"false": "inline", "true": "display"}.get(element.get("displaystyle", ""))
            return f"{size}({fraction})" if size else fraction
        case "msqrt":
            return f"sqrt({' '.join(inner)})"
        case "mroot":
            return f"root({inner[1]}, {inner[0]})"
        case "mover" if element[1].text in _ACCENTS:
            return f"{_ACCENTS[element[1].text]}({inner[0]})"
        case tag if tag in _SCRIPTS:
            return _scripts(element, inner)
        case "mtr":
            return ", ".join(inner)
        case "mtable":
            return f"mat(delim: #none, column-gap: #0.9em, {'; '.join(inner)})"
        case "mphantom":
            return f"#hide(${' '.join(inner)}$);"
        case tag:
            raise NotImplementedError(f"its <{tag}>")


def _row(element: Element, inner: list[str]) -> str:
    row = " ".join(part for part in inner if part != '""')
    stretches = element.tag == "mrow" and inner and element[0].tag == "mo" and element[0].get("stretchy") != "false"
    return f"lr({row})" if stretches and (element[0].text or " ") in "([{|‖⟨⌊⌈" else row


def _scripts(element: Element, inner: list[str]) -> str:
    base, *scripts = inner
    attached = dict(zip(_SCRIPTS[element.tag], scripts, strict=True))
    if element.tag in ("munder", "mover") and element[0].text not in ("∑", "∏"):
        base = f"limits({base})"
    return f"attach({base}, {', '.join(f'{place}: {script}' for place, script in attached.items())})"


def _token(element: Element, text: str) -> str:
    if not text.strip("\u2061\u2062\u2063"):
        return ""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        return text
    if len(text) > 1 or element.tag == "mtext":
        return f"#{literal(text.replace(chr(0xA0), ' '))};"
    if text.isalpha():
        return f"upright({text})" if element.get("mathvariant") == "normal" else text
    unspaced = element.get("lspace") == element.get("rspace") == "0"
    return f'class("normal", \\{text})' if unspaced else f"\\{text}"


def _space(width: str) -> str:
    return "" if width == "0em" else f"#h({width});"
