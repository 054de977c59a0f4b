"""LaTeX as Typst mathematics, by way of its MathML, so that paper and screen read a formula alike."""

import re
from xml.etree.ElementTree import Element, fromstring

from generator.errors import TemplateError
from lassodrill.render import latex
from lassodrill.render.typst.strings import literal

_NO_BREAK_SPACE = "\xa0"
_ACCENTS = {
    "ˆ": "hat", "\u0302": "hat", "¯": "macron", "\u0332": "overline", "˜": "tilde", "˙": "dot", "\u20d7": "arrow",
}  # fmt: skip
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t", "munderover": "bt"}


def translate(source: str, full_size: bool) -> str:
    mathml = latex.mathml(source, full_size)
    try:
        return _element(fromstring(mathml.replace("&ApplyFunction;", "")))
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
            return _space(element.get("width"))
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
        case "munder" if element[1].text == "⏟":
            return f"underbrace({inner[0]})"
        case tag if tag in _SCRIPTS:
            return _scripts(element, inner)
        case "mtr":
            return ", ".join(inner)
        case "mtable":
            return f"mat(delim: #none, column-gap: #0.9em, {'; '.join(inner)})"
        case "menclose" if element.get("notation") == "box":
            return f"#box(stroke: 0.5pt, outset: (y: 0.3em), inset: (x: 0.2em), ${' '.join(inner)}$);"
        case "mphantom":
            return f"#hide(${' '.join(inner)}$);"
        case tag:
            raise NotImplementedError(f"its <{tag}>")


def _row(element: Element, inner: list[str]) -> str:
    row = " ".join(part for part in inner if part != '""')
    row = row.replace(' #"', '#"').replace('"; ', '";')  # Typst would print a space that stands beside a word
    stretches = element.tag == "mrow" and inner and element[0].tag == "mo" and element[0].get("stretchy") != "false"
    return f"lr({row})" if stretches and (element[0].text or " ") in "([{|‖⟨⌊⌈" else row


def _scripts(element: Element, inner: list[str]) -> str:
    base, *scripts = inner
    attached = dict(zip(_SCRIPTS[element.tag], scripts, strict=True))
    if element.tag in ("munder", "mover") and element[0].text not in ("∑", "∏"):
        base = f"limits({base})"
    return f"attach({base}, {', '.join(f'{place}: {script}' for place, script in attached.items())})"


def _token(element: Element, text: str) -> str:
    if not text:
        return _space(element.get("lspace"))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        return text
    if len(text) > 1 or element.tag == "mtext":
        return f"#{literal(text.replace(_NO_BREAK_SPACE, ' '))};"
    if text.isalpha():
        return f"upright({text})" if element.get("mathvariant") == "normal" else text
    if text in "|‖" and element.get("form"):
        return f'class("{"opening" if element.get("form") == "prefix" else "closing"}", \\{text})'
    unspaced = element.tag == "mi" or (element.get("rspace") == "0" and (text == "," or element.get("lspace") == "0"))
    return f'class("normal", \\{text})' if unspaced else f"\\{text}"


def _space(width: str | None) -> str:
    return f"#h({width});" if width and width.endswith("em") else ""
