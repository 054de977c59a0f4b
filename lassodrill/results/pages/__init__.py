"""The layouts of feedback and of the class report. Jinja escapes every value that is not marked safe."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.topic import OBJECTIVES
from lassodrill.render.html import STYLESHEET, to_html, to_inline_html

HERE = Path(__file__).parent
_WORKSHEETS = HERE.parent.parent / "export" / "printing"  # whose page.css these pages share

_environment = Environment(
    loader=FileSystemLoader([HERE, _WORKSHEETS]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(markdown=to_html, inline=to_inline_html, percent="{:.0%}".format)
_environment.globals.update(STYLESHEET=STYLESHEET, OBJECTIVES=OBJECTIVES)


def render(page: str, **values: object) -> str:
    return _environment.get_template(page).render(values)
