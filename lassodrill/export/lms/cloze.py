"""Moodle's gaps, `{points:TYPE:=right~%50%half right~%0%wrong#feedback}`, and text that is safe beside them."""

import re
from typing import TypeAlias

from generator.record import ChoicePart, NumberPart, SetPart
from lassodrill.export.lms.answers import Band, choices, correct_band, digits, imprecise_band
from lassodrill.export.lms.wording import inline

Marked: TypeAlias = NumberPart | SetPart | ChoicePart
"""A part that a gap can mark."""

_WIDEST = "-999999999999"
"""Moodle sizes a box by its longest answer, which would show a key of 0. This wrong one is the longest in every box."""

_KEPT_OR_RISKY = re.compile(r"\\\(.*?\\\)|\$\$.*?\$\$|\{[^{}<>#:]*\}|([{}]|\((?=[hny ]\)))", re.DOTALL)
_IN_GAP = (("&", "&amp;"), ("}", r"\}"), ("#", r"\#"), ("~", r"&\#126;"))


def gap(part: Marked) -> str:
    if isinstance(part, NumberPart):
        return _gap(part.points, "NUMERICAL", _numbers(part))
    answers = [_answer("=" if right else "%0%", _escaped(html), why) for html, right, why in choices(part)]
    # A drop-down cannot show maths. Neither kind is shuffled, since solutions refer to options by letter.
    return _gap(part.points, "MULTICHOICE" if isinstance(part, SetPart) else "MULTICHOICE_V", answers)


def protect(html: str) -> str:
    """Hide from Moodle what it would misread outside maths.

    A brace may be taken for a gap, or make the MathJax filter escape the tags after it; "(h)" is drawn as a heart.
    """
    return _KEPT_OR_RISKY.sub(lambda found: f"&#{ord(found[1])};" if found[1] else found[0], html)


def _numbers(part: NumberPart) -> list[str]:
    """Moodle takes the first answer that matches, so the best comes first."""
    correct, imprecise = correct_band(part.answer), imprecise_band(part.answer)
    answers = [_answer("=", _band(correct))]
    if imprecise.radius > correct.radius:
        answers.append(_answer("%50%", _band(imprecise), "Close, but not precise enough. Give four decimal places."))
    answers += [_answer("%0%", _band(correct_band(slip.value)), inline(slip.why)) for slip in part.mistakes]
    return [*answers, _answer("%0%", f"{_WIDEST}:0"), _answer("%0%", "*", inline(part.hint))]


def _band(band: Band) -> str:
    return f"{digits(band.centre)[: len(_WIDEST)]}:{digits(band.radius)}"


def _answer(credit: str, answer: str, feedback: str = "") -> str:
    return f"{credit}{answer}#{_escaped(feedback)}" if feedback else f"{credit}{answer}"


def _gap(points: int, kind: str, answers: list[str]) -> str:
    return f"{{{points}:{kind}:{'~'.join(answers)}}}"


def _escaped(html: str) -> str:
    html = protect(html).replace("\n", " ")
    if html.endswith("\\"):  # it would swallow the separator that follows
        html = f"{html[:-1]}&#92;"
    for special, escaped in _IN_GAP:
        html = html.replace(special, escaped)
    return html
