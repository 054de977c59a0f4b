"""A number written out in digits, with any decimal mark, grouping, exponent or percent sign."""

import re
from typing import NamedTuple

from gmpy2 import mpq

from generator.errors import Unreadable
from generator.exact import Exact, Rational
from grader.reading.limits import LARGEST_EXPONENT

TOO_LARGE = "This number is too large, or too small, to be an answer."
DIVIDES_BY_ZERO = "This divides by zero, so it has no value."

_NUMERAL = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?P<top>\d+) ?/ ?(?P<bottom>\d+)|(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)"
    r"(?: ?e ?(?P<exponent>[-+]?\d+))?)(?P<percent> ?%)?"
)
_UNGROUPED = re.compile(r"(?P<whole>\d*)(?:[.,](?P<decimals>\d*))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*|\d*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>(?:\d{3} )+(?:\d{2,3}|[1-9])|\d+))?"
)
"""Digits in threes, with a decimal mark unlike the mark between groups: 1,234.5 or 12 500,5 or 0.189 737."""
_THOUSAND_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")


class Form(NamedTuple):
    """One way in which an answer states its value."""

    value: Exact
    places: int | None = None
    """The decimal places shown, if it is a decimal and so may have been rounded."""


def read_numeral(text: str) -> Form | None:
    """A decimal or a fraction of whole numbers; None if the text is anything else."""
    numeral = _NUMERAL.fullmatch(text)
    if not numeral:
        return None
    sign, shift = -1 if numeral["sign"] == "-" else 1, 2 if numeral["percent"] else 0
    if numeral["top"]:
        if not int(numeral["bottom"]):
            raise Unreadable(DIVIDES_BY_ZERO)
        return Form(mpq(sign * int(numeral["top"]), int(numeral["bottom"]) * 10**shift))
    value, places = read_decimal(numeral["digits"], numeral["exponent"])
    return Form(sign * value / 10**shift, places + shift)


def read_decimal(digits: str, exponent: str | None) -> tuple[Rational, int]:
    """The value of digits times a power of ten, and the decimal places that it shows."""
    if not exponent and _THOUSAND_OR_DECIMAL.fullmatch(digits):
        raise Unreadable(
            f"{digits} could mean {digits.replace(',', '')} or {digits.replace(',', '.')}. Type one of those."
        )
    parts = _UNGROUPED.fullmatch(digits) or _GROUPED.fullmatch(digits)
    if not parts:
        raise Unreadable("This is not one number. Give a single value, with one decimal point at most.")
    power = int(exponent or 0)
    if abs(power) > LARGEST_EXPONENT:
        raise Unreadable(TOO_LARGE)
    decimals = (parts["decimals"] or "").replace(" ", "")
    places = len(decimals) - power
    return int("".join(filter(str.isdigit, parts["whole"])) + decimals) / mpq(10) ** places, places
