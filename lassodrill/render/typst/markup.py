"""Markdown as Typst markup. The prose goes in strings, so none of it can be taken for Typst's own signs."""

import re
from functools import lru_cache
from html import unescape

from lassodrill.render.markdown import FORMULA, fill, parse
from lassodrill.render.typst import maths
from lassodrill.render.typst.strings import flag, literal

_TAG = re.compile(r"<(/?[a-z]+)\d?( [^>]*)?>")
_ALIGN = re.compile(r'<th(?: style="text-align: (\w+)")?>')
_CELL = re.compile(r"<t[hd](?: [^>]*)?>(.*?)</t[hd]>")
_LETTERS_A_LINE = 70
_MARKUP = {
    "p": "", "/p": "\n\n",
    "h": "#strong[", "/h": "]\n\n",
    "em": "#emph[", "/em": "]",
    "strong": "#strong[", "/strong": "]",
    "br": "#linebreak()", "hr": "#line(length: 100%)",
    "blockquote": "#quote(block: true)[", "/blockquote": "]",
    "ul": "#list(", "/ul": ")", "/ol": ")", "li": "[", "/li": "],",
    "thead": "(", "/thead": "),", "th": "[", "/th": "],", "td": "[", "/td": "],", "/table": ")",
    "tbody": "", "/tbody": "", "tr": "", "/tr": "",
    "pre": "", "/pre": "", "/code": "",
}  # fmt: skip
_BETWEEN_LINES = _MARKUP.keys() - {"p", "em", "/em", "strong", "/strong", "/code"}
"""The tags after which a line break in the HTML is not a space."""


@lru_cache(maxsize=4096)
def to_typst(markdown: str) -> str:
    """Markup to put between `[` and `]` in a document made by `document`."""
    html, formulas = parse(markdown, curly_quotes=True)
    return fill(_from_html(html), [maths.markup(formula) for formula in formulas])


@lru_cache(maxsize=4096)
def _from_html(html: str) -> str:
    _, *parts = _TAG.split(html)
    tables = (table.partition("</table>")[0] for table in html.split("<table>")[1:])
    markup = []
    for tag, attributes, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if tag == "code":
            code = unescape(text)  # only a block of code ends with a line break
            markup.append(f"#listing({literal(code[:-1])})" if code.endswith("\n") else f"#raw({literal(code)})")
        elif tag == "table":
            markup.append(_table_opening(next(tables)))
        elif tag == "ol":
            markup.append(f"#enum(start: {re.sub('[^0-9]', '', attributes or '1')},")
        else:
            markup += _MARKUP[tag], _prose(text.strip("\n") if tag in _BETWEEN_LINES else text)
    return "".join(markup).rstrip()


def _table_opening(table: str) -> str:
    """A table wraps at its spaces. It is `wide` if even the longest word of each column may not fit side by side."""
    sides = [side or "left" for side in _ALIGN.findall(table)]
    cells = [_TAG.sub("", cell).replace(FORMULA, "formula") for cell in _CELL.findall(table)]
    longest = [max(map(len, " ".join(cells[column :: len(sides)]).split()), default=0) for column in range(len(sides))]
    return f"#data-table(({', '.join(sides)},), wide: {flag(sum(longest) + 3 * len(sides) > _LETTERS_A_LINE)},"


def _prose(html: str) -> str:
    runs = unescape(html).replace("\n", " ").split(FORMULA)
    return FORMULA.join([f"#{literal(run)}" if run else "" for run in runs])
