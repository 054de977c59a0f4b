"""Jinja filters: how records, numbers and times are worded on a page."""

import time
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from generator.errors import Unreadable
from generator.exact import Exact, rounded
from generator.record import NumberPart, Part, SetPart
from grader.marking import read
from grader.reading import is_blank
from lassodrill.render import solution
from lassodrill.render.html import solution_html, to_html, to_inline_html
from lassodrill.render.numbers import printed
from lassodrill.study.explorer import scene_of

_READING_PLACES = 6


def coefficient(value: Exact) -> str:
    """To four places, or more where that would make a selected predictor look dropped."""
    return printed(value) if rounded(value) or not value else f"{float(value):.1e}".replace("-", "−")


def reading(typed: str, part: Part) -> str:
    """How a typed number or set is read, or why it cannot be. It says nothing of whether it is right."""
    if is_blank(typed) or not isinstance(part, NumberPart | SetPart):
        return ""
    try:
        value: Any = read(part, typed)
    except Unreadable as error:
        return str(error)
    if isinstance(part, SetPart):
        return f"Read as {part.show(value) if value else 'the empty set'}"
    return f"Read as {'' if rounded(value, _READING_PLACES) == value else 'about '}{printed(value, _READING_PLACES)}"


def date(seconds: float, with_time: bool = False) -> str:
    return time.strftime("%d %b %Y, %H:%M" if with_time else "%d %b %Y", time.localtime(seconds)).lstrip("0")


def _trusted(render: Callable[..., str]) -> Callable[..., Markup]:
    return lambda *arguments, **options: Markup(render(*arguments, **options))


FILTERS: dict[str, Callable[..., object]] = {
    "answer": solution.answer,
    "coefficient": coefficient,
    "date": date,
    "inline": _trusted(to_inline_html),
    "markdown": _trusted(to_html),
    "number": printed,
    "points": solution.points,
    "reading": reading,
    "scene": scene_of,
    "score": lambda credit: f"{round(credit, 2):g}",
    "solution": _trusted(solution_html),
    "working": solution.explanation,
}
