"""Checking a drawn problem's text: it must render, and its printed arithmetic must lead to the key."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.closeness import DEFAULT_TOLERANCE, Closeness, closeness, within
from generator.errors import LassodrillError, Unreadable
from generator.exact import Exact, rational
from generator.record import ChoicePart, NumberPart, Part, Problem, SetPart
from grader.reading import read_number
from lassodrill.render.html import to_html

_MATHS = re.compile(r"\$+([^$]+)\$+")
_DOLLAR_SIGN = re.compile(r"\\\$|&#36;|&dollar;")
_EQUALS = re.compile(r"=|\\approx")
_ARITHMETIC = re.compile(r"(?:[-+*/^(){}|.\d\s]|\\(?:[td]?frac|sqrt|times|cdot|left|right))+")
_PYTHON = re.compile(r"mpq\(|frozenset\(|\bNone\b[^ ]|<[\w.]+ object|\d\.\d{12}|<<|>>")


def faults(problem: Problem) -> Iterator[str]:
    for name in ("statement", "method", "check", "meaning", "trap"):
        yield from _text_faults(f"@{name}", getattr(problem, name))
    for part in problem.parts:
        place = f"part ({part.letter})"
        for text in _texts(part):
            yield from _text_faults(place, text)
        if isinstance(part, NumberPart):
            if not _prints(part.working, part.answer):
                yield f"{place}: the printed figures miss the key: the working never reaches {part.typed}"
            if len(part.typed) > 2 and _prints(part.hint, part.answer):
                yield f"{place}: the hint gives the answer away"


def _texts(part: Part) -> list[str]:
    texts: list[str] = [part.prompt, part.hint, part.working]
    if isinstance(part, ChoicePart):
        return texts + [text for option in part.options for text in (option.text, option.why)]
    if isinstance(part, NumberPart | SetPart):
        return texts + [mistake.why for mistake in part.mistakes]
    return texts + list(part.rubric)


def _text_faults(place: str, text: str) -> Iterator[str]:
    text = _DOLLAR_SIGN.sub("", text)
    try:
        if "$" in to_html(text):
            yield f"{place}: the text does not render: a $ is unmatched in {text[:80]!r}"
    except LassodrillError as error:
        yield f"{place}: the text does not render: {error}"
    if leak := _PYTHON.search(text):
        yield f"{place}: the text does not render: it shows {leak[0]!r}"
    for formula in _MATHS.findall(text):
        sides = _sides(formula)
        if any(not within(rational(side), sides[-1], DEFAULT_TOLERANCE.absolute) for side in sides[:-1]):
            yield f"{place}: the printed figures miss the key: ${formula}$ does not hold"


def _prints(text: str, answer: Exact) -> bool:
    sides = (side for formula in _MATHS.findall(_DOLLAR_SIGN.sub("", text)) for side in _sides(formula))
    return any(closeness(side, answer) is Closeness.CORRECT for side in sides)


@lru_cache(maxsize=4096)
def _sides(formula: str) -> list[Exact]:
    """The value of each side of a chain of equalities that is arithmetic alone, as a student would redo it."""
    values = []
    for side in _EQUALS.split(formula):
        if _ARITHMETIC.fullmatch(side):
            try:
                values.append(read_number(side))
            except Unreadable:
                continue
    return values
