"""Shapes of answer that have no single meaning in any kind of part, each with the reason to give."""

import re

from generator.errors import Unreadable

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:r?uary|ch|il|e|y|ust|t|[to]?e?m?ber)?\.?"
_DATE = (
    rf"^\d{{1,4}}(?:st|nd|rd|th)?[-/. ]{{0,2}}{_MONTH}(?:$|[-/ ,]+\d)|^(?:[a-z]+, )?{_MONTH}[-/ ]?\d{{1,4}}\b"
    r"|^\d{1,4}(?P<mark>[-/])\d\d?(?P=mark)\d{1,4}(?:$|[ t,]+\d\d?:)|^\d\d?\.\d\d?\.(?:\d{4}|\d\d)\b|\d[年月]"
    r"|^20\d\d-\d\d$"
    r"|^(?:3[6-9]|[4-6]\d|7[0-3])\d{3}(?:\.0+)?$"  # a date in this century, as Excel's count of days
)
_SHAPES = {
    "date": (
        _DATE,
        "This looks like a date: a fraction may have become a date in a spreadsheet, as 8/15 becomes 15-Aug. "
        "Format the cell as text and type the answer again.",
    ),
    "error": (
        r"^#(?:[a-z/0]+[!?]|n/a|#+)$|^err:\d+$",
        "This is a spreadsheet's error message, and what was typed is lost. Type it again in a cell formatted as text.",
    ),
    "bound": (
        r"[<≤≥≠≦≧⩽⩾]|(?<![-=])>|^=>|[!/]=|\b(?:than|least|most|under|below|above|up to)\b",
        "This gives a bound, not the answer itself.",
    ),
    "ratio": (
        r"(?<![\w.])\d+(?::| : )\d+(?![./\d])",
        "This looks like a ratio or a time. Give a decimal or a fraction.",
    ),
    "denial": (
        r"\b(?:not|isn'?t|never|cannot|except|but|without|wrong)\b",
        "This says what the answer is not. Give the answer itself.",
    ),
    "range": (
        r"±|\+ ?/ ?-|\+-|\b(?:between|either)\b|\d%? to -?[\d.]",
        "This gives more than one answer. Give just one.",
    ),
    "doubt": (
        r"\?|^n/a$|\b(?:maybe|perhaps|probably|possibly|guess|think|unsure|know|idea|idk|if|unless|see|page)\b",
        "This does not commit to an answer. Give just the answer.",
    ),
}
_ANY_SHAPE = re.compile("|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in _SHAPES.items()))


def refuse_unclear(text: str) -> None:
    """Raise if lower-case text is a hedge, a bound or the work of a spreadsheet."""
    if (found := _ANY_SHAPE.search(text)) and found.lastgroup:
        raise Unreadable(_SHAPES[found.lastgroup][1])
