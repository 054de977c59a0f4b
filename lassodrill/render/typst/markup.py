"""Markdown as Typst markup. The prose goes in strings, so none of it can be taken for Typst's own signs."""

import re
from functools import lru_cache
from html import unescape

from lassodrill.render.markdown import FORMULA, fill, parse
from lassodrill.render.typst import maths
from lassodrill.render.typst.strings import literal

_TAG = re.compile(r"\n*<(/?[a-z]+)\d?( [^>]*)?>\n*")
_ALIGN = re.compile(r'<th(?: style="text-align: (\w+)")?>')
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
    "pre": "", "/pre": "", "code": "", "/code": "",
}  # fmt: skip


@lru_cache(maxsize=4096)
def to_typst(markdown: str) -> str:
    """Markup to put between `[` and `]` in a document made by `document`."""
    html, formulas = parse(markdown, curly_quotes=True)
    return fill(_from_html(html), [maths.markup(formula) for formula in formulas])


@lru_cache(maxsize=4096)
def _from_html(html: str) -> str:
    parts = _TAG.split(html)
    tables = (_ALIGN.findall(table) for table in html.split("<table>")[1:])
    markup, previous = [], ""
    for tag, attributes, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if tag == "table":
            markup.append(f"#data-table(({''.join(f'''{side or 'left'}, ''' for side in next(tables))}),")
        elif tag == "ol":
            markup.append(f"#enum(start: {re.sub('[^0-9]', '', attributes or '1')},")
        else:
            markup.append(_MARKUP[tag])
        if tag == "code":
            markup.append(
                f"#listing({literal(unescape(text))})" if previous == "pre" else f"#raw({literal(unescape(text))})"
            )
        elif text:
            runs = unescape(text).replace("\n", " ").split(FORMULA)
            markup.append(FORMULA.join(f"#{literal(run)}" if run else "" for run in runs))
        previous = tag
    return "".join(markup).rstrip()
